import type { Schemas } from '../ecs/schema.ts';
import type { Limits } from '../problems/limits.ts';
import { Problems, quoted } from '../problems/problems.ts';
import type { Archetype, Key } from './archetype.ts';
import { assemble } from './assemble.ts';
import { checkPurpose } from './check-purpose.ts';
import { checkTeleporters } from './check-teleporters.ts';
import type { Content } from './content.ts';
import { choosePlayer, ENGINE_ZONE, engineRecords } from './engine-zone.ts';
import type { Files } from './files.ts';
import type { Library } from './library.ts';
import { linkContents } from './link-contents.ts';
import { linkDialogues } from './link-dialogues.ts';
import { linkDoors } from './link-doors.ts';
import { linkEquipment } from './link-equipment.ts';
import { linkExits } from './link-exits.ts';
import { checkLoot, checkWaits, linkFormerKeys } from './link-names.ts';
import { loadSchemas } from './load-schemas.ts';
import { readArchetypes } from './read-archetypes.ts';
import { readMaps } from './read-maps.ts';
import { pathsIn, readText, type Sources } from './sources.ts';
import { readZoneFile, type ZoneFile, type ZoneRecord } from './zone-file.ts';

export interface LoadOptions {
  /** The folder of `*.wrj` files. */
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
  const schemas = loadSchemas(options.schemas, sources);
  const zoneFiles = readZoneFiles(options.zones, sources);
  const content = zoneFiles && link(zoneFiles, schemas, sources);

  if (content && !problems.hasErrors && ![...content.archetypes.values()].some((each) => each.location)) {
    problems.error({
      at: { file: content.zones[0]?.file ?? options.zones, line: 1 },
      what:
        content.zones.length > 0
          ? 'No enabled zone has a location.'
          : 'There is no zone file (*.wrj) in this folder.',
      fix: 'A world needs at least one record with "Exits:" and "Start:".',
    });
  }
  problems.sort();
  return { content: problems.hasErrors ? undefined : content, problems };
}

/** It gives nothing if a file could not be read, since every link into that file would then be reported too. */
function readZoneFiles(folder: string, sources: Sources): ZoneFile[] | undefined {
  const owners = new Map([[ENGINE_ZONE, 'the engine']]);
  const zoneFiles = pathsIn(sources.files, folder, /\.wrj$/i).map((path) => {
    const text = readText(sources, path);
    const zoneFile = text === undefined ? undefined : readZoneFile(path, text, sources);
    if (!zoneFile || zoneFile.zone.disabled) return zoneFile;

    const { ref } = zoneFile.zone;
    const owner = owners.get(ref);
    if (!owner) {
      owners.set(ref, path);
      return zoneFile;
    }
    const what = `The zone ${quoted(ref)} already belongs to ${owner}.`;
    sources.problems.error({ at: zoneFile.at, what, fix: 'Give this one another Ref in its header.' });
    return undefined;
  });
  return zoneFiles.every((each) => each !== undefined) ? zoneFiles : undefined;
}

function link(zoneFiles: readonly ZoneFile[], schemas: Schemas, sources: Sources): Content {
  const zones = zoneFiles.map(({ zone }) => zone);
  const written = zoneFiles.flatMap(({ records }) => records);
  const builtIn = engineRecords(sources);
  const player = choosePlayer(written, builtIn[0], sources.problems);
  const records = new Map<Key, ZoneRecord>();
  for (const record of written.concat(builtIn)) records.set(record.key, record);
  const library: Library = { ...sources, schemas, zones, records };

  const drafts = readArchetypes(library);
  const grounds = readMaps(library, drafts);
  linkExits(library, drafts, grounds);
  const links = linkContents(library, drafts, grounds);
  linkDoors(library, drafts, links, grounds);
  assemble(library, drafts, links);
  linkEquipment(library, drafts);
  linkDialogues(
    library,
    drafts,
    zoneFiles.flatMap(({ pages }) => pages),
  );
  linkFormerKeys(library, drafts);
  checkWaits(library, drafts);
  checkLoot(library, drafts);
  checkTeleporters(library, drafts, grounds);
  checkPurpose(library, drafts);

  const archetypes = new Map<Key, Archetype>();
  for (const { archetype } of drafts.values()) archetypes.set(archetype.key, archetype);
  const maps = new Map([...grounds].flatMap(([key, ground]) => (ground ? [[key, ground.map] as const] : [])));
  return { schemas, zones, archetypes, maps, player };
}
