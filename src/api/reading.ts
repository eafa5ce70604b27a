import type { Archetype } from '../content/archetype.ts';
import { type Entity, NONE } from '../ecs/columns.ts';
import { NO_CELL } from '../space/cells.ts';
import * as body from '../things/body.ts';
import * as exchanges from '../things/exchange.ts';
import * as floor from '../things/floor.ts';
import * as names from '../things/names.ts';
import * as players from '../things/players.ts';
import * as reach from '../things/reach.ts';
import * as travel from '../things/travel.ts';
import * as tree from '../things/tree.ts';
import type { WorldView } from '../things/world.ts';
import { badArgument, checkEntity, checkInteger, checkName, checkText } from './arguments.ts';

/** False once it has been destroyed, and for undefined, such as the first thing of an empty list. */
export function exists(world: WorldView, thing: Entity | undefined = NONE): boolean {
  checkEntity('exists', world, 'thing', thing);
  return tree.exists(world, thing);
}

/** Its zone record. */
export function archetypeOf(world: WorldView, thing: Entity): Archetype {
  checkEntity('archetypeOf', world, 'thing', thing);
  return tree.archetypeOf(world, thing);
}

function checkHasRecord(call: string, world: WorldView, name: string, thing: Entity): void {
  checkEntity(call, world, name, thing);
  if (!tree.archetypeOf(world, thing)) badArgument(call, name, 'a thing of this tick', thing);
}

/** "a mug", or "Ada". */
export function nameOf(world: WorldView, thing: Entity): string {
  checkHasRecord('nameOf', world, 'thing', thing);
  return names.nameOf(world, thing);
}

/** "the mug" */
export function theName(world: WorldView, thing: Entity): string {
  checkHasRecord('theName', world, 'thing', thing);
  return names.theName(world, thing);
}

/** What it is in, and its tile. */
export function spotOf(world: WorldView, thing: Entity): { into: Entity; x: number; y: number } {
  checkEntity('spotOf', world, 'thing', thing);
  return travel.spotOf(world, thing);
}

/** What is directly inside and in play, in order. */
export function contentsOf(world: WorldView, holder: Entity): Entity[] {
  checkEntity('contentsOf', world, 'holder', holder);
  return tree.contentsOf(world, holder);
}

/** The nearest creature that it is inside, or none. */
export function carrierOf(world: WorldView, thing: Entity): Entity {
  checkEntity('carrierOf', world, 'thing', thing);
  return tree.carrierOf(world, thing);
}

/** How many units of a zone record are inside, at any depth. A shop's goods are not counted. */
export function countCarried(world: WorldView, holder: Entity, ref: string): number {
  checkEntity('countCarried', world, 'holder', holder);
  checkName('countCarried', 'ref', ref);
  return exchanges.countCarried(world, holder, ref);
}

/** What a creature holds, wears and wields. */
export function equipmentOf(world: WorldView, creature: Entity): Entity[] {
  checkEntity('equipmentOf', world, 'creature', creature);
  return body.equipmentOf(world, creature);
}

/** Whether it is held, worn or wielded. */
export function useOf(world: WorldView, thing: Entity): body.Use | undefined {
  checkEntity('useOf', world, 'thing', thing);
  return body.useOf(world, thing);
}

/** Everything on a tile or in a room, in the order that it came. */
export function thingsAt(world: WorldView, location: Entity, x = 0, y = 0): Entity[] {
  checkEntity('thingsAt', world, 'location', location);
  checkInteger('thingsAt', 'x', x);
  checkInteger('thingsAt', 'y', y);
  if (location === NONE) return [];
  if (!tree.isLocation(world, location)) badArgument('thingsAt', 'location', 'a location', location);
  const { width, height } = world.locations[location].grid;
  return x >= 0 && y >= 0 && x < width && y < height ? floor.thingsAt(world, location, x, y) : [];
}

/** What a viewer sees on the floor: a room in order, or a map nearest first. What is out of play sees nothing. */
export function inSight(world: WorldView, viewer: Entity): Entity[] {
  checkEntity('inSight', world, 'viewer', viewer);
  return tree.cellOf(world, viewer) === NO_CELL ? [] : floor.inSight(world, viewer);
}

/** Whether an actor on the floor could act on a thing there without a step. */
export function isInReach(world: WorldView, actor: Entity, thing: Entity): boolean {
  checkEntity('isInReach', world, 'actor', actor);
  checkEntity('isInReach', world, 'thing', thing);
  return tree.isOnFloor(world, actor) && reach.isInReach(world, actor, thing);
}

/** Whether it is a player whose account has that role. */
export function hasRole(world: WorldView, player: Entity, role: string): boolean {
  checkEntity('hasRole', world, 'player', player);
  checkText('hasRole', 'role', role);
  return players.hasRole(world, player, role);
}
