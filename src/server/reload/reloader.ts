import { Failure } from '../../problems/failure.ts';
import type { Core } from '../core.ts';
import type { Log } from '../log.ts';
import { collectGarbage } from '../loop/collector.ts';
import { SerialQueue } from '../serial-queue.ts';
import type { Site } from '../site/site.ts';
import type { LiveContent } from './live-content.ts';
import { Watcher } from './watcher.ts';

interface Parts {
  readonly core: Core;
  readonly content: LiveContent;
  readonly site: Site;
  readonly log: Log;
  readonly onError: (where: string, error: unknown) => void;
}

/** Takes a designer's edits from the disk into a running server, when asked or as they are saved. */
export class Reloader {
  private readonly watcher: Watcher;
  private readonly queue = new SerialQueue<void>();

  constructor(private readonly parts: Parts) {
    const failed = (error: unknown): void => {
      // A refused reload has been logged already.
      if (!(error instanceof Failure)) parts.onError('the watcher', error);
    };
    this.watcher = new Watcher(
      () => parts.content.pathsRead,
      () => this.reload().catch(failed),
      failed,
    );
  }

  /** Gives the new warnings, and what changed. */
  reload(force = false): Promise<string[]> {
    // One at a time, as each reading is compared with what is running.
    return this.queue.run(undefined, () => this.apply(force));
  }

  private async apply(force: boolean): Promise<string[]> {
    const { core, content, site, log, onError } = this.parts;
    try {
      const { game, warnings, files, isUnchanged, accept } = content.read(force);
      // With no edit to force, all that can be meant is what earlier edits spared.
      const clearsRetired = force && isUnchanged;
      const changes = await core.reload({ ...game, onError, force, clearsRetired }, files);
      accept();
      site.showArt(game.content, files);
      for (const line of [...changes, 'The game is reloaded.']) log.info({}, line);
      return [...warnings, ...changes];
    } catch (error) {
      if (error instanceof Failure) log.error({}, `Nothing was reloaded.\n${error.message}`);
      throw error;
    } finally {
      setImmediate(collectGarbage);
    }
  }

  watch(): Promise<void> {
    return this.watcher.arm();
  }

  close(): Promise<void> {
    return this.watcher.close();
  }
}
