import { closeSync, openSync, readSync } from 'node:fs';
import { diskFiles } from '../../content/files/disk-files.ts';
import { Failure } from '../../problems/failure.ts';
import { decodeEntry, type Entry } from './entries.ts';
import { damage, formatOf, framesIn, type Tape } from './frames.ts';

const LARGEST_READ_BYTES = 2 ** 30;
const MOST_INPUT_BYTES_IN_A_TICK = 256 * 2 ** 20;

/** A tape that has been read through and found sound. */
export interface Recording {
  readonly tape: Tape;
  readonly format: number;
  /** The world's own numbers, as the log gives them. They go on from a stored world's. */
  readonly firstTick: number;
  readonly lastTick: number;
}

export function* entriesIn(tape: Tape): Generator<[entry: Entry, bytes: Buffer]> {
  for (const frame of framesIn(tape)) yield [decodeEntry(tape, frame), frame.bytes];
}

/** Finds damage before a long replay rather than in the middle of it. */
export function survey(tape: Tape): Recording {
  let [firstTick, lastTick, inputBytes] = [0, 0, 0];
  let due: readonly Entry['kind'][] = ['file', 'column', 'patch', 'runtime', 'record', 'sleeping', 'start'];
  for (const frame of framesIn(tape)) {
    const entry = decodeEntry(tape, frame);
    if (!due.includes(entry.kind) || (entry.kind === 'tick' && entry.tick !== ++lastTick))
      throw damage(tape, frame.position, 'its entries are out of order');
    inputBytes = entry.kind === 'tick' ? 0 : inputBytes + (entry.kind === 'inputs' ? frame.json.length : 0);
    if (inputBytes > MOST_INPUT_BYTES_IN_A_TICK)
      throw damage(tape, frame.position, `one tick's inputs are over ${MOST_INPUT_BYTES_IN_A_TICK} bytes`);
    if (entry.kind === 'end') due = [];
    if (entry.kind !== 'start') continue;
    lastTick = entry.image?.head.tick ?? 0;
    firstTick = lastTick + 1;
    due = ['inputs', 'tick', 'checkpoint', 'file', 'reload', 'end'];
  }
  if (lastTick < Math.max(1, firstTick)) throw new Failure(`${tape.name} ends before its first tick.`);
  return { tape, format: formatOf(tape), firstTick, lastTick };
}

/** A file that is still being written is read as far as it went when it was opened. */
export async function withRecording<Result>(
  name: string,
  work: (recording: Recording) => Promise<Result>,
): Promise<Result> {
  const size = diskFiles.size(name);
  if (size === undefined) throw new Failure(`There is no file "${name}".`);
  const descriptor = open(name);
  const tape: Tape = {
    name,
    size,
    read(position, length) {
      if (length > LARGEST_READ_BYTES) throw damage(tape, position, 'an entry is over the limit of 1 GiB');
      const bytes = Buffer.alloc(length);
      readSync(descriptor, bytes, 0, length, position);
      return bytes;
    },
  };
  try {
    return await work(survey(tape));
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
