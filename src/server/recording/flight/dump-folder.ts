import {
  appendFileSync,
  closeSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makeStateFolder } from '../../defaults.ts';
import { OWNER_ONLY } from '../new-file.ts';
import type { Dump } from './flight-recorder.ts';

export type Cause = 'slow' | 'hung' | 'broken';

/** Where one world's dumps go when nobody asked for them. It keeps the newest few of each cause. */
export class DumpFolder {
  private readonly folder: string;

  constructor(
    private readonly stateFolder: string,
    private readonly world: string,
    private readonly mostKept: number,
  ) {
    this.folder = join(stateFolder, 'dumps');
  }

  /** Gives the file's name. */
  async write(cause: Cause, tick: number, { frames }: Dump): Promise<string> {
    await writeFile(this.prepare(cause), frames, { mode: OWNER_ONLY });
    return this.finish(cause, tick);
  }

  /** For a process that is about to end. */
  writeNow(cause: Cause, tick: number, { frames }: Dump): string {
    const descriptor = openSync(this.prepare(cause), 'w', OWNER_ONLY);
    try {
      for (const frame of frames) appendFileSync(descriptor, frame);
    } finally {
      closeSync(descriptor);
    }
    return this.finish(cause, tick);
  }

  /** Always the same, so that writes which were cut short do not pile up. */
  private unfinished(cause: Cause): string {
    return join(this.folder, `${this.world}-${cause}.part`);
  }

  private prepare(cause: Cause): string {
    makeStateFolder(this.stateFolder);
    mkdirSync(this.folder, { recursive: true });
    return this.unfinished(cause);
  }

  private finish(cause: Cause, tick: number): string {
    const prefix = `${this.world}-${cause}-`;
    const file = join(this.folder, `${prefix}${tick}.rec`);
    renameSync(this.unfinished(cause), file);
    const others = readdirSync(this.folder)
      .filter((name) => name.startsWith(prefix) && /^\d+\.rec$/.test(name.slice(prefix.length)))
      .map((name) => join(this.folder, name))
      .filter((other) => other !== file)
      .sort((one, other) => statSync(other).mtimeMs - statSync(one).mtimeMs);
    for (const old of others.slice(this.mostKept - 1)) rmSync(old, { force: true });
    return file;
  }
}
