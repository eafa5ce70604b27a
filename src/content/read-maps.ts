import { quoted } from '../problems/problems.ts';
import type { Key } from './archetype.ts';
import { Ground } from './ground.ts';
import type { Drafts, Library } from './library.ts';
import { type MapSources, reserveTiles } from './map-sources.ts';
import type { JarField } from './record-jar.ts';
import { beside, readText } from './sources.ts';
import { readLegend, readTextMap } from './text-map.ts';

/** By location. One whose map could not be read is there with nothing, and its tiles go unchecked. */
export type Grounds = ReadonlyMap<Key, Ground | undefined>;

export function readMaps({ files, limits, problems }: Library, drafts: Drafts): Grounds {
  const sources: MapSources = { files, limits, problems, mapBytes: 0 };
  const grounds = new Map<Key, Ground | undefined>();
  const read = new Map<string, Ground | undefined>();

  for (const [key, { record, archetype }] of drafts) {
    if (!archetype.location) continue;
    const field = record.fields.get('MAP');
    const legend = record.fields.get('LEGEND');
    if (legend && !/\.map$/i.test(field?.value.trim() ?? '')) {
      problems.warn({ at: legend.at, what: 'Only a text map has a Legend, so it is ignored.' });
    }
    if (!field) continue;

    const path = beside(field.at.file, field.value.trim().replace(/^"(.*)"$/, '$1'));
    const identity = `${path}\n${legend?.value}`;
    if (!read.has(identity)) read.set(identity, readMap(path, field, legend, sources));
    const ground = read.get(identity);
    // Locations share a file's tiles, but each has doors and walls of its own.
    grounds.set(key, ground && reserveTiles(sources, ground.map, 1, field.at) ? ground : undefined);
  }
  return grounds;
}

function readMap(
  path: string,
  field: JarField,
  legend: JarField | undefined,
  sources: MapSources,
): Ground | undefined {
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
  const text = readText(sources, path, field.at);
  if (text === undefined) return undefined;

  const map = readTextMap(path, text, readLegend(legend, problems), sources);
  const ground = map && new Ground(map);
  if (!ground || ground.map.blocked.includes(0)) return ground;
  problems.error({ at: { file: path, line: 1 }, what: 'Every tile of this map is blocked.' });
  return undefined;
}
