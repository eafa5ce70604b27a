import type { Schemas } from '../ecs/schema.ts';
import type { Limits } from '../problems/limits.ts';
import { Problems, quoted } from '../problems/problems.ts';
import type { Archetype, Key } from './archetype.ts';
import { readArt } from './art/read-art.ts';
import type { Content } from './content.ts';
import { applyExtends } from './extends/apply-extends.ts';
import type { PluginChoice } from './extension/content-parts.ts';
import { checkContentParts } from './extension/content-shapes.ts';
import { linkPlugins } from './extension/plugin-contexts.ts';
import type { Files } from './files/files.ts';
import { pathsIn, readText } from './files/sources.ts';
import { assemble } from './link/assemble.ts';
import { checkPurpose } from './link/check-purpose.ts';
import { linkContents } from './link/link-contents.ts';
import { linkEquipment } from './link/link-equipment.ts';
import { linkExits } from './link/link-exits.ts';
import { checkWaits, linkFormerKeys } from './link/link-names.ts';
import type { LoadState } from './load-state.ts';
import { readMaps } from './maps/read-maps.ts';
import { readZoneFile, type ZoneFile, type ZoneRecord, type ZoneSources } from './parse/zone-file.ts';
import { readWords } from './read-words.ts';
import { builtInRecords, choosePlayer, ENGINE_ZONE } from './records/engine-zone.ts';
import { readArchetypes } from './records/read-archetypes.ts';
import { fieldsNamingRecords, ZoneVocabulary } from './records/vocabulary.ts';
import { loadSchemas } from './schemas/load-schemas.ts';
import { readSheet, SHEET } from './sheets/read-sheet.ts';

const ZONE_FILE = /\.(wrj|csv)$/i;

export interface LoadOptions extends PluginChoice {
  /** The folder of `*.wrj` and `*.csv` files. */
  readonly zones: string;
  /** The folder that holds a game's `components/` and `messages/`. */
  readonly schemas?: string;
  readonly files: Files;
  readonly limits: Limits;
  /** A value that cannot be read takes its default, with a warning. */
  readonly isLenient?: boolean;
}

/** Reads, checks and links a game's files. There is no content if any problem is an error. */
export function loadContent(options: LoadOptions): { content: Content | undefined; problems: Problems } {
  const problems = new Problems(options.isLenient);
  const sources = { files: options.files, limits: options.limits, problems };
  if (!checkContentParts(options.plugins, problems)) return { content: undefined, problems };
  const schemas = loadSchemas(options.schemas, sources, options);
  const zoneSources = { ...sources, vocabulary: new ZoneVocabulary(schemas, options, problems) };
  const zoneFiles = readZoneFiles(options.zones, zoneSources);
  const words = readWords(options.zones, sources);
  const linked = zoneFiles && link(zoneFiles, schemas, zoneSources, options);
  const content = linked && { ...linked, words, art: readArt(options.zones, linked.maps.values(), sources) };

  if (content && !problems.hasErrors && ![...content.archetypes.values()].some((each) => each.location)) {
    problems.error({
      at: { file: content.zones[0]?.file ?? options.zones, line: 1 },
      what:
        content.zones.length > 0
          ? 'No enabled zone has a location.'
          : 'There is no zone file (*.wrj or *.csv) in this folder.',
      fix: 'A world needs at least one record with "Exits:" and "Start:".',
    });
  }
  problems.sort();
  return { content: problems.hasErrors ? undefined : content, problems };
}

/** It gives nothing if a file could not be read, since every link into that file would then be reported too. */
function readZoneFiles(folder: string, sources: ZoneSources): ZoneFile[] | undefined {
  const owners = new Map([[ENGINE_ZONE, 'the engine']]);
  const zoneFiles = pathsIn(sources.files, folder, ZONE_FILE).flatMap((path) => {
    const text = readText(sources, path);
    const isSheet = SHEET.test(path);
    const zoneFile =
      text === undefined ? undefined : (isSheet ? readSheet : readZoneFile)(path, text, sources);
    if (zoneFile === 'no zone') return [];
    if (!zoneFile || zoneFile.zone.disabled) return zoneFile;

    const { ref } = zoneFile.zone;
    const owner = owners.get(ref);
    if (!owner) {
      owners.set(ref, path);
      return zoneFile;
    }
    const what = `The zone ${quoted(ref)} already belongs to ${owner}.`;
    const fix = isSheet ? 'Give this file another name.' : 'Give this one another Ref in its header.';
    sources.problems.error({ at: zoneFile.at, what, fix });
    return undefined;
  });
  return zoneFiles.every((each) => each !== undefined) ? zoneFiles : undefined;
}

function link(
  zoneFiles: readonly ZoneFile[],
  schemas: Schemas,
  sources: ZoneSources,
  { plugins, leftOut, commandWords, vetoKeys }: PluginChoice,
): Omit<Content, 'words' | 'art'> {
  const choice = { plugins, leftOut, commandWords, vetoKeys };
  const zones = zoneFiles.map(({ zone }) => zone);
  const written = zoneFiles.flatMap(({ records }) => records);
  const builtIn = builtInRecords(plugins, schemas.shadowed, sources);
  const records = new Map<Key, ZoneRecord>();
  for (const record of written.concat(builtIn.records)) records.set(record.key, record);
  const zonesByFile = new Map([
    ...zones.map(({ file, ref }) => [file, ref] as const),
    ...builtIn.records.map(({ at, zone }) => [at.file, zone] as const),
  ]);
  const state: LoadState = {
    ...sources,
    schemas,
    zones,
    zonesByFile,
    records,
    choice,
    namedByPlugins: new Set(),
  };
  applyExtends(state);
  const player = choosePlayer(written, builtIn.records[0], sources.problems);

  const linkedRecords = readArchetypes(state);
  const loadedMaps = readMaps(state, linkedRecords);
  linkExits(state, linkedRecords, loadedMaps);
  const links = linkContents(state, linkedRecords, loadedMaps);
  assemble(state, linkedRecords, links);
  linkPlugins(
    state,
    linkedRecords,
    loadedMaps,
    [...zoneFiles, builtIn].flatMap(({ others }) => others),
  );
  linkEquipment(state, linkedRecords);
  linkFormerKeys(state, linkedRecords);
  checkWaits(state, linkedRecords);
  checkPurpose(state, linkedRecords);

  const archetypes = new Map<Key, Archetype>();
  for (const { archetype } of linkedRecords.values()) archetypes.set(archetype.key, archetype);
  const maps = new Map(
    [...loadedMaps].flatMap(([key, loadedMap]) => (loadedMap ? [[key, loadedMap.map] as const] : [])),
  );
  return {
    schemas,
    zones,
    archetypes,
    maps,
    player,
    fieldsNamingRecords: fieldsNamingRecords(choice),
    ...choice,
  };
}
