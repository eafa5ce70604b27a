import { closeSync, openSync, readSync } from 'node:fs';
import { diskFiles } from '../../content/files/disk-files.ts';
import { Failure } from '../../problems/failure.ts';
import { decodeEntry, type Entry } from './entries.ts';
import { type ByteSource, damage, formatOf, framesIn } from './frames.ts';

const LARGEST_READ_BYTES = 2 ** 30;
const MOST_INPUT_BYTES_IN_A_TICK = 256 * 2 ** 20;

/** A source that has been read through and found sound. */
export interface Recording {
  readonly source: ByteSource;
  readonly format: number;
  /** The world's own numbers, as the log gives them. They go on from a stored world's. */
  readonly firstTick: number;
  readonly lastTick: number;
}

export function* entriesIn(source: ByteSource): Generator<[entry: Entry, bytes: Buffer]> {
  for (const frame of framesIn(source)) yield [decodeEntry(source, frame), frame.bytes];
}

/** Finds damage before a long replay rather than in the middle of it. */
export function survey(source: ByteSource): Recording {
  let [firstTick, lastTick, inputBytes] = [0, 0, 0];
  let due: readonly Entry['kind'][] = ['file', 'column', 'patch', 'runtime', 'record', 'sleeping', 'start'];
  for (const frame of framesIn(source)) {
    const entry = decodeEntry(source, frame);
    if (!due.includes(entry.kind) || (entry.kind === 'tick' && entry.tick !== ++lastTick))
      throw damage(source, frame.position, 'its entries are out of order');
    inputBytes = entry.kind === 'tick' ? 0 : inputBytes + (entry.kind === 'inputs' ? frame.json.length : 0);
    if (inputBytes > MOST_INPUT_BYTES_IN_A_TICK)
      throw damage(source, frame.position, `one tick's inputs are over ${MOST_INPUT_BYTES_IN_A_TICK} bytes`);
    if (entry.kind === 'end') due = [];
    if (entry.kind !== 'start') continue;
    lastTick = entry.image?.head.tick ?? 0;
    firstTick = lastTick + 1;
    due = ['inputs', 'tick', 'checkpoint', 'file', 'reload', 'end'];
  }
  if (lastTick < Math.max(1, firstTick)) throw new Failure(`${source.name} ends before its first tick.`);
  return { source, format: formatOf(source), firstTick, lastTick };
}

/** A file that is still being written is read as far as it went when it was opened. */
export async function withRecording<Result>(
  name: string,
  work: (recording: Recording) => Promise<Result>,
): Promise<Result> {
  const size = diskFiles.size(name);
  if (size === undefined) throw new Failure(`There is no file "${name}".`);
  const descriptor = open(name);
  const source: ByteSource = {
    name,
    size,
    read(position, length) {
      if (length > LARGEST_READ_BYTES) throw damage(source, position, 'an entry is over the limit of 1 GiB');
      const bytes = Buffer.alloc(length);
      readSync(descriptor, bytes, 0, length, position);
      return bytes;
    },
  };
  try {
    return await work(survey(source));
  } finally {
    closeSync(descriptor);
  }
}

function open(name: string): number {
  try {
    return openSync(name, 'r');
  } catch (error) {
    throw new Failure(`${name} cannot be read: ${(error as Error).message}`);
  }
}
