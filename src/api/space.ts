import type { Exit } from '../content/archetype.ts';
import type { Direction } from '../content/directions.ts';
import { directions } from '../content/directions.ts';
import type { Entity } from '../ecs/columns.ts';
import { NONE } from '../ecs/columns.ts';
import { NO_CELL } from '../space/cells.ts';
import { chooseStep } from '../space/grid.ts';
import { checkMove } from '../world/containment/move-checks.ts';
import { cellOf, exists, isLocation, isOnFloor } from '../world/containment/tree.ts';
import { isUnitless } from '../world/containment/unitless.ts';
import { mayStep } from '../world/hindrances.ts';
import { arrivalFor } from '../world/instances/entering.ts';
import { instanceOf, isTemplate } from '../world/instances/instances.ts';
import * as exits from '../world/locations/exits.ts';
import * as farSides from '../world/locations/far-sides.ts';
import * as floor from '../world/locations/floor.ts';
import * as nearest from '../world/locations/nearest-player.ts';
import * as obstacles from '../world/locations/obstacles.ts';
import * as reach from '../world/locations/reach.ts';
import * as travel from '../world/locations/travel.ts';
import type { Outcome } from '../world/methods/outcome.ts';
import { done, refused } from '../world/methods/outcome.ts';
import type { World, WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import { removeComponent, setValues } from '../world/values/values.ts';
import type { Destination } from './changing.ts';
import {
  badArgument,
  checkEntity,
  checkedDestination,
  checkFunction,
  checkInteger,
  checkObject,
  checkWorld,
} from './checks/arguments.ts';

/** In tiles, for two things on the floor of one location. A diagonal step is one. */
export function gapBetween(world: WorldView, one: Entity, other: Entity): number {
  checkEntity('gapBetween', world, 'one', one);
  checkEntity('gapBetween', world, 'other', other);
  return floor.gapBetween(coreOf(world), one, other);
}

/** Whether a thing is on the floor, and in the viewer's room or view. */
export function canSee(world: WorldView, viewer: Entity, thing: Entity): boolean {
  checkEntity('canSee', world, 'viewer', viewer);
  checkEntity('canSee', world, 'thing', thing);
  return cellOf(coreOf(world), viewer) !== NO_CELL && floor.canSee(coreOf(world), viewer, thing);
}

/** Whether an act could touch it now: it is carried, or in reach, or a creature that has only just stepped away. */
export function isAtHand(world: WorldView, actor: Entity, thing: Entity): boolean {
  checkEntity('isAtHand', world, 'actor', actor);
  checkEntity('isAtHand', world, 'thing', thing);
  return reach.isAtHand(coreOf(world), actor, thing);
}

/** The tiles across and down that it covers, as it is turned. */
export function sizeOf(world: WorldView, thing: Entity): { width: number; height: number } {
  checkEntity('sizeOf', world, 'thing', thing);
  return obstacles.sizeOf(coreOf(world), thing);
}

/** The exit that a thing on the floor would take by going that way from where it is. */
export function exitToward(world: WorldView, thing: Entity, direction: Direction): Exit | undefined {
  checkEntity('exitToward', world, 'thing', thing);
  if (!directions.includes(direction))
    badArgument('exitToward', 'direction', 'a direction, such as "north"', direction);
  return isOnFloor(coreOf(world), thing) ? exits.exitToward(coreOf(world), thing, direction) : undefined;
}

/** The nearest player within so many tiles of a thing on the floor who passes the test, or none. */
export function nearestPlayer(
  world: WorldView,
  seeker: Entity,
  range: number,
  accepts?: nearest.PlayerTest,
): Entity {
  checkEntity('nearestPlayer', world, 'seeker', seeker);
  checkInteger('nearestPlayer', 'range', range);
  if (accepts !== undefined) checkFunction('nearestPlayer', 'accepts', accepts);
  return isOnFloor(coreOf(world), seeker)
    ? nearest.nearestPlayer(coreOf(world), seeker, range, accepts)
    : NONE;
}

/** An NPC on a map takes one step straight at a tile, with no search. Returns whether it could. */
export function stepToward(world: World, npc: Entity, x: number, y: number): boolean {
  checkEntity('stepToward', world, 'npc', npc);
  checkInteger('stepToward', 'x', x);
  checkInteger('stepToward', 'y', y);
  const core = coreOf(world);
  const { Locate, Creature, Player } = core.components;
  if (Player.has[npc] === 1) badArgument('stepToward', 'npc', 'a creature that is no player', npc);
  if (Creature.has[npc] === 0 || !isOnFloor(core, npc) || !mayStep(core, npc)) return false;
  const facing = chooseStep(core.locations[Locate.parent[npc]].grid, Locate.x[npc], Locate.y[npc], x, y);
  if (facing >= 0) travel.takeStep(core, npc, facing);
  return facing >= 0;
}

/** Puts a creature on a tile, open or not, with no word to anyone. That ends whatever it was doing. */
export function displace(world: World, creature: Entity, destination: Destination): Outcome {
  checkEntity('displace', world, 'creature', creature);
  const core = coreOf(world);
  const to = { ...checkedDestination('displace', world, destination), force: true };
  if (!isLocation(core, to.into)) badArgument('displace', 'destination.into', 'a location', to.into);
  const isCreature = core.components.Creature.has[creature] === 1 && isOnFloor(core, creature);
  const refusal = isCreature ? checkMove(core, creature, to) : refused('gone');
  if (refusal) return refusal;
  const arrival = arrivalFor(core, creature, core.locations[to.into]);
  if ('reason' in arrival) return arrival;
  travel.displace(core, creature, { ...to, into: arrival.entity });
  return done;
}

/** One of the world's start tiles, by chance. */
export function pickStart(world: World): Destination {
  checkWorld('pickStart', world);
  return travel.pickStart(coreOf(world));
}

export interface Collider {
  /** The edge of its tile that it walls off. Only north, east, south and west have one. */
  readonly edge?: Direction;
  /** It blocks its whole footprint instead. */
  readonly fills?: boolean;
  /** It blocks nothing for now. */
  readonly open?: boolean;
}

const EDGES = ['north', 'east', 'south', 'west'] as const;

/** Makes a thing something that opens and shuts on a map, and that nobody can pick up. Undefined undoes that. */
export function setCollider(world: World, thing: Entity, collider: Collider | undefined): void {
  checkEntity('setCollider', world, 'thing', thing);
  if (collider !== undefined) checkObject('setCollider', 'collider', collider, '{ edge?, fills?, open? }');
  const core = coreOf(world);
  if (!exists(core, thing) || isLocation(core, thing) || core.components.Creature.has[thing] === 1) return;
  const edge = EDGES.find((each) => each === collider?.edge) ?? 'none';
  if (collider)
    setValues(core, thing, core.shipped.Collider, { edge, fills: !!collider.fills, open: !!collider.open });
  else removeComponent(core, thing, core.shipped.Collider);
  obstacles.alignObstacle(core, thing);
}

/** Shows a thing on the floor in a second place too, until it leaves the floor. The far side is never saved. */
export function addFarSide(world: World, thing: Entity, destination: Destination): Entity {
  checkEntity('addFarSide', world, 'thing', thing);
  const core = coreOf(world);
  const to = { ...checkedDestination('addFarSide', world, destination), force: true };
  if (!isLocation(core, to.into)) badArgument('addFarSide', 'destination.into', 'a location', to.into);
  const isPlain =
    isOnFloor(core, thing) && !isUnitless(core, thing) && core.components.Creature.has[thing] === 0;
  // Each copy of a zone would add a far side of its own to the shared place beyond.
  const isWithin =
    instanceOf(core, thing) === instanceOf(core, to.into) && !isTemplate(core.locations[to.into]);
  return isPlain && isWithin && !checkMove(core, thing, to) ? farSides.addFarSide(core, thing, to) : NONE;
}

/** Given either side. */
export function removeFarSide(world: World, side: Entity): void {
  checkEntity('removeFarSide', world, 'side', side);
  farSides.removeFarSide(coreOf(world), side);
}

/** A thing's far side, or a far side's thing, or none. */
export function otherSideOf(world: WorldView, side: Entity): Entity {
  checkEntity('otherSideOf', world, 'side', side);
  return coreOf(world).otherSide.get(side) ?? NONE;
}
