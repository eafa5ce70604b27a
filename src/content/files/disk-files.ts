import { readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import type { Files } from './files.ts';

/** Devices and pipes are no files, because reading one might never end. */
export const diskFiles: Files = {
  list: (folder) =>
    statOf(folder)?.isDirectory()
      ? readdirSync(folder).filter((name) => statOf(`${folder}/${name}`)?.isFile())
      : [],
  size(path) {
    const stats = statOf(path);
    return stats?.isFile() ? stats.size : undefined;
  },
  read: (path) => readFileSync(path),
};

/** A path from a designer's file can fail in many ways besides being absent: too long, or through a file. */
function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
