import { posix } from 'node:path';
import type { Files } from './files.ts';

/** A recording that was made on Windows may hold backslashes. */
const normalized = (path: string): string => posix.normalize(path.replaceAll('\\', '/'));

export function memoryFiles(contents: Readonly<Record<string, string | Uint8Array>>): Files {
  const encoder = new TextEncoder();
  const files = new Map(
    Object.entries(contents).map(([path, content]) => [
      normalized(path),
      typeof content === 'string' ? encoder.encode(content) : content,
    ]),
  );
  return {
    list: (folder) =>
      [...files.keys()]
        .filter((path) => posix.join(normalized(folder), posix.basename(path)) === path)
        .map((path) => posix.basename(path)),
    size: (path) => files.get(normalized(path))?.length,
    read(path) {
      const bytes = files.get(normalized(path));
      if (!bytes) throw new Error(`There is no file ${path}`);
      return bytes;
    },
  };
}
