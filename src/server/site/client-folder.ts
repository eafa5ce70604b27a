import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Failure } from '../../problems/failure.ts';

/** Links are left out, since one may lead anywhere. */
function* pathsUnder(folder: string, path = ''): Generator<string> {
  for (const entry of readdirSync(join(folder, path), { withFileTypes: true })) {
    if (entry.name.startsWith('.')) continue;
    if (entry.isDirectory()) yield* pathsUnder(folder, `${path}/${entry.name}`);
    else if (entry.isFile()) yield `${path}/${entry.name}`;
  }
}

/** The bytes of each file of a page, by its path on the server. */
export function readClientFolder(
  folder: string,
  mostBytes = Number.POSITIVE_INFINITY,
): Map<string, Uint8Array> {
  const paths = [...pathsUnder(folder)];
  const bytes = paths.reduce((sum, path) => sum + statSync(join(folder, path)).size, 0);
  if (bytes > mostBytes)
    throw new Failure(
      `The files in "${folder}" have ${bytes} bytes, over the limit of ${mostBytes} (clientFolderBytes).`,
    );
  return new Map(paths.map((path) => [path.normalize(), readFileSync(join(folder, path))]));
}

/** `secrets` are the files and folders that players must not get. */
export function checkClientFolder(folder: string, secrets: readonly (string | undefined)[]): void {
  if (!existsSync(join(folder, 'index.html')))
    throw new Failure(
      `There is no "${join(folder, 'index.html')}". --client takes the folder of a game's own page.`,
    );
  const inside = join(realpathSync(folder), sep);
  const exposed = secrets.find(
    (path) => path && existsSync(path) && join(realpathSync(path), sep).startsWith(inside),
  );
  if (exposed)
    throw new Failure(
      `Anyone can download what is in "${folder}", and "${exposed}" is there. Give the page a folder of its own.`,
    );
}
