import { Failure } from '../../problems/failure.ts';
import type { AdminEndpoint } from '../../server/admin/endpoints.ts';
import { writeNewRecording } from '../../server/recording/new-file.ts';
import { askAdmin } from './ask-admin.ts';

export interface Dumped {
  readonly file: string;
  readonly firstTick: number;
  readonly lastTick: number;
}

/** The server only hands the bytes over, so the file is the caller's own, and where they meant it. */
export async function dumpTo(file: string, server: AdminEndpoint): Promise<Dumped> {
  const response = await askAdmin(server, '/dump', {});
  const [firstTick, lastTick] = String(response.headers.get('Ticks')).split('-').map(Number);
  const bytes = await response.arrayBuffer().catch(() => {
    throw new Failure('The server stopped before it had sent the whole dump.');
  });
  writeNewRecording(file, new Uint8Array(bytes));
  return { file, firstTick, lastTick };
}
