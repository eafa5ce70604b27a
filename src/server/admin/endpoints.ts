import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { diskFiles } from '../../content/files/disk-files.ts';
import { makeStateFolder } from '../defaults.ts';

/** How to reach one running server's admin port. Only its owner can read it. */
export interface AdminEndpoint {
  readonly pid: number;
  readonly world: string;
  /** The host and port that players connect to. */
  readonly host: string;
  readonly port: number;
  readonly adminPort: number;
  readonly token: string;
}

/** No two servers share an address, so none overwrites another's endpoint. Returns a function that removes it. */
export function writeAdminEndpoint(folder: string, endpoint: AdminEndpoint): () => void {
  const file = join(folder, `admin-${endpoint.host.replace(/[^\w.]/g, '_')}-${endpoint.port}.json`);
  makeStateFolder(folder);
  for (const old of allEndpoints(folder)) if (!isRunning(old.endpoint)) rmSync(old.file, { force: true });
  // Renamed into place, so that nobody reads half of it.
  writeFileSync(`${file}.new`, JSON.stringify(endpoint), { mode: 0o600 });
  renameSync(`${file}.new`, file);
  return () => rmSync(file, { force: true });
}

/** The endpoints of running servers. A server that was killed leaves its file behind. */
export function runningServers(folder: string): AdminEndpoint[] {
  return allEndpoints(folder).flatMap(({ endpoint }) => (isRunning(endpoint) ? [endpoint] : []));
}

function allEndpoints(folder: string): { file: string; endpoint: AdminEndpoint }[] {
  const names = diskFiles.list(folder).filter((name) => /^admin-.*\.json$/.test(name));
  return names.flatMap((name) => {
    const file = join(folder, name);
    try {
      return [{ file, endpoint: JSON.parse(readFileSync(file, 'utf8')) }];
    } catch {
      // The file is another user's, or its server has just stopped.
      return [];
    }
  });
}

function isRunning({ pid }: AdminEndpoint): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
