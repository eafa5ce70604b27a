import { posix } from 'node:path';
import type { Files } from './files.ts';

export function memoryFiles(contents: Readonly<Record<string, string | Uint8Array>>): Files {
  const encoder = new TextEncoder();
  const files = new Map(
    Object.entries(contents).map(([path, content]) => [
      posix.normalize(path),
      typeof content === 'string' ? encoder.encode(content) : content,
    ]),
  );
  return {
    list: (folder) =>
      [...files.keys()]
        .filter((path) => posix.join(folder, posix.basename(path)) === path)
        .map((path) => posix.basename(path)),
    size: (path) => files.get(posix.normalize(path))?.length,
    read(path) {
      const bytes = files.get(posix.normalize(path));
      if (!bytes) throw new Error(`There is no file ${path}`);
      return bytes;
    },
  };
}
