import type { TileMap } from '../../content/content.ts';
import type { Entity } from '../../ecs/columns.ts';
import { type Cell, cellAt } from '../../space/cells.ts';
import type { Grid } from '../../space/grid.ts';
import { createBare, destroy } from '../containment/create.ts';
import { mustMove } from '../containment/move.ts';
import { done, type Outcome, refused } from '../methods/outcome.ts';
import { setValues } from '../values/values.ts';
import type { CoreLocation, CoreWorld } from '../world.ts';

/** A tile as `ChangedTile` saves it. */
export interface SavedTerrain {
  readonly terrain: string;
  readonly blocked: boolean;
}

/** What a map's arrays hold for one tile. */
export interface Terrain {
  readonly layers: readonly number[];
  readonly blocked: number;
}

/** A cell whose terrain changed in this tick. */
export interface TileChange {
  readonly location: CoreLocation;
  readonly cell: Cell;
}

/** Undefined if the map has no such terrain, as after an edit to its Legend or its layers. */
export function terrainIn(map: TileMap, { terrain, blocked }: SavedTerrain): Terrain | undefined {
  if (map.legend) {
    // Of two glyphs with one name the later is the game's own, since the built-in ones come first.
    const index = map.terrains.lastIndexOf(terrain);
    return index < 0 ? undefined : { layers: [index], blocked: Number(map.legend[index].isBlocked) };
  }
  const ids = terrain.split(',').map(Number);
  if (ids.some(Number.isNaN)) return undefined;
  return { layers: map.layers.map((_, layer) => ids[layer] ?? 0), blocked: Number(blocked) };
}

function holds({ layers, blocked }: TileMap, tile: number, terrain: Terrain): boolean {
  return (
    blocked[tile] === terrain.blocked && layers.every((layer, index) => layer[tile] === terrain.layers[index])
  );
}

/** Copies of a location share its map until one of them changes a tile. */
function ownTiles(location: CoreLocation<Grid>): Map<number, Entity> {
  if (location.changedTiles) return location.changedTiles;
  const shared = location.map as TileMap;
  location.map = {
    ...shared,
    blocked: shared.blocked.slice(),
    layers: shared.layers.map((layer) => layer.slice()),
  };
  location.changedTiles = new Map();
  return location.changedTiles;
}

function draw(world: CoreWorld, location: CoreLocation<Grid>, x: number, y: number, terrain: Terrain): void {
  const { layers, blocked, width } = location.map as TileMap;
  for (const [index, layer] of layers.entries()) layer[y * width + x] = terrain.layers[index];
  blocked[y * width + x] = terrain.blocked;
  location.grid.followTile(blocked, x, y);
  world.tileChanges.push({ location, cell: cellAt(location.area, x, y) });
}

/** The tile is on the map, and the terrain is one of the map's. `id` is the one that the change was saved with. */
export function setTile(
  world: CoreWorld,
  location: CoreLocation<Grid>,
  x: number,
  y: number,
  saved: SavedTerrain,
  id?: number,
): Outcome {
  const original = world.content.maps.get(location.archetype.key) as TileMap;
  const terrain = terrainIn(original, saved) as Terrain;
  const tile = y * original.width + x;
  if (holds(location.map as TileMap, tile, terrain)) return done;
  let change = location.changedTiles?.get(tile);
  if (change === undefined && !world.entities.hasRoomFor(1)) return refused('world-full');

  const changes = ownTiles(location);
  draw(world, location, x, y, terrain);
  if (change === undefined) {
    change = createBare(world, world.components.Thing.archetype[location.entity], id);
    changes.set(tile, change);
    mustMove(world, change, { into: location.entity, x, y, outOfPlay: true });
  }
  setValues(world, change, world.shipped.ChangedTile, saved);
  // A tile that is as its map has it needs no saving, and follows later edits again.
  if (holds(original, tile, terrain)) {
    changes.delete(tile);
    destroy(world, change);
  }
  return done;
}
