import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';
import { SerialQueue } from '../serial-queue.ts';
import type { PathsRead } from './live-content.ts';

/** An editor saves in several steps, between which a file may be empty or missing. */
const QUIET_MS = 150;
const CONTENT_FILE = /^[^.#~].*\.(wrj|csv|png|ya?ml)$/i;
/** A file of types never runs, and the server itself writes one. */
const CODE_FILE = /^[^.#~].*(?<!\.d)\.([cm]?[jt]s|json)$/i;

/** Calls `changed` when anything that the last reading looked at, or looked for, has changed and gone quiet. */
export class Watcher {
  private readonly watchers: FSWatcher[] = [];
  private timer: NodeJS.Timeout | undefined;
  private isClosed = false;
  private readonly queue = new SerialQueue<void>();

  constructor(
    private readonly pathsRead: () => PathsRead,
    private readonly changed: () => Promise<unknown>,
    private readonly failed: (error: unknown) => void,
  ) {}

  /** Adds a watcher for the paths that the last reading looked at. */
  arm(): Promise<void> {
    return this.queue.run(undefined, async () => {
      if (this.isClosed) return;
      const watcher = watchAll(this.pathsRead());
      this.watchers.push(watcher.on('all', () => this.noteChange()).on('error', this.failed));
      await new Promise<void>((ready) => watcher.once('ready', ready));
    });
  }

  close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    return this.closeAllBut(0);
  }

  private closeAllBut(newest: number): Promise<void> {
    return this.queue.run(undefined, async () => {
      const older = this.watchers.splice(0, this.watchers.length - newest);
      await Promise.all(older.map((watcher) => watcher.close()));
    });
  }

  private noteChange(): void {
    clearTimeout(this.timer);
    if (!this.isClosed) this.timer = setTimeout(() => this.apply().catch(this.failed), QUIET_MS);
  }

  private async apply(): Promise<void> {
    // Before, for a folder that has just been made. After, for files that the new content names.
    await this.arm();
    // A watcher that closes drops any change that it has yet to report, so a reading must follow.
    await this.closeAllBut(1);
    if (!this.isClosed) await this.changed();
    await this.arm();
  }
}

/** Folders are watched and not files, so that a file which is saved by renaming another over it is still seen. */
function watchAll({ folders, files, codeFolders }: PathsRead): FSWatcher {
  const wanted = new Set([...folders, ...[...files].map(dirname)]);
  const waysDown = [...wanted].map(wayDownTo);
  const onTheWay = new Set(waysDown.flat());
  const matters = (path: string): boolean =>
    files.has(path) ||
    onTheWay.has(path) ||
    (codeFolders?.has(dirname(path)) && CODE_FILE.test(basename(path))) ||
    (folders.has(dirname(path)) && CONTENT_FILE.test(basename(path)));
  const roots = new Set(waysDown.map(([nearest]) => nearest));
  return watch([...roots], { depth: 0, ignoreInitial: true, ignored: (path) => !matters(resolve(path)) });
}

/** From the nearest folder that exists, down to this one. */
function wayDownTo(folder: string): string[] {
  return existsSync(folder) || dirname(folder) === folder
    ? [folder]
    : [...wayDownTo(dirname(folder)), folder];
}
