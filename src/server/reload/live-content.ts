import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { diskFiles } from '../../content/files/disk-files.ts';
import type { Files } from '../../content/files/files.ts';
import type { GameDefinition } from '../../game/definition/plugin.ts';
import { NeedsForce } from '../../problems/failure.ts';
import { formatProblem } from '../../problems/format-problem.ts';
import type { Problem } from '../../problems/problems.ts';
import type { Log } from '../log.ts';
import {
  type ContentFiles,
  type GameSource,
  type LoadedGame,
  readContent,
  soundGame,
} from '../read-content.ts';

const MOST_WARNINGS_SHOWN = 10;

/** Where a reading looked, found or not, as absolute paths. */
export interface PathsRead {
  readonly folders: Set<string>;
  readonly files: Set<string>;
  /** Folders of some of `files`, in which any code may matter. */
  readonly codeFolders?: Set<string>;
}

/** Sound content that the world may yet refuse. */
interface Candidate {
  readonly game: LoadedGame;
  /** Only the warnings that the running content does not have. */
  readonly warnings: string[];
  readonly files: ContentFiles;
  /** Whether the files are the same as those of the running content. */
  readonly isUnchanged: boolean;
  /** Call it once the world runs this content. It logs the warnings, which are then no longer new. */
  accept(): void;
}

/** Keys leave out the line, which changes with any edit above it, and count repeats, so that one more is new. */
function numberedWarnings(problems: readonly Problem[]): Map<string, Problem> {
  const repeats = new Map<string, number>();
  return new Map(
    problems.map((problem) => {
      const text = `${problem.at.file} ${problem.what.replace(/(line |[Rr]ow |\.\w+:)\d+(, column [A-Z]+)?/g, '$1')}`;
      repeats.set(text, (repeats.get(text) ?? 0) + 1);
      return [`${repeats.get(text)} ${text}`, problem];
    }),
  );
}

function digestOf(files: ContentFiles): string {
  const hash = createHash('sha256');
  for (const [path, bytes] of files) hash.update(`${path} ${bytes.length} `).update(bytes);
  return hash.digest('hex');
}

/** A running server's zones, maps and schemas, which it may read many times. */
export class LiveContent {
  pathsRead: PathsRead = { folders: new Set(), files: new Set() };
  /** All that the last reading found. */
  problems: readonly Problem[] = [];
  private running: { readonly digest: string; readonly warned: ReadonlySet<string> } | undefined;
  /** These are never new, so that a file can always be put back as it was. */
  private warnedAtStart: ReadonlySet<string> | undefined;

  constructor(
    readonly source: GameSource,
    private definition: GameDefinition,
    private readonly log: Log,
  ) {}

  /**
   * Throws a Failure that lists the errors, or else the new warnings unless they are allowed. A misspelt ref or a
   * missing `%%` is only a warning, yet in a running world it would take things or their values away.
   */
  read(allowsWarnings: boolean, definition = this.definition): Candidate {
    const files = new Map<string, Uint8Array>();
    const reading = readContent(this.source, definition, this.trackedFiles(files));
    this.problems = reading.problems.all;
    const game = soundGame(reading);
    const numbered = numberedWarnings(reading.problems.all);
    const isKnown = (key: string): boolean =>
      !!(this.running?.warned.has(key) || this.warnedAtStart?.has(key));
    const fresh = [...numbered].flatMap(([key, problem]) => (isKnown(key) ? [] : problem));

    const warnings = fresh.slice(0, MOST_WARNINGS_SHOWN).map(formatProblem);
    const more = fresh.length - warnings.length;
    if (more > 0) warnings.push(`"tickwright check" lists ${more} more.`);
    const command = definition === this.definition ? 'reload' : 'restart';
    const howToInsist = `If it is meant as written, run "tickwright admin ${command} --force".`;
    if (!allowsWarnings && fresh.length > 0) throw new NeedsForce([...warnings, howToInsist].join('\n'));

    const digest = digestOf(files);
    const accept = (): void => {
      this.definition = definition;
      this.running = { digest, warned: new Set(numbered.keys()) };
      this.warnedAtStart ??= this.running.warned;
      for (const warning of warnings) this.log.warn({}, warning);
    };
    return { game, warnings, files, isUnchanged: digest === this.running?.digest, accept };
  }

  private trackedFiles(kept: Map<string, Uint8Array>): Files {
    const pathsRead: PathsRead = { folders: new Set(), files: new Set() };
    this.pathsRead = pathsRead;
    return {
      list(folder) {
        pathsRead.folders.add(resolve(folder));
        return diskFiles.list(folder);
      },
      size(path) {
        pathsRead.files.add(resolve(path));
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
