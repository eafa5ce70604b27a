import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import type { Content } from '../../../content/content.ts';
import { Failure } from '../../../problems/failure.ts';
import { isLocation } from '../../../world/containment/tree.ts';
import type { CoreLocation, CoreView } from '../../../world/world.ts';
import { contentTypeOf } from '../../site/content-types.ts';
import type { Site } from '../../site/site.ts';
import { jsonAnswer, type Routes } from '../port.ts';
import { drawnThings } from './drawn-things.ts';
import { sampleTerrain } from './sample-terrain.ts';
import { survey } from './survey.ts';
import type { MapThings, Region } from './types.ts';

const MOST_COMPONENTS = 16;
const size = z.int().nonnegative();
const regionShape = z.strictObject({ location: z.int(), x: z.int(), y: z.int(), width: size, height: size });
const thingsShape = regionShape.extend({ components: z.array(z.string()).max(MOST_COMPONENTS) });
const artShape = z.strictObject({ path: z.string() });

const clamp = (value: number, most: number): number => Math.max(0, Math.min(most, value));

function locate(world: CoreView, asked: Region): { location: CoreLocation; region: Region } {
  const entity = world.entities.find(asked.location);
  if (!isLocation(world, entity)) throw new Failure(`There is no location ${asked.location} in this world.`);
  const location = world.locations[entity];
  const { width, height } = location.grid;
  const [x, y] = [clamp(asked.x, width), clamp(asked.y, height)];
  const [right, bottom] = [clamp(asked.x + asked.width, width), clamp(asked.y + asked.height, height)];
  return { location, region: { location: asked.location, x, y, width: right - x, height: bottom - y } };
}

/** A hash of the tiles that differ from the content's. */
function hashOfChanges({ changedTiles, map }: CoreLocation): number {
  let hash = 0;
  if (!map || !changedTiles) return hash;
  for (const tile of changedTiles.keys()) {
    hash = Math.imul(hash ^ tile, 0x0100_0193) ^ map.blocked[tile];
    for (const layer of map.layers) hash = Math.imul(hash, 0x0100_0193) ^ layer[tile];
  }
  return hash;
}

/** `worldNow` is asked each time, since a reload replaces the world. */
export function mapRoutes(worldNow: () => CoreView, site: Pick<Site, 'getArt'>): Routes {
  const contentIds = new WeakMap<Content, string>();
  const idOf = (content: Content): string => {
    const id = contentIds.get(content) ?? randomUUID();
    contentIds.set(content, id);
    return id;
  };
  return {
    'POST /map/terrain': (body) => {
      const { location, region } = locate(worldNow(), regionShape.parse(body));
      if (!location.map) throw new Failure(`${location.archetype.key} is a room, and has no terrain.`);
      return jsonAnswer(sampleTerrain(location.map, region));
    },
    'POST /map/things': (body) => {
      const [world, asked] = [worldNow(), thingsShape.parse(body)];
      const { location, region } = locate(world, asked);
      const { things, ...found } = survey(world, location, region);
      const drawn = drawnThings(world, things, asked.components);
      const versions = { content: idOf(world.content), tiles: hashOfChanges(location) };
      return jsonAnswer({ ...versions, ...found, ...drawn } satisfies MapThings);
    },
    'GET /map/art': (query) => {
      const { path } = artShape.parse(query);
      const found = site.getArt(path);
      if (!found) return jsonAnswer({ error: 'The game has no such art.' }, 404);
      // The site's other headers would let any page read the answer.
      return { ...found, headers: { 'Content-Type': contentTypeOf(path) } };
    },
  };
}
