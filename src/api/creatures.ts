import type { Tile } from '../content/archetype.ts';
import type { Entity } from '../ecs/columns.ts';
import { withDetours } from '../space/detours.ts';
import type { Goal } from '../space/goal.ts';
import { Route } from '../space/route.ts';
import { exists, isOnFloor } from '../world/containment/tree.ts';
import * as speech from '../world/events/speech.ts';
import * as hindrances from '../world/hindrances.ts';
import * as sight from '../world/locations/sight.ts';
import { done, type Outcome, refused } from '../world/methods/outcome.ts';
import type { World, WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import { badArgument, checkEntity, checkInteger, checkName, checkText } from './checks/arguments.ts';

const MOST_TICKS_PER_STEP = 255;
const ANY_DISTANCE = { tiles: Infinity, needsSight: true };

/** Whether nothing opaque lies between two things on the floor of one location. It is the same from both ends. */
export function hasLineOfSight(world: WorldView, from: Entity, to: Entity): boolean {
  checkEntity('hasLineOfSight', world, 'from', from);
  checkEntity('hasLineOfSight', world, 'to', to);
  return sight.isInRange(coreOf(world), from, to, ANY_DISTANCE);
}

/** The turns of a route from a thing on the floor to a tile, or as near as it gets. Undefined if it must wait a tick. */
export function findRoute(world: World, npc: Entity, x: number, y: number): Tile[] | undefined {
  checkEntity('findRoute', world, 'npc', npc);
  checkInteger('findRoute', 'x', x);
  checkInteger('findRoute', 'y', y);
  const core = coreOf(world);
  const { Locate } = core.components;
  const turns: Tile[] = [];
  if (!isOnFloor(core, npc)) return turns;
  const { grid } = core.locations[Locate.parent[npc]];
  if (x < 0 || y < 0 || x >= grid.width || y >= grid.height) return turns;
  const goal: Goal = { kind: 'tile', x, y, width: 1, height: 1, sides: 0 };
  const route = new Route();
  if (core.npcPlanner.plan(withDetours(grid, goal), Locate.x[npc], Locate.y[npc], goal, route) === 'wait')
    return undefined;
  for (; !route.isEmpty; route.reach(route.nextX, route.nextY))
    turns.push({ x: route.nextX, y: route.nextY });
  return turns;
}

/** It speaks, as a player does with SAY. */
export function say(world: World, npc: Entity, text: string): Outcome {
  checkEntity('say', world, 'npc', npc);
  checkName('say', 'text', text);
  const core = coreOf(world);
  return isOnFloor(core, npc) ? speech.speak(core, npc, { kind: 'say', text }) : refused('gone');
}

/** Counts a line against a player's limits on speech. It refuses if they are muted, or it is too long or too soon. */
export function spendSpeech(world: World, player: Entity, text: string): Outcome {
  checkEntity('spendSpeech', world, 'player', player);
  checkText('spendSpeech', 'text', text);
  const speaker = coreOf(world).players.of(player);
  return (speaker && speech.spendAllowance(coreOf(world), speaker, text)) ?? done;
}

/** Returns whether it is a creature. */
function checkHindrance(call: string, world: World, creature: Entity, ms: number): boolean {
  checkEntity(call, world, 'creature', creature);
  if (!(ms >= 0 && Number.isSafeInteger(Math.ceil(ms)) && typeof ms === 'number'))
    badArgument(call, 'ms', 'a number of milliseconds', ms);
  return exists(coreOf(world), creature) && coreOf(world).components.Creature.has[creature] === 1;
}

/** It stops what it is doing, and can neither move nor act for so long. 0 ends a stun. */
export function stun(world: World, creature: Entity, ms: number): void {
  if (checkHindrance('stun', world, creature, ms)) hindrances.stun(coreOf(world), creature, Math.ceil(ms));
}

/** For so long it steps once in so many ticks, and cannot run. 0 ends that. */
export function slow(world: World, creature: Entity, ms: number, ticksPerStep = 2): void {
  const isCreature = checkHindrance('slow', world, creature, ms);
  if (!Number.isInteger(ticksPerStep) || ticksPerStep < 1 || ticksPerStep > MOST_TICKS_PER_STEP)
    badArgument('slow', 'ticksPerStep', `a whole number from 1 to ${MOST_TICKS_PER_STEP}`, ticksPerStep);
  if (isCreature) hindrances.slow(coreOf(world), creature, Math.ceil(ms), ticksPerStep);
}

export function isStunned(world: WorldView, creature: Entity): boolean {
  checkEntity('isStunned', world, 'creature', creature);
  return hindrances.isStunned(coreOf(world), creature);
}

/** False while it is stunned, and in the ticks that a slowed creature sits out. */
export function mayStep(world: WorldView, creature: Entity): boolean {
  checkEntity('mayStep', world, 'creature', creature);
  return hindrances.mayStep(coreOf(world), creature);
}
