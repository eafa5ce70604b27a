import { setImmediate } from 'node:timers/promises';
import type { HttpAnswer } from '../../transport/transport.ts';
import { jsonAnswer } from '../port.ts';

/** This many records or ticks take about a millisecond. */
const BATCH_ITEMS = 100;

/** Lets the world tick between the batches. */
export async function* inBatches<Item>(items: Iterable<Item>): AsyncGenerator<Item[]> {
  const all = [...items];
  for (let first = 0; first < all.length; first += BATCH_ITEMS) {
    yield all.slice(first, first + BATCH_ITEMS);
    await setImmediate();
  }
}

/** `{ ...more, [name]: rows }`, with a row for each item that gives one, and written a batch at a time. */
export async function longAnswer<Item>(
  name: string,
  items: Iterable<Item>,
  rowOf: (item: Item) => object | undefined,
  more: object = {},
): Promise<HttpAnswer> {
  const pieces: Buffer[] = [];
  for await (const batch of inBatches(items)) {
    const rows = JSON.stringify(batch.flatMap((item) => rowOf(item) ?? [])).slice(1, -1);
    if (rows) pieces.push(Buffer.from(pieces.length > 0 ? `,${rows}` : rows));
  }
  const opening = JSON.stringify({ ...more, [name]: [] }).slice(0, -']}'.length);
  return { ...jsonAnswer({}), body: Buffer.concat([Buffer.from(opening), ...pieces, Buffer.from(']}')]) };
}
