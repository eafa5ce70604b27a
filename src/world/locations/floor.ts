import { type Entity, NONE } from '../../ecs/columns.ts';
import type { AnyComponent } from '../../ecs/component.ts';
import type { ReadonlyCellLists } from '../../space/cell-lists.ts';
import { type Cell, cellAt, distance, NO_CELL } from '../../space/cells.ts';
import { ViewWindow } from '../../space/view-window.ts';
import { cellOf, contentsOf, isOnFloor, locationOf, outermost } from '../containment/tree.ts';
import type { CoreView, CoreWorld, Floor } from '../world.ts';
import { alignObstacle } from './obstacles.ts';

export function listsFor<Lists>(world: CoreView & { floor: Floor<Lists> }, thing: Entity): Lists {
  const { Player, Creature } = world.components;
  const floor: Floor<Lists> = world.floor;
  if (Player.has[thing] === 1) return floor.players;
  return Creature.has[thing] === 1 ? floor.npcs : floor.piles;
}

/** Brings the floor's lists and the collision grid into line with where a thing is, and what it is. */
export function alignFloor(world: CoreWorld, thing: Entity): void {
  const cell = isOnFloor(world, thing) ? cellOf(world, thing) : NO_CELL;
  const isTrigger = cell !== NO_CELL && world.methods.answers(world, thing, 'moveOn');
  listsFor(world, thing).put(thing, cell);
  world.floor.triggers.put(thing, isTrigger ? cell : NO_CELL);
  alignObstacle(world, thing);
}

/** Those of one of the floor's lists that are on a tile. */
export function onTile(
  world: CoreView,
  lists: ReadonlyCellLists,
  location: Entity,
  x: number,
  y: number,
): Entity[] {
  const { Locate } = world.components;
  const found: Entity[] = [];
  const cell = cellAt(world.locations[location].area, x, y);
  for (let thing = lists.first[cell]; thing !== NONE; thing = lists.next[thing]) {
    if (Locate.x[thing] === x && Locate.y[thing] === y) found.push(thing);
  }
  return found;
}

/** Makes no list, as every drop asks it of a tile that may hold a thousand. */
export function countPiles(world: CoreView, location: Entity, tileX: number, tileY: number): number {
  const { x, y } = world.components.Locate;
  const { first, next } = world.floor.piles;
  let count = 0;
  for (
    let pile = first[cellAt(world.locations[location].area, tileX, tileY)];
    pile !== NONE;
    pile = next[pile]
  )
    if (x[pile] === tileX && y[pile] === tileY) count++;
  return count;
}

/** Sorts things by when they came to their location. A cell's own order depends on its past, which a save forgets. */
export function byArrival(world: CoreView, things: Entity[]): Entity[] {
  const { order } = world.components.Locate;
  return things.sort((first, second) => order[first] - order[second]);
}

/** The same as `thingsAt`, without the creatures. A crowd in a room adds nothing to its cost. */
export function pilesAt(world: CoreView, location: Entity, x = 0, y = 0): Entity[] {
  return byArrival(world, onTile(world, world.floor.piles, location, x, y));
}

/** Everything on a tile or in a room, in the order that it came to the location. */
export function thingsAt(world: CoreView, location: Entity, x = 0, y = 0): Entity[] {
  const { piles, npcs, players } = world.floor;
  const things = [piles, npcs, players].flatMap((lists) => onTile(world, lists, location, x, y));
  return byArrival(world, things);
}

/** Those of one of the floor's lists that are seen from a cell, and that pass a test if one is given. */
export function inWindow(
  world: CoreView,
  { first, next }: ReadonlyCellLists,
  centre: Cell,
  passes?: (thing: Entity) => boolean,
): Entity[] {
  const found: Entity[] = [];
  new ViewWindow(world.cells).around(centre).forEach((cell) => {
    for (let thing = first[cell]; thing !== NONE; thing = next[thing])
      if (!passes || passes(thing)) found.push(thing);
  });
  return found;
}

/** For two things on the floor of one location. */
export function gapBetween(world: CoreView, one: Entity, other: Entity): number {
  const { x, y } = world.components.Locate;
  return distance(x[one], y[one], x[other], y[other]);
}

export function isHiddenFrom(world: CoreView, pile: Entity, viewer: Entity): boolean {
  const { Private, Thing } = world.components;
  return Private.has[pile] === 1 && Private.owner[pile] !== Thing.id[viewer];
}

/** Whether a thing is on the floor, in the room or the window of a viewer. */
export function canSee(world: CoreView, viewer: Entity, thing: Entity): boolean {
  if (!isOnFloor(world, thing) || isHiddenFrom(world, thing, viewer)) return false;
  const { cells } = world;
  const [here, there] = [cellOf(world, viewer), cellOf(world, thing)];
  const gap = distance(cells.columnOf[here], cells.rowOf[here], cells.columnOf[there], cells.rowOf[there]);
  return cells.areaOf[here] === cells.areaOf[there] && gap <= cells.radius;
}

/** What a viewer sees on the floor, itself left out: a room in order, or a window nearest first. */
export function inSight(world: CoreView, viewer: Entity, having?: AnyComponent): Entity[] {
  const location = locationOf(world, viewer);
  const { has } = having ?? world.components.Thing;
  const isShown = (thing: Entity): boolean =>
    has[thing] === 1 && thing !== viewer && !isHiddenFrom(world, thing, viewer);
  if (!location.map) return contentsOf(world, location.entity).filter(isShown);

  const { piles, npcs, players } = world.floor;
  const eye = outermost(world, viewer);
  // By distance. Within one distance, piles come before NPCs, and NPCs before players.
  const rings: Entity[][] = [];
  for (const lists of [piles, npcs, players]) {
    for (const thing of byArrival(world, inWindow(world, lists, cellOf(world, viewer), isShown))) {
      const gap = gapBetween(world, eye, thing);
      rings[gap] ??= [];
      rings[gap].push(thing);
    }
  }
  return ([] as Entity[]).concat(...Object.values(rings));
}
