import { dirname } from 'node:path';
import type { GameDefinition } from '../../game/definition/plugin.ts';
import { type Changed, UNCHANGED } from '../../game/reconcile/report.ts';
import { Failure, NeedsForce } from '../../problems/failure.ts';
import type { Core } from '../core.ts';
import type { Log } from '../log.ts';
import { collectGarbage } from '../loop/collector.ts';
import { SerialQueue } from '../serial-queue.ts';
import type { Site } from '../site/site.ts';
import type { CodeVersion, GameCode } from './game-code.ts';
import type { LiveContent, PathsRead } from './live-content.ts';
import { linesOf, logChanges } from './log-changes.ts';
import type { ReloadResult } from './reload-result.ts';
import { Watcher } from './watcher.ts';

const RELOADED = 'The game is reloaded.';
const RELOADED_WITHOUT_CODE = `The zones, maps and schemas are reloaded. The game's code has changed too, and the old code still runs: "tickwright admin restart" loads the new.`;
const NOT_RELOADED = 'Nothing was reloaded.';
const NOT_RESTARTED = 'Nothing was restarted, and the old code goes on.';
const RESTARTED = "The world is restarted, with the game's code as it is now.";

interface Parts {
  readonly core: Core;
  readonly content: LiveContent;
  readonly code?: GameCode;
  readonly site: Site;
  readonly log: Log;
  readonly onError: (where: string, error: unknown) => void;
}

interface Applied extends Changed {
  readonly done: string;
  /** The new warnings, and what changed, as lines to print. */
  readonly notes: string[];
}

type Outcome = Pick<ReloadResult, 'isApplied' | 'canBeForced' | 'message'>;

/** Takes edits from the disk into a running server, when asked or as they are saved. */
export class Reloader {
  /** What came of the latest reload or restart, applied or refused. */
  last: ReloadResult | undefined;
  private readonly watcher: Watcher;
  private readonly queue = new SerialQueue<void>();
  private readonly closing = new AbortController();

  constructor(private readonly parts: Parts) {
    const failed = (error: unknown): void => {
      // A refused reload has been logged already.
      if (!(error instanceof Failure)) parts.onError('the watcher', error);
    };
    this.watcher = new Watcher(
      () => this.pathsRead(),
      async () => {
        await (parts.code?.hasChanged() ? this.restart() : this.reload()).catch(failed);
        // Also after a refusal, since the code or the zones that it waits for are written with these types.
        this.refreshTypes();
      },
      failed,
    );
  }

  /** The zones, maps and schemas, under the code that is running. */
  reload(force = false): Promise<Applied> {
    return this.inTurn('reload', async () => {
      const applied = await this.apply(force);
      return { ...applied, done: this.parts.code?.hasChanged() ? RELOADED_WITHOUT_CODE : RELOADED };
    });
  }

  /** Those and the code too, which comes from the disk unless it is given. */
  restart(force = false, definition?: GameDefinition): Promise<Applied> {
    return this.inTurn('restart', async () => {
      const version: CodeVersion = definition ? { definition } : await this.loadCode(force);
      try {
        const applied = await this.apply(force, version.definition);
        version.accept?.();
        return { ...applied, done: RESTARTED };
      } catch (error) {
        version.discard?.();
        throw error;
      }
    });
  }

  watch(): Promise<void> {
    this.refreshTypes();
    return this.watcher.arm();
  }

  close(): Promise<void> {
    this.closing.abort(new Failure('The server is stopping.'));
    return this.watcher.close();
  }

  /** One at a time, as each reading is compared with what is running. */
  private inTurn(kind: 'reload' | 'restart', work: () => Promise<Applied>): Promise<Applied> {
    const { log, content } = this.parts;
    const refused = kind === 'reload' ? NOT_RELOADED : NOT_RESTARTED;
    const remember = (outcome: Outcome, { changes, rebalance }: Changed): void => {
      this.last = { atMs: Date.now(), ...outcome, problems: content.problems, changes, rebalance };
    };
    return this.queue.run(undefined, async () => {
      // New code may be refused before any file is read.
      content.problems = [];
      try {
        const applied = await work();
        log.info({}, applied.done);
        remember({ isApplied: true, canBeForced: false, message: applied.done }, applied);
        return applied;
      } catch (error) {
        const message = error instanceof Failure ? `${refused}\n${error.message}` : refused;
        if (error instanceof Failure) log.error({}, message);
        const canBeForced = kind === 'reload' && error instanceof NeedsForce;
        remember({ isApplied: false, canBeForced, message }, UNCHANGED);
        throw error;
      } finally {
        setImmediate(collectGarbage);
      }
    });
  }

  private refreshTypes(): void {
    const { code, log } = this.parts;
    try {
      const file = code?.refreshTypes?.();
      if (file) log.info({ file }, 'The types are brought up to date.');
    } catch (error) {
      log.warn({ cause: String(error) }, 'The types cannot be brought up to date.');
    }
  }

  private loadCode(force: boolean): Promise<CodeVersion> {
    const { code } = this.parts;
    if (code) return code.load(force, this.closing.signal);
    throw new Failure(
      'A program of your own started this server, so it must load the code and call server.restart(game).',
    );
  }

  private async apply(force: boolean, definition?: GameDefinition): Promise<Omit<Applied, 'done'>> {
    const { core, content, site, log, onError } = this.parts;
    const { game, warnings, files, isUnchanged, accept } = content.read(force, definition);
    // With no edit to force, all that can be meant is what earlier edits spared.
    const clearsRetired = force && isUnchanged && !definition;
    await core.reload({ ...game, onError, force, clearsRetired }, files);
    const { changed } = core;
    accept();
    site.showArt(game.content, files);
    logChanges(log, changed);
    return { ...changed, notes: [...warnings, ...linesOf(changed)] };
  }

  private pathsRead(): PathsRead {
    const { content, code } = this.parts;
    const { folders, files } = content.pathsRead;
    const codeFiles = [...(code?.files ?? [])];
    // Code that is not running yet may import files that are not known, or not yet written.
    const codeFolders = new Set(code?.hasChanged() ? codeFiles.map((file) => dirname(file)) : []);
    return { folders, files: new Set([...files, ...codeFiles]), codeFolders };
  }
}
