import { bytesOf } from '../image/columns.ts';
import { insertRows, type Transaction } from '../sql/connection.ts';
import { numbersIn } from './keys.ts';

// An inverted index from keys to blocks. A row for each change would cost more than the rest of a save, so the keys
// of many blocks are indexed at once, as a segment. A segment is split by key into shards, of which a search reads one.

export const SHARDS = 64;
const SEGMENTS_AT_ONCE = 64;

/** A run of a world's blocks. */
export interface Span {
  readonly first: number;
  readonly first_ms: number;
}

/** `blocks` are those of the span that have all the keys, newest first. */
export interface Candidates extends Span {
  readonly blocks: readonly number[];
}

/** Postings are pairs: a key, and a block's number less `first`. */
interface Shard extends Span {
  readonly last: number;
  readonly postings: Uint8Array;
}

function shardOf(key: number): number {
  return key & (SHARDS - 1);
}

/** The blocks after the last segment, oldest first. */
function unindexed(
  transaction: Transaction,
  world: number,
): Promise<{ number: number; first_ms: number; keys: Uint8Array }[]> {
  return transaction.query(
    `SELECT number, first_ms, keys FROM store_history WHERE world = $1
     AND number > COALESCE((SELECT MAX(last) FROM store_history_index WHERE world = $1 AND shard = 0), 0) ORDER BY number`,
    [world],
  );
}

/** The postings of each shard. They are counted first, since growing such long lists would take most of the time. */
function postingsOf(blocks: readonly { offset: number; keys: Int32Array }[]): Int32Array[] {
  const ends = new Int32Array(SHARDS);
  for (const { keys } of blocks) for (let at = 0; at < keys.length; at++) ends[shardOf(keys[at])] += 2;
  const shards = Array.from(ends, (length) => new Int32Array(length));
  ends.fill(0);
  for (const { offset, keys } of blocks) {
    for (let at = 0; at < keys.length; at++) {
      const shard = shardOf(keys[at]);
      shards[shard][ends[shard]++] = keys[at];
      shards[shard][ends[shard]++] = offset;
    }
  }
  return shards;
}

/** Makes a segment of the blocks that are in none. Every block has a key in shard 0, so every segment has that row. */
export async function addSegment(transaction: Transaction, world: number): Promise<void> {
  const blocks = await unindexed(transaction, world);
  if (blocks.length === 0) return;
  const [{ number: first, first_ms }, { number: last }] = [blocks[0], blocks[blocks.length - 1]];
  const shards = postingsOf(
    blocks.map(({ number, keys }) => ({ offset: number - first, keys: numbersIn(keys) })),
  );
  const rows = shards.flatMap((postings, shard) =>
    postings.length > 0 ? [[world, shard, last, first, first_ms, bytesOf(postings)]] : [],
  );
  await insertRows(transaction, 'store_history_index (world, shard, last, first, first_ms, postings)', rows);
}

function blocksWith(key: number, { first, postings }: Shard): Set<number> {
  const [pairs, blocks] = [numbersIn(postings), new Set<number>()];
  for (let at = pairs.length - 2; at >= 0; at -= 2) if (pairs[at] === key) blocks.add(first + pairs[at + 1]);
  return blocks;
}

async function narrowed(
  transaction: Transaction,
  world: number,
  shard: Shard,
  [rarest, ...others]: readonly number[],
): Promise<number[]> {
  let blocks = [...blocksWith(rarest, shard)];
  for (const key of others) {
    if (blocks.length === 0) break;
    const [other] = await transaction.query<Shard>(
      'SELECT * FROM store_history_index WHERE world = $1 AND shard = $2 AND last = $3',
      [world, shardOf(key), shard.last],
    );
    const having = other ? blocksWith(key, other) : new Set();
    blocks = blocks.filter((block) => having.has(block));
  }
  return blocks;
}

/** A world's blocks that may have all the keys, span by span, from `latestMs` back. */
export async function* candidatesFor(
  transaction: Transaction,
  world: number,
  keys: readonly number[],
  latestMs: number,
): AsyncIterable<Candidates> {
  const newest = await unindexed(transaction, world);
  const having = newest.filter((block) => keys.every((key) => numbersIn(block.keys).includes(key)));
  if (newest.length > 0)
    yield {
      first: newest[0].number,
      first_ms: newest[0].first_ms,
      blocks: having.map(({ number }) => number).reverse(),
    };

  for (let before = Number.MAX_SAFE_INTEGER; ; ) {
    const shards = await transaction.query<Shard>(
      `SELECT * FROM store_history_index WHERE world = $1 AND shard = $2 AND last < $3 AND first_ms <= $4
       ORDER BY last DESC LIMIT ${SEGMENTS_AT_ONCE}`,
      [world, shardOf(keys[0]), before, latestMs],
    );
    for (const shard of shards) yield { ...shard, blocks: await narrowed(transaction, world, shard, keys) };
    if (shards.length < SEGMENTS_AT_ONCE) return;
    before = shards[shards.length - 1].last;
  }
}
