import { closeSync, mkdirSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Failure } from '../../problems/failure.ts';

/** A recording holds what players say aloud. */
export const OWNER_ONLY = 0o600;

/** Gives its descriptor. `asker` is the flag or command that named the file. */
export function createRecording(file: string, asker: string): number {
  try {
    mkdirSync(dirname(file), { recursive: true });
    return openSync(file, 'wx', OWNER_ONLY);
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open')
      throw new Failure(`${file} exists, and a recording never overwrites a file. Give ${asker} a new name.`);
    throw new Failure(`Cannot record to ${file}: ${message}`);
  }
}

export function writeNewRecording(file: string, bytes: Uint8Array): void {
  const descriptor = createRecording(file, '"admin dump"');
  try {
    writeFileSync(descriptor, bytes);
  } catch (error) {
    rmSync(file, { force: true });
    throw new Failure(`Cannot record to ${file}: ${(error as Error).message}`);
  } finally {
    closeSync(descriptor);
  }
}
