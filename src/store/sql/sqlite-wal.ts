// SQLite applies any FILE-wal to whatever file has that name, even a backup that was copied over the store.
// So each commit adds one to the file's `user_version`, which tells whether a log carries on from the file beside it.
// The offsets are those of https://www.sqlite.org/fileformat.html.
import { closeSync, existsSync, openSync, readSync, realpathSync, statSync } from 'node:fs';
import { Failure } from '../../problems/failure.ts';
import type { Sqlite } from './sqlite.ts';

const FILE_HEADER = { bytes: 100, writeVersion: 18, userVersion: 60 };
const WAL_HEADER = { bytes: 32, pageSize: 8, salts: 16 };
const FRAME_HEADER = { bytes: 24, page: 0, salts: 8 };
const SALTS_BYTES = 8;
/** The write version of a file that has never had a log, such as a backup. */
const WITHOUT_WAL = 1;

export async function countCommit(sqlite: Sqlite): Promise<void> {
  const [{ user_version: commits }] = await sqlite.query<{ user_version: number }>('PRAGMA user_version');
  sqlite.exec(`PRAGMA user_version = ${(commits + 1) | 0}`);
}

/** A file's first bytes, or undefined if it is too short. */
function headOf(file: string, bytes: number): Buffer | undefined {
  const [descriptor, head] = [openSync(file, 'r'), Buffer.alloc(bytes)];
  try {
    return readSync(descriptor, head) === bytes ? head : undefined;
  } finally {
    closeSync(descriptor);
  }
}

function isMismatched(file: string, wal: string): boolean {
  // In this order, as a running server only ever moves the file towards its log.
  const walHead = headOf(wal, WAL_HEADER.bytes + FRAME_HEADER.bytes + FILE_HEADER.bytes);
  const fileHead = walHead && headOf(file, FILE_HEADER.bytes);
  if (!walHead || !fileHead) return false;
  if (fileHead[FILE_HEADER.writeVersion] === WITHOUT_WAL) return true;

  const frame = walHead.subarray(WAL_HEADER.bytes);
  const saltsIn = (bytes: Buffer, at: number): Buffer => bytes.subarray(at, at + SALTS_BYTES);
  const isInForce = saltsIn(frame, FRAME_HEADER.salts).equals(saltsIn(walHead, WAL_HEADER.salts));
  // The count is on page 1. A log that begins with another page does not say where it starts.
  if (!isInForce || frame.readUInt32BE(FRAME_HEADER.page) !== 1) return false;
  const firstCommit = frame.readInt32BE(FRAME_HEADER.bytes + FILE_HEADER.userVersion);
  const commitsApplied = (fileHead.readInt32BE(FILE_HEADER.userVersion) - firstCommit + 1) | 0;
  return (
    commitsApplied < 0 || commitsApplied > statSync(wal).size / walHead.readUInt32BE(WAL_HEADER.pageSize)
  );
}

/** Refuses a file whose log was written for another file, or for another moment of this one. */
export function checkWal(file: string): void {
  const wal = `${realpathSync(file)}-wal`;
  if (!existsSync(wal) || !isMismatched(file, wal)) return;
  throw new Failure(
    `${wal} does not belong to ${file}, as when a backup is copied over a store. Both have been left as they are. ` +
      `Run "tickwright restore BACKUP", or move ${wal} away to use ${file} as it is.`,
  );
}
