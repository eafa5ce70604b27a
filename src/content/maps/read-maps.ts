import { quoted } from '../../problems/problems.ts';
import type { Key } from '../archetype.ts';
import { beside, readText } from '../files/sources.ts';
import type { LinkedRecords, LoadState } from '../load-state.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { LoadedMap } from './loaded-map.ts';
import { BYTES_PER_MARK, type MapSources, reserveBytes } from './map-sources.ts';
import { readLegend, readTextMap } from './text-map.ts';
import { TiledReader } from './tiled/tiled-reader.ts';

const TEXT_MAP = /\.map$/i;

/** By location. One whose map could not be read is there with nothing, and its tiles go unchecked. */
export type LoadedMaps = ReadonlyMap<Key, LoadedMap | undefined>;

interface MapFields {
  readonly field: JarField;
  readonly legend: JarField | undefined;
  readonly walls: JarField | undefined;
}

export function readMaps(state: LoadState, linkedRecords: LinkedRecords): LoadedMaps {
  const { files, limits, problems } = state;
  const sources: MapSources = { files, limits, problems, mapBytes: 0 };
  const tiled = new TiledReader(sources, state);
  const loadedMaps = new Map<Key, LoadedMap | undefined>();
  const read = new Map<string, LoadedMap | undefined>();

  for (const { record, archetype } of linkedRecords.values()) {
    if (!archetype.location) continue;
    const field = record.fields.get('MAP');
    const name = field?.value.trim().replace(/^"(.*)"$/, '$1') ?? '';
    const legend = record.fields.get('LEGEND');
    if (legend && !TEXT_MAP.test(name)) {
      problems.warn({ at: legend.at, what: 'Only a text map has a Legend, so it is ignored.' });
    }
    const walls = state.vocabulary.coreFields.has('WALLS') ? record.fields.get('WALLS') : undefined;
    if (walls && (!field || TEXT_MAP.test(name))) {
      problems.warn({ at: walls.at, what: 'Only a Tiled map has Walls, so it is ignored.' });
    }
    if (!field) continue;

    const path = beside(field.at.file, name);
    const identity = `${path}\n${(TEXT_MAP.test(path) ? legend : walls)?.value}`;
    if (!read.has(identity)) read.set(identity, readMap(path, { field, legend, walls }, sources, tiled));
    const loadedMap = read.get(identity);
    loadedMaps.set(
      record.key,
      loadedMap && reserveBytes(sources, bytesPerUse(loadedMap), field.at) ? loadedMap : undefined,
    );
  }
  tiled.finish();
  return loadedMaps;
}

/** Locations share a file's tiles, but each has walls, exits and starts of its own. */
function bytesPerUse({ map, marks }: LoadedMap): number {
  return map.blocked.length + (marks.exits.length + marks.starts.length) * BYTES_PER_MARK;
}

function readMap(
  path: string,
  { field, legend, walls }: MapFields,
  sources: MapSources,
  tiled: TiledReader,
): LoadedMap | undefined {
  const { problems } = sources;
  if (!/\.(map|tmx|tmj|json)$/i.test(path)) {
    const fix = "A text map ends in .map, and Tiled's in .tmx, .tmj or .json.";
    problems.error({
      at: field.at,
      what: `${quoted(field.value.trim())} is not the name of a map file.`,
      fix,
    });
    return undefined;
  }
  const loadedMap = TEXT_MAP.test(path)
    ? readPlainMap(path, field, legend, sources)
    : tiled.read(path, field.at, walls);
  if (!loadedMap || loadedMap.map.blocked.includes(0)) return loadedMap;
  problems.error({ at: { file: path, line: 1 }, what: 'Every tile of this map is blocked.' });
  return undefined;
}

function readPlainMap(
  path: string,
  field: JarField,
  legend: JarField | undefined,
  sources: MapSources,
): LoadedMap | undefined {
  const text = readText(sources, path, field.at);
  const map =
    text === undefined ? undefined : readTextMap(path, text, readLegend(legend, sources.problems), sources);
  return map && new LoadedMap(map);
}
