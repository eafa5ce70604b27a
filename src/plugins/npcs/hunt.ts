import type { Entity, World, WorldView } from '../../core.ts';
import {
  askGuards,
  callMethod,
  gapBetween,
  hasLineOfSight,
  isAtHand,
  isOnFloor,
  isStunned,
  NONE,
  nearestPlayer,
  Or,
  query,
  stepToward,
} from '../../core.ts';
import { attackRangeOf, endFights, isFighting, isInAttackRange, opponentOf } from '../combat/index.ts';
import { headFor, isFreeNpc, settle } from './roaming.ts';

/** North, east, south and west. */
const SIDE_X = [0, 1, 0, -1];
const SIDE_Y = [-1, 0, 1, 0];

function isWithinLeash(world: WorldView, npc: Entity, other: Entity, extra = 0): boolean {
  const { homeX, homeY } = world.shipped.Roaming;
  const { x, y } = world.components.Locate;
  return (
    Math.max(Math.abs(homeX[npc] - x[other]), Math.abs(homeY[npc] - y[other])) <= world.rules.leash + extra
  );
}

function isPrey(world: WorldView, player: Entity, hunter: Entity): boolean {
  if (!isWithinLeash(world, hunter, player) || askGuards(world, 'hunt', player, hunter)) return false;
  return world.components.Hunt.needsSight[hunter] === 0 || hasLineOfSight(world, hunter, player);
}

/** One step straight at a creature, which ends beside it and never under it. */
function closeIn(world: World, npc: Entity, target: Entity): void {
  const { x, y } = world.components.Locate;
  if (gapBetween(world, npc, target) > 1) {
    stepToward(world, npc, x[target], y[target]);
    return;
  }
  for (let side = 0; side < SIDE_X.length; side++) {
    const toX = x[npc] + SIDE_X[side];
    const toY = y[npc] + SIDE_Y[side];
    const isBeside = Math.abs(toX - x[target]) + Math.abs(toY - y[target]) === 1;
    if (isBeside && stepToward(world, npc, toX, toY)) return;
  }
}

function chase(world: World, npc: Entity, target: Entity): void {
  const { Roaming } = world.shipped;
  headFor(world, npc, Roaming.homeX[npc], Roaming.homeY[npc]);
  Roaming.stuckTicks[npc] = 0;
  Roaming.chasedAt[npc] = world.tick;
  // An archer who stands just outside the leash is still fought.
  if (
    !isWithinLeash(world, npc, target) &&
    !isWithinLeash(world, npc, target, attackRangeOf(world, target))
  ) {
    endFights(world, npc);
    return;
  }
  if (!isInAttackRange(world, npc, target)) closeIn(world, npc, target);
  if (!isFighting(world, npc) && isInAttackRange(world, npc, target))
    Roaming.prey[npc] = world.components.Thing.id[target];
}

/** An NPC in a fight goes after its opponent, and a hunter after the nearest player whom it could fight. */
export function chaseTargets(world: World): void {
  const { Hunt } = world.components;
  const { Awake, Walking, Fight = Hunt } = world.shipped;
  for (const npc of query(world, [Awake, Or(Hunt, Fight)])) {
    if (!isFreeNpc(world, npc)) continue;
    if (isStunned(world, npc) || (Walking.has[npc] === 1 && Walking.stopsToFight[npc] === 0)) continue;
    settle(world, npc);
    const target = isFighting(world, npc)
      ? opponentOf(world, npc)
      : nearestPlayer(world, npc, Hunt.range[npc], isPrey);
    if (target !== NONE) chase(world, npc, target);
  }
}

/** Hunters that caught up with their prey attack it, once the players have had their step. */
export function attackPrey(world: World): void {
  const { Awake, Roaming } = world.shipped;
  for (const hunter of query(world, [Awake, world.components.Hunt])) {
    if (Roaming.prey[hunter] === 0) continue;
    const prey = world.entities.find(Roaming.prey[hunter]);
    Roaming.prey[hunter] = 0;
    const isInRange =
      isOnFloor(world, hunter) && isOnFloor(world, prey) && isInAttackRange(world, hunter, prey);
    if (isInRange || isAtHand(world, hunter, prey)) callMethod(world, 'attack', prey, hunter);
  }
}
