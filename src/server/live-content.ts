import { resolve } from 'node:path';
import { diskFiles } from '../content/disk-files.ts';
import type { Files } from '../content/files.ts';
import type { GameDefinition } from '../game/definition.ts';
import { Failure } from '../problems/failure.ts';
import { formatProblem } from '../problems/format-problem.ts';
import type { Problem } from '../problems/problems.ts';
import type { Log } from './log.ts';
import {
  type ContentFiles,
  type GameSource,
  type LoadedGame,
  readContent,
  soundGame,
} from './read-content.ts';

const MOST_WARNINGS_SHOWN = 10;
const HOW_TO_INSIST = 'If it is meant as written, run "tickwright admin reload --force".';

/** Where a reading looked, found or not, as absolute paths. */
export interface Footprint {
  readonly folders: Set<string>;
  readonly files: Set<string>;
}

/** A running server's zones, maps and schemas, which it may read many times. */
export class LiveContent {
  footprint: Footprint = { folders: new Set(), files: new Set() };
  private warned = new Set<string>();

  constructor(
    readonly source: GameSource,
    private readonly definition: GameDefinition,
    private readonly log: Log,
  ) {}

  /**
   * Throws a Failure that lists the errors. Warnings are logged and given only when they are new.
   * A misspelt ref or field is only a warning, yet in a running world it would take things or their values away.
   */
  read(mayHaveTypos: boolean): { game: LoadedGame; warnings: string[]; files: ContentFiles } {
    const files = new Map<string, Uint8Array>();
    const reading = readContent(this.source, this.definition, this.trackedFiles(files));
    const game = soundGame(reading);
    // Without the line, which changes with any edit above it.
    const keyOf = ({ at, what }: Problem): string => `${at.file} ${what}`;
    const fresh = reading.problems.all.filter((problem) => !this.warned.has(keyOf(problem)));
    const typos = mayHaveTypos ? [] : fresh.filter(({ fix }) => fix?.includes('Did you mean'));
    if (typos.length > 0) throw new Failure([...typos.map(formatProblem), HOW_TO_INSIST].join('\n'));
    this.warned = new Set(reading.problems.all.map(keyOf));

    const warnings = fresh.slice(0, MOST_WARNINGS_SHOWN).map(formatProblem);
    const more = fresh.length - warnings.length;
    if (more > 0) warnings.push(`"tickwright check" lists ${more} more.`);
    for (const warning of warnings) this.log.warn({}, warning);
    return { game, warnings, files };
  }

  private trackedFiles(kept: Map<string, Uint8Array>): Files {
    const footprint: Footprint = { folders: new Set(), files: new Set() };
    this.footprint = footprint;
    return {
      list(folder) {
        footprint.folders.add(resolve(folder));
        return diskFiles.list(folder);
      },
      size(path) {
        footprint.files.add(resolve(path));
        return diskFiles.size(path);
      },
      read(path) {
        const bytes = diskFiles.read(path);
        kept.set(path, bytes);
        return bytes;
      },
    };
  }
}
