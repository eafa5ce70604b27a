import type { Content } from '../content/content.ts';
import { diskFiles } from '../content/files/disk-files.ts';
import type { Files } from '../content/files/files.ts';
import { memoryFiles } from '../content/files/memory-files.ts';
import type { GameDefinition } from '../game/definition/plugin.ts';
import type { Limits } from '../problems/limits.ts';
import { readContent, soundGame } from '../server/read-content.ts';

export interface ContentOptions {
  /** A folder of zones, on disk or among `files`. */
  readonly zones?: string;
  /** The folder of the game's own `components/` and `messages/`. */
  readonly schemas?: string;
  /** Files by path, in place of the disk. Zones are under `zones/` and schemas under `schemas/`. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** The records of a zone called TEST, without its header. */
  readonly zone?: string;
  /** The rows of `test.map`, for that zone to name. */
  readonly map?: readonly string[];
  readonly game?: GameDefinition;
}

const FIELD = `
      Ref: FIELD
     Name: Field
    Exits:
      Map: test.map
    Start: 0,0
%%
      Ref: COINS
     Name: some coins
  Aliases: COINS COIN
   Amount: 1
`;

const OPEN_GROUND = Array.from({ length: 64 }, () => '.'.repeat(64));

function filesFor({ zones, files, zone, map = OPEN_GROUND }: ContentOptions): Files {
  if (zones !== undefined && !files) return diskFiles;
  const hasZones = Object.keys(files ?? {}).some((path) => /\.(wrj|csv)$/i.test(path));
  const records = zone ?? (hasZones ? undefined : FIELD);
  const test = records && {
    'zones/test.wrj': `Ref: TEST\nZone: Test\n%%\n${records}`,
    'zones/test.map': map.join('\n'),
  };
  return memoryFiles({ ...test, ...files });
}

/** With no options: an open field of 64 by 64 tiles, and a record for coins. */
export function contentFor(options: ContentOptions, limits: Limits): Content {
  const { zones = 'zones', schemas = options.files && 'schemas', game = {} } = options;
  return soundGame(readContent({ zones, schemas, game: 'game', limits, rules: {} }, game, filesFor(options)))
    .content;
}
