import type { TileMap } from '../content/content.ts';
import type { Entity } from '../ecs/columns.ts';
import { LONGEST_TEXT } from '../problems/limits.ts';
import { exists, isLocation } from '../world/containment/tree.ts';
import { isTemplate } from '../world/instances/instances.ts';
import * as tiles from '../world/locations/tiles.ts';
import { type Outcome, refused } from '../world/methods/outcome.ts';
import type { World } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import { badArgument, checkEntity, checkInteger } from './checks/arguments.ts';

/** A tile of a Tiled map. */
export interface TiledTerrain {
  /** Tiled's id for each layer, from the bottom up. 0, or a layer that is left out, draws nothing. */
  readonly tiles: readonly number[];
  readonly blocked?: boolean;
}

function checkedTerrain(map: TileMap, terrain: string | TiledTerrain): tiles.SavedTerrain {
  if (map.legend) {
    const name = typeof terrain === 'string' ? terrain.toLowerCase() : '';
    if (!map.terrains.includes(name))
      badArgument('setTile', 'terrain', `one of the map's Legend (${map.terrains.join(', ')})`, terrain);
    return { terrain: name, blocked: false };
  }
  const { tiles: ids, blocked } = (terrain ?? {}) as TiledTerrain;
  const areIds = Array.isArray(ids) && ids.length <= map.layers.length && ids.every((id) => id === id >>> 0);
  if (!areIds || ids.join().length > LONGEST_TEXT)
    badArgument(
      'setTile',
      'terrain',
      `{ tiles, blocked? }, with ids for up to ${map.layers.length} layers`,
      terrain,
    );
  return { terrain: ids.join(), blocked: blocked === true };
}

/** Changes one tile of a map. It is saved, and sent to those who are there. */
export function setTile(
  world: World,
  location: Entity,
  x: number,
  y: number,
  terrain: string | TiledTerrain,
): Outcome {
  checkEntity('setTile', world, 'location', location);
  checkInteger('setTile', 'x', x);
  checkInteger('setTile', 'y', y);
  const core = coreOf(world);
  if (!exists(core, location)) return refused('gone');
  const place = isLocation(core, location) ? core.locations[location] : undefined;
  if (!place?.map) badArgument('setTile', 'location', 'a location with a map', location);
  if (isTemplate(place)) badArgument('setTile', 'location', 'one copy of a zone that has Instance', location);
  const saved = checkedTerrain(place.map, terrain);
  if (x < 0 || y < 0 || x >= place.width || y >= place.height) return refused('blocked');
  return tiles.setTile(core, place, x, y, saved);
}
