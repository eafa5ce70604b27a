import { setImmediate as yieldToTicks } from 'node:timers/promises';
import type { Page, Paging, Searching } from './types.ts';

export const USUAL_ROWS = 50;
export const MOST_ROWS = 500;

/** A search looks at this many candidates, in a millisecond or two, and then lets any tick that is due run. */
const SLICE = 4096;

/** Calls `visit` with each number from `first` up to `end`, until it gives true. It resolves to where it stopped. */
export async function scan(first: number, end: number, visit: (index: number) => unknown): Promise<number> {
  for (let index = first; index < end; index++) {
    if (visit(index) === true) return index;
    if (index % SLICE === SLICE - 1) await yieldToTicks();
  }
  return end;
}

/** A page of the numbers below `end` that fit. A row is made as soon as it is found, since the world goes on meanwhile. */
export async function scanPage<Row>(
  end: number,
  { offset = 0, limit = USUAL_ROWS }: Paging,
  fits: (index: number) => boolean,
  rowOf: (index: number) => Row,
): Promise<Page<Row>> {
  const rows: Row[] = [];
  let total = 0;
  await scan(0, end, (index) => {
    if (fits(index) && total++ >= offset && rows.length < limit) rows.push(rowOf(index));
  });
  return { rows, total };
}

/** Gives a test of whether a text has the searched one in it, in any case. */
export function matcherOf({ text = '' }: Searching): (candidate: string) => boolean {
  const wanted = text.trim().toLowerCase();
  return (candidate) => wanted === '' || candidate.toLowerCase().includes(wanted);
}
