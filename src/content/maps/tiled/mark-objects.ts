import { quoted } from '../../../problems/problems.ts';
import type { Tile } from '../../archetype.ts';
import { type Direction, directionNamed } from '../../directions.ts';
import { splitTile, tidied } from '../../parse/values.ts';
import type { LoadedMap } from '../loaded-map.ts';
import { BYTES_PER_MARK, type MapSources } from '../map-sources.ts';
import type { MapObject } from './objects.ts';
import type { RecordRefs } from './record-refs.ts';
import { runsUnder } from './runs-under.ts';
import { middleOf } from './walls/outlines.ts';

const OWN_CLASSES = ['start', 'exit', 'thing'];

/** Whether an object is a start, an exit or a thing, rather than part of the scenery. */
export function isMark({ kind, properties }: MapObject, refs: RecordRefs): boolean {
  return OWN_CLASSES.includes(kind.toLowerCase()) || Boolean(properties.get('ref')) || refs.has(kind);
}

/** Adds the start, exit or thing that an object stands for. Here its outline is measured in tiles. */
export function mark(object: MapObject, loadedMap: LoadedMap, sources: MapSources, refs: RecordRefs): void {
  const { at, name, properties, outline } = object;
  const kind = object.kind.toLowerCase();
  if (kind === 'start') {
    for (const tile of openTilesUnder(object, loadedMap, sources)) loadedMap.marks.starts.push({ tile, at });
  } else if (kind === 'exit') {
    markExit(object, loadedMap, sources, refs);
  } else {
    const ref = tidied(properties.get('ref') || (kind === 'thing' ? name : object.kind));
    const outOfPlay = ref.startsWith('!');
    if (ref)
      loadedMap.marks.placements.push({
        ref: ref.slice(outOfPlay ? 1 : 0),
        outOfPlay,
        tile: middleOf(outline),
        at,
      });
    else
      sources.problems.warn({
        at,
        what: 'This thing names no record.',
        fix: "Give it the record's Ref as its name.",
      });
  }
}

function markExit(object: MapObject, loadedMap: LoadedMap, sources: MapSources, refs: RecordRefs): void {
  const { at, name, properties } = object;
  const to = properties.get('to') || properties.get('ref');
  const { ref, tile: arrival } = splitTile(tidied(to || name));
  const written = properties.get('direction')?.trim();
  const tiles = openTilesUnder(object, loadedMap, sources);
  const direction = written ? directionNamed(written) : edgeOf(tiles, loadedMap);

  // A name such as "Exit" is only a label.
  if (!ref || !(to || refs.has(ref))) {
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
    for (const from of tiles) loadedMap.marks.exits.push({ direction, ref, from, arrival, at });
  }
}

function edgeOf(tiles: readonly Tile[], { map }: LoadedMap): Direction | undefined {
  if (tiles.every(({ y }) => y === 0)) return 'north';
  if (tiles.every(({ y }) => y === map.height - 1)) return 'south';
  if (tiles.every(({ x }) => x === 0)) return 'west';
  return tiles.every(({ x }) => x === map.width - 1) ? 'east' : undefined;
}

/** With none, the tile under its middle, which linking then reports if it cannot be stood on. */
function openTilesUnder(object: MapObject, loadedMap: LoadedMap, sources: MapSources): Tile[] {
  const tiles = [...runsUnder(object.outline, object.at, loadedMap.map, sources, BYTES_PER_MARK)]
    .flatMap(({ x, y, end }) => Array.from({ length: end - x }, (_, along) => ({ x: x + along, y })))
    .filter((tile) => loadedMap.isOpen(tile));
  return tiles.length > 0 ? tiles : [middleOf(object.outline)];
}
