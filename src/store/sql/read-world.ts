import type { TypedArray } from '../../ecs/columns.ts';
import { savedColumns } from '../../game/image/capture.ts';
import type { Head, Image, ImageMetadata } from '../../game/image/world-state.ts';
import { Damaged } from '../errors.ts';
import { blankColumn } from '../image/columns.ts';
import { applyPacked } from '../image/patch.ts';
import { unseal, unsealJson } from '../image/seal.ts';
import type { Liveness, WorldStatus } from '../store.ts';
import type { Transaction } from './connection.ts';
import { readSleeping } from './sleeping-instances.ts';

export interface WorldRow {
  readonly name: string;
  readonly number: number;
  readonly epoch: number;
  readonly sequence: number;
  readonly heard_ms: number;
  readonly lease_ms: number;
  readonly edition: string;
  readonly head: Uint8Array;
  readonly oldest_change: number;
  readonly newest_change: number;
}

interface Blob {
  readonly bytes: Uint8Array;
}

export async function findWorld(transaction: Transaction, name: string): Promise<WorldRow | undefined> {
  return (await transaction.query<WorldRow>('SELECT * FROM store_worlds WHERE name = $1', [name]))[0];
}

export async function livenessOf(
  transaction: Transaction,
  row: WorldRow,
  isShared: boolean,
): Promise<Liveness> {
  if (!isShared || row.lease_ms === 0) return 'stopped';
  return (await transaction.nowMs()) - row.heard_ms > row.lease_ms ? 'silent' : 'running';
}

export async function statusOf(
  transaction: Transaction,
  row: WorldRow | undefined,
  isShared: boolean,
): Promise<WorldStatus> {
  if (row) {
    const { number, epoch, sequence, heard_ms: heardMs } = row;
    return { number, epoch, sequence, heardMs, liveness: await livenessOf(transaction, row, isShared) };
  }
  const sql = 'SELECT coalesce(max(number) + 1, 0) AS number FROM store_worlds';
  const [{ number }] = await transaction.query<{ number: number }>(sql);
  return { number, epoch: 0, sequence: 0, heardMs: 0, liveness: 'stopped' };
}

async function readSealed(
  transaction: Transaction,
  sql: string,
  key: string,
  what: string,
): Promise<Uint8Array> {
  const [row] = await transaction.query<Blob>(sql, [key]);
  if (!row) throw new Damaged(`${what} is missing`);
  return row.bytes;
}

export function readContentVersion(transaction: Transaction, id: string): Promise<Uint8Array> {
  const sql = 'SELECT bytes FROM store_editions WHERE id = $1';
  return readSealed(transaction, sql, id, 'the content that it was saved under');
}

/** The pages, then the log over them. A page that is newer than some changes is put right by those that follow. */
export async function readImage(transaction: Transaction, { name, ...row }: WorldRow): Promise<Image> {
  const what = `a part of the world ${name}`;
  const head = unsealJson<Head>(row.head, what);
  const metadataSql = 'SELECT bytes FROM store_legends WHERE world = $1';
  const legend = unsealJson<ImageMetadata>(await readSealed(transaction, metadataSql, name, what), what);
  const pages = await transaction.query<Blob>('SELECT bytes FROM store_pages WHERE world = $1', [name]);
  const changes = await transaction.query<Blob>(
    'SELECT bytes FROM store_changes WHERE world = $1 ORDER BY number',
    [name],
  );
  if (changes.length !== row.newest_change - row.oldest_change + 1) throw new Damaged(`${what} is missing`);

  const columns: Record<string, TypedArray> = {};
  const texts = new Map<number, string>();
  for (const column of savedColumns(legend.components))
    columns[column.name] = blankColumn(column.type, head.size);
  for (const { bytes } of [...pages, ...changes]) applyPacked(unseal(bytes, what), columns, texts);

  let things = 0;
  for (const has of columns['Thing.has']) things += has;
  if (things !== head.things && !lacksOnlyStripped({ head, legend, columns, texts }, things))
    throw new Damaged(`the world ${name} has ${things} of its ${head.things} things`);
  return { head, legend, columns, texts };
}

export async function readImageWithSleeping(transaction: Transaction, row: WorldRow): Promise<Image> {
  const image = await readImage(transaction, row);
  return { ...image, sleeping: await readSleeping(transaction, row.name, image.head.sleeping) };
}

/** Earlier versions let a game take `Thing` off a thing, which was then still counted, and still has its `Locate`. */
function lacksOnlyStripped({ head, legend, columns }: Image, things: number): boolean {
  const stripped = columns['Locate.has'].filter((has, row) => has > columns['Thing.has'][row]).length;
  return !legend.isSound && things < head.things && head.things <= things + stripped;
}

export async function namesIn(transaction: Transaction, world: string): Promise<Map<number, string>> {
  const sql = 'SELECT id, name FROM store_characters WHERE holder = $1 AND id IS NOT NULL';
  const rows = await transaction.query<{ id: number; name: string }>(sql, [world]);
  return new Map(rows.map(({ id, name }) => [id, name]));
}
