import type { Archetype } from '../content/archetype.ts';
import { type Entity, NONE } from '../ecs/columns.ts';
import type { AnyComponent } from '../ecs/component.ts';
import { NO_CELL } from '../space/cells.ts';
import * as body from '../world/containment/body.ts';
import * as tree from '../world/containment/tree.ts';
import * as floor from '../world/locations/floor.ts';
import * as reach from '../world/locations/reach.ts';
import * as travel from '../world/locations/travel.ts';
import * as players from '../world/players.ts';
import type { WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import * as names from '../world/text/names.ts';
import * as exchanges from '../world/units/exchange.ts';
import {
  badArgument,
  checkEntity,
  checkedComponent,
  checkInteger,
  checkName,
  checkNumber,
  checkText,
  checkThing,
} from './checks/arguments.ts';

/** False once it has been destroyed, and for undefined, such as the first thing of an empty list. */
export function exists(world: WorldView, thing: Entity | undefined = NONE): boolean {
  checkEntity('exists', world, 'thing', thing);
  return tree.exists(coreOf(world), thing);
}

/** Its zone record. */
export function archetypeOf(world: WorldView, thing: Entity): Archetype {
  checkEntity('archetypeOf', world, 'thing', thing);
  return tree.archetypeOf(coreOf(world), thing);
}

/** "a mug", or "Ada". */
export function nameOf(world: WorldView, thing: Entity): string {
  checkThing('nameOf', world, 'thing', thing);
  return names.nameOf(coreOf(world), thing);
}

/** "the mug" */
export function theName(world: WorldView, thing: Entity): string {
  checkThing('theName', world, 'thing', thing);
  return names.theName(coreOf(world), thing);
}

/** What it is in, and its tile. */
export function spotOf(world: WorldView, thing: Entity): { into: Entity; x: number; y: number } {
  checkEntity('spotOf', world, 'thing', thing);
  return travel.spotOf(coreOf(world), thing);
}

/** What is directly inside and in play, in order. */
export function contentsOf(world: WorldView, holder: Entity): Entity[] {
  checkEntity('contentsOf', world, 'holder', holder);
  return tree.contentsOf(coreOf(world), holder);
}

/** The nearest creature that it is inside, or none. */
export function carrierOf(world: WorldView, thing: Entity): Entity {
  checkEntity('carrierOf', world, 'thing', thing);
  return tree.carrierOf(coreOf(world), thing);
}

/** How many units of a zone record are inside, at any depth. A shop's goods are not counted. */
export function countCarried(world: WorldView, holder: Entity, ref: string): number {
  checkEntity('countCarried', world, 'holder', holder);
  checkName('countCarried', 'ref', ref);
  return exchanges.countCarried(coreOf(world), holder, ref);
}

/** What a creature holds, wears and wields. */
export function equipmentOf(world: WorldView, creature: Entity): Entity[] {
  checkEntity('equipmentOf', world, 'creature', creature);
  return body.equipmentOf(coreOf(world), creature);
}

/** Whether it is held, worn or wielded. */
export function useOf(world: WorldView, thing: Entity): body.Use | undefined {
  checkEntity('useOf', world, 'thing', thing);
  return body.useOf(coreOf(world), thing);
}

/** Everything on a tile or in a room, in the order that it came. */
export function thingsAt(world: WorldView, location: Entity, x = 0, y = 0): Entity[] {
  return isTile('thingsAt', world, location, x, y) ? floor.thingsAt(coreOf(world), location, x, y) : [];
}

/** The same without the creatures. */
export function pilesAt(world: WorldView, location: Entity, x = 0, y = 0): Entity[] {
  return isTile('pilesAt', world, location, x, y) ? floor.pilesAt(coreOf(world), location, x, y) : [];
}

function isTile(call: string, world: WorldView, location: Entity, x: number, y: number): boolean {
  checkEntity(call, world, 'location', location);
  checkInteger(call, 'x', x);
  checkInteger(call, 'y', y);
  if (location === NONE) return false;
  if (!tree.isLocation(coreOf(world), location)) badArgument(call, 'location', 'a location', location);
  const { width, height } = coreOf(world).locations[location];
  return x >= 0 && y >= 0 && x < width && y < height;
}

/** What a viewer sees on the floor: a room in order, or a map nearest first. What is out of play sees nothing. */
export function inSight(world: WorldView, viewer: Entity, having?: AnyComponent): Entity[] {
  checkEntity('inSight', world, 'viewer', viewer);
  const own = having === undefined ? undefined : checkedComponent('inSight', world, 'having', having);
  return tree.cellOf(coreOf(world), viewer) === NO_CELL ? [] : floor.inSight(coreOf(world), viewer, own);
}

/** Whether an actor on the floor could act on a thing there without a step. */
export function isInReach(world: WorldView, actor: Entity, thing: Entity): boolean {
  checkEntity('isInReach', world, 'actor', actor);
  checkEntity('isInReach', world, 'thing', thing);
  return tree.isOnFloor(coreOf(world), actor) && reach.isInReach(coreOf(world), actor, thing);
}

/** Whether it is a player whose account has that role. */
export function hasRole(world: WorldView, player: Entity, role: string): boolean {
  checkEntity('hasRole', world, 'player', player);
  checkText('hasRole', 'role', role);
  return players.hasRole(coreOf(world), player, role);
}

/** "some coins (10)" */
export function countedName(world: WorldView, thing: Entity, amount?: number): string {
  checkThing('countedName', world, 'thing', thing);
  if (amount !== undefined) checkNumber('countedName', 'amount', amount);
  return names.countedName(coreOf(world), thing, amount);
}

/** How many units of a record `exchange` could take from a holder. */
export function countSpendable(world: WorldView, holder: Entity, ref: string): number {
  checkEntity('countSpendable', world, 'holder', holder);
  checkName('countSpendable', 'ref', ref);
  return exchanges.countSpendable(coreOf(world), holder, ref);
}

/** Whether one player has put another on their list of those to ignore. */
export function isIgnoring(world: WorldView, player: Entity, other: Entity): boolean {
  checkEntity('isIgnoring', world, 'player', player);
  checkEntity('isIgnoring', world, 'other', other);
  const online = coreOf(world).players;
  return online.of(player)?.ignores.has(online.of(other)?.key ?? '') ?? false;
}

/** For a plugin's own public functions: it throws as the core's do at an argument that is no entity. */
export function checkEntities(
  call: string,
  world: WorldView,
  entities: Readonly<Record<string, Entity>>,
): void {
  for (const name in entities) checkEntity(call, world, name, entities[name]);
}
