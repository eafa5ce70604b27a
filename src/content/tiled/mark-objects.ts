import { quoted } from '../../problems/problems.ts';
import type { Tile } from '../archetype.ts';
import { type Direction, directionNamed } from '../directions.ts';
import type { Ground } from '../ground.ts';
import { BYTES_PER_MARK, type MapSources, reserveBytes } from '../map-sources.ts';
import { splitTile, tidied } from '../values.ts';
import type { MapObject } from './objects.ts';
import { boundsOf, middleOf, type Run, runsIn } from './outlines.ts';

const BYTES_PER_CROSSING = 16;

/** Here an object's outline is measured in tiles. */
export function blockUnder(object: MapObject, ground: Ground, sources: MapSources): void {
  const { blocked, width } = ground.map;
  if (object.isLine) {
    sources.problems.warn({
      at: object.at,
      what: 'A line blocks nothing.',
      fix: 'Draw a rectangle or a polygon.',
    });
    return;
  }
  for (const { x, y, end } of runsUnder(object, ground, sources, 1 / 8))
    blocked.fill(1, y * width + x, y * width + end);
}

/** Adds the start, exit or thing that an object stands for. One with no class and no `ref` is only a drawing. */
export function mark(object: MapObject, ground: Ground, sources: MapSources): void {
  const { at, name, properties, outline } = object;
  const kind = object.kind.toLowerCase();
  if (kind === 'start') {
    for (const tile of openTilesUnder(object, ground, sources)) ground.marks.starts.push({ tile, at });
  } else if (kind === 'exit') {
    markExit(object, ground, sources);
  } else {
    const ref = tidied(properties.get('ref') || (kind === 'thing' ? name : object.kind));
    const outOfPlay = ref.startsWith('!');
    if (ref)
      ground.marks.placements.push({
        ref: ref.slice(outOfPlay ? 1 : 0),
        outOfPlay,
        tile: middleOf(outline),
        at,
      });
    else if (kind)
      sources.problems.warn({
        at,
        what: 'This thing names no record.',
        fix: "Give it the record's Ref as its name.",
      });
  }
}

function markExit(object: MapObject, ground: Ground, sources: MapSources): void {
  const { at, name, properties } = object;
  const { ref, tile: arrival } = splitTile(tidied(properties.get('to') || properties.get('ref') || name));
  const written = properties.get('direction')?.trim();
  const tiles = openTilesUnder(object, ground, sources);
  const direction = written ? directionNamed(written) : edgeOf(tiles, ground);

  if (!ref) {
    sources.problems.warn({
      at,
      what: 'This exit leads nowhere, so it is ignored.',
      fix: 'Give it a property "to".',
    });
  } else if (!direction) {
    const what = written
      ? `${quoted(written)} is not a direction.`
      : 'This exit is not on an edge, so it needs a direction.';
    sources.problems.error({ at, what, fix: 'Give it a property "direction", such as north or down.' });
  } else {
    for (const from of tiles) ground.marks.exits.push({ direction, ref, from, arrival, at });
  }
}

function edgeOf(tiles: readonly Tile[], { map }: Ground): Direction | undefined {
  if (tiles.every(({ y }) => y === 0)) return 'north';
  if (tiles.every(({ y }) => y === map.height - 1)) return 'south';
  if (tiles.every(({ x }) => x === 0)) return 'west';
  return tiles.every(({ x }) => x === map.width - 1) ? 'east' : undefined;
}

/** With none, the tile under its middle, which linking then reports if it cannot be stood on. */
function openTilesUnder(object: MapObject, ground: Ground, sources: MapSources): Tile[] {
  const tiles = [...runsUnder(object, ground, sources, BYTES_PER_MARK)]
    .flatMap(({ x, y, end }) => Array.from({ length: end - x }, (_, along) => ({ x: x + along, y })))
    .filter((tile) => ground.isOpen(tile));
  return tiles.length > 0 ? tiles : [middleOf(object.outline)];
}

/** The work is charged to the maps' memory, because one short line can cover a whole map. */
function runsUnder(
  { outline, at }: MapObject,
  ground: Ground,
  sources: MapSources,
  bytesPerTile: number,
): Iterable<Run> {
  const { width, height } = ground.map;
  const { left, top, right, bottom } = boundsOf(outline);
  const rows = Math.min(height, bottom - top + 1);
  const cost =
    rows * (Math.min(width, right - left + 1) * bytesPerTile + outline.length * BYTES_PER_CROSSING);
  return reserveBytes(sources, cost || 0, at) ? runsIn(outline, width, height) : [];
}
