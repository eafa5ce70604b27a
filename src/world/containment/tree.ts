import type { Archetype } from '../../content/archetype.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import { type Cell, cellAt, NO_CELL } from '../../space/cells.ts';
import type { CoreLocation, CoreView } from '../world.ts';

export function exists(world: CoreView, thing: Entity): boolean {
  return world.components.Thing.has[thing] === 1;
}

export function archetypeOf(world: CoreView, thing: Entity): Archetype {
  return world.archetypes.all[world.components.Thing.archetype[thing]];
}

export function isLocation(world: CoreView, thing: Entity): boolean {
  return thing !== NONE && thing < world.locations.length && world.locations[thing] !== undefined;
}

/** Whether it shows among its parent's contents. */
export function isListed(world: CoreView, thing: Entity): boolean {
  const { Locate, Vault } = world.components;
  return Locate.outOfPlay[thing] === 0 && Vault.has[thing] === 0;
}

/** In play, directly in a location. */
export function isOnFloor(world: CoreView, thing: Entity): boolean {
  const { Locate } = world.components;
  return isLocation(world, Locate.parent[thing]) && Locate.outOfPlay[thing] === 0;
}

/** All that is directly inside, in order, out of play and vaults too. */
export function childrenOf(world: CoreView, holder: Entity): Entity[] {
  const { Inventory, Locate } = world.components;
  const children: Entity[] = [];
  for (let child = Inventory.first[holder]; child !== NONE; child = Locate.next[child]) children.push(child);
  return children;
}

/** What is directly inside and in play, in order. It makes one list, not two, as a command may call it for each thing. */
export function contentsOf(world: CoreView, holder: Entity): Entity[] {
  const { Inventory, Locate } = world.components;
  const contents: Entity[] = [];
  for (let child = Inventory.first[holder]; child !== NONE; child = Locate.next[child])
    if (isListed(world, child)) contents.push(child);
  return contents;
}

/** What is inside and in play at any depth, each container before what it holds. */
export function nestedIn(world: CoreView, holder: Entity, found: Entity[] = []): Entity[] {
  const { Inventory, Locate } = world.components;
  for (let child = Inventory.first[holder]; child !== NONE; child = Locate.next[child]) {
    if (!isListed(world, child)) continue;
    found.push(child);
    nestedIn(world, child, found);
  }
  return found;
}

/** A thing and all beneath it, in play or not, each container before what it holds. */
export function treeOf(world: CoreView, root: Entity, found: Entity[] = []): Entity[] {
  found.push(root);
  for (const child of childrenOf(world, root)) treeOf(world, child, found);
  return found;
}

/** Whether it is in play inside `holder`, at any depth. */
export function isInside(world: CoreView, thing: Entity, holder: Entity): boolean {
  const { parent } = world.components.Locate;
  for (let link = thing; link !== NONE && isListed(world, link); link = parent[link]) {
    if (parent[link] === holder) return true;
  }
  return false;
}

/** The thing on the floor that it is, or is in. None if it or anything around it is out of play. */
export function outermost(world: CoreView, thing: Entity): Entity {
  const { parent, outOfPlay } = world.components.Locate;
  for (let link = thing; link !== NONE && outOfPlay[link] === 0; link = parent[link]) {
    if (isLocation(world, parent[link])) return link;
  }
  return NONE;
}

/** The nearest creature that it is inside, or none. */
export function carrierOf(world: CoreView, thing: Entity): Entity {
  const { Locate, Creature } = world.components;
  let holder = Locate.parent[thing];
  while (holder !== NONE && Creature.has[holder] === 0) holder = Locate.parent[holder];
  return holder;
}

/** The player whose pack or vault it is in, at any depth, or none. */
export function playerAround(world: CoreView, thing: Entity): Entity {
  const { Locate, Player } = world.components;
  let holder = Locate.parent[thing];
  while (holder !== NONE && Player.has[holder] === 0) holder = Locate.parent[holder];
  return holder;
}

/** The location or the row that it is in at any depth, in play or not. For a thing that is nowhere, the top of its tree. */
export function rootOf(world: CoreView, thing: Entity): Entity {
  const { parent } = world.components.Locate;
  let root = thing;
  while (parent[root] !== NONE) root = parent[root];
  return root;
}

/** Where it is, in play or not. */
export function locationOf(world: CoreView, thing: Entity): CoreLocation {
  return world.locations[rootOf(world, thing)];
}

/** The cell that it is in play in, at any depth. */
export function cellOf(world: CoreView, thing: Entity): Cell {
  if (isLocation(world, thing)) return world.locations[thing].area.firstCell;
  const { Locate } = world.components;
  const outer = outermost(world, thing);
  if (outer === NONE) return NO_CELL;
  return cellAt(world.locations[Locate.parent[outer]].area, Locate.x[outer], Locate.y[outer]);
}

export function isAtOrigin(world: CoreView, thing: Entity): boolean {
  const { Locate, Thing } = world.components;
  return (
    Locate.origin[thing] !== 0 &&
    Locate.origin[thing] === Thing.id[Locate.parent[thing]] &&
    Locate.originX[thing] === Locate.x[thing] &&
    Locate.originY[thing] === Locate.y[thing]
  );
}
