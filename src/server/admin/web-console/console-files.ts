import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Failure } from '../../../problems/failure.ts';
import { readClientFolder } from '../../site/client-folder.ts';
import { contentTypeOf } from '../../site/content-types.ts';
import type { HttpAnswer } from '../../transport/transport.ts';

const BUILT = fileURLToPath(new URL('../../../../dist/console', import.meta.url));

/** The console's page, scripts and styles. They are read when it is opened, and a path is only ever a key. */
export class ConsoleFiles {
  private files: ReadonlyMap<string, Uint8Array> | undefined;

  get(asked: string): HttpAnswer | undefined {
    if (!this.files && !existsSync(BUILT))
      throw new Failure('The console is not built: run "npm run build".');
    this.files ??= readClientFolder(BUILT);
    const path = asked === '/' ? '/index.html' : asked;
    const body = this.files.get(path);
    return body && { status: 200, headers: { 'Content-Type': contentTypeOf(path) }, body };
  }
}
