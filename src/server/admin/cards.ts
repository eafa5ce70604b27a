import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diskFiles } from '../../content/files/disk-files.ts';
import { makeStateFolder } from '../defaults.ts';

/** How to reach one running server's admin port. Only its owner can read it. */
export interface Card {
  readonly pid: number;
  readonly world: string;
  /** The host and port that players connect to. */
  readonly host: string;
  readonly port: number;
  readonly adminPort: number;
  readonly token: string;
}

/** No two servers share an address, so none overwrites another's card. Returns a function that removes it. */
export function leaveCard(folder: string, card: Card): () => void {
  const file = join(folder, `admin-${card.host.replace(/[^\w.]/g, '_')}-${card.port}.json`);
  makeStateFolder(folder);
  for (const old of allCards(folder)) if (!isRunning(old.card)) rmSync(old.file, { force: true });
  // Renamed into place, so that nobody reads half of it.
  writeFileSync(`${file}.new`, JSON.stringify(card), { mode: 0o600 });
  renameSync(`${file}.new`, file);
  return () => rmSync(file, { force: true });
}

/** The endpoints of running servers. A server that was killed leaves its file behind. */
export function cardsIn(folder: string): Card[] {
  return allCards(folder).flatMap(({ card }) => (isRunning(card) ? [card] : []));
}

function allCards(folder: string): { file: string; card: Card }[] {
  const names = diskFiles.list(folder).filter((name) => /^admin-.*\.json$/.test(name));
  return names.flatMap((name) => {
    const file = join(folder, name);
    try {
      return [{ file, card: JSON.parse(readFileSync(file, 'utf8')) }];
    } catch {
      // The file is another user's, or its server has just stopped.
      return [];
    }
  });
}

function isRunning({ pid }: Card): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
