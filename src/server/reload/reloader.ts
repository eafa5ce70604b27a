import { dirname } from 'node:path';
import type { GameDefinition } from '../../game/definition/plugin.ts';
import { Failure } from '../../problems/failure.ts';
import type { Core } from '../core.ts';
import type { Log } from '../log.ts';
import { collectGarbage } from '../loop/collector.ts';
import { SerialQueue } from '../serial-queue.ts';
import type { Site } from '../site/site.ts';
import type { CodeVersion, GameCode } from './game-code.ts';
import type { LiveContent, PathsRead } from './live-content.ts';
import { Watcher } from './watcher.ts';

const RELOADED = 'The game is reloaded.';
const RELOADED_WITHOUT_CODE = `The zones, maps and schemas are reloaded. The game's code has changed too, and the old code still runs: "tickwright admin restart" loads the new.`;
const RESTARTED = "The world is restarted, with the game's code as it is now.";

interface Parts {
  readonly core: Core;
  readonly content: LiveContent;
  readonly code?: GameCode;
  readonly site: Site;
  readonly log: Log;
  readonly onError: (where: string, error: unknown) => void;
}

interface Applied {
  readonly done: string;
  /** The new warnings, and what changed. */
  readonly notes: string[];
}

/** Takes edits from the disk into a running server, when asked or as they are saved. */
export class Reloader {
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
      () => (parts.code?.hasChanged() ? this.restart() : this.reload()).catch(failed),
      failed,
    );
  }

  /** The zones, maps and schemas, under the code that is running. */
  reload(force = false): Promise<Applied> {
    return this.inTurn('Nothing was reloaded.', async () => {
      const notes = await this.apply(force);
      return { notes, done: this.parts.code?.hasChanged() ? RELOADED_WITHOUT_CODE : RELOADED };
    });
  }

  /** Those and the code too, which comes from the disk unless it is given. */
  restart(force = false, definition?: GameDefinition): Promise<Applied> {
    return this.inTurn('Nothing was restarted, and the old code goes on.', async () => {
      const version: CodeVersion = definition ? { definition } : await this.loadCode(force);
      try {
        const notes = await this.apply(force, version.definition);
        version.accept?.();
        return { notes, done: RESTARTED };
      } catch (error) {
        version.discard?.();
        throw error;
      }
    });
  }

  watch(): Promise<void> {
    return this.watcher.arm();
  }

  close(): Promise<void> {
    this.closing.abort(new Failure('The server is stopping.'));
    return this.watcher.close();
  }

  /** One at a time, as each reading is compared with what is running. */
  private inTurn(refused: string, work: () => Promise<Applied>): Promise<Applied> {
    const { log } = this.parts;
    return this.queue.run(undefined, async () => {
      try {
        const applied = await work();
        log.info({}, applied.done);
        return applied;
      } catch (error) {
        if (error instanceof Failure) log.error({}, `${refused}\n${error.message}`);
        throw error;
      } finally {
        setImmediate(collectGarbage);
      }
    });
  }

  private loadCode(force: boolean): Promise<CodeVersion> {
    const { code } = this.parts;
    if (code) return code.load(force, this.closing.signal);
    throw new Failure(
      'A program of your own started this server, so it must load the code and call server.restart(game).',
    );
  }

  private async apply(force: boolean, definition?: GameDefinition): Promise<string[]> {
    const { core, content, site, log, onError } = this.parts;
    const { game, warnings, files, isUnchanged, accept } = content.read(force, definition);
    // With no edit to force, all that can be meant is what earlier edits spared.
    const clearsRetired = force && isUnchanged && !definition;
    const changes = await core.reload({ ...game, onError, force, clearsRetired }, files);
    accept();
    site.showArt(game.content, files);
    for (const line of changes) log.info({}, line);
    return [...warnings, ...changes];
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
