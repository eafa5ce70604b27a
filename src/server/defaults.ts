import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { defaultStore, defaultWorld } from '../store/address.ts';

/** Where a server keeps its own files, under the folder that it is run in. */
export const STATE_FOLDER = dirname(defaultStore);

interface Named {
  readonly world?: string;
  readonly store?: string;
  readonly stateFolder?: string;
}

export function worldOf({ world = defaultWorld }: Named): string {
  return world;
}

export function storeOf(named: Named): string {
  return named.store ?? join(named.stateFolder ?? STATE_FOLDER, basename(defaultStore));
}

/** The state folder holds password hashes and the admin token, so it is kept from other users and out of git. */
export function makeStateFolder(folder: string): void {
  if (mkdirSync(folder, { recursive: true, mode: 0o700 })) writeFileSync(join(folder, '.gitignore'), '*\n');
}
