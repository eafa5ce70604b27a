import { Damaged } from '../errors.ts';
import { seal, unseal } from '../image/seal.ts';
import type { SaveBase } from '../store.ts';
import { insertRows, type Transaction } from './connection.ts';

/** `body` is always under its world's content version, and is written in that world's saves. */
export const sleepingInstancesTable = `CREATE TABLE IF NOT EXISTS store_instances (
    world TEXT NOT NULL, id BIGINT NOT NULL, body BYTEA NOT NULL, PRIMARY KEY (world, id))`;

export async function writeSleeping(
  transaction: Transaction,
  world: string,
  { instances }: SaveBase,
): Promise<void> {
  await insertRows(
    transaction,
    'store_instances (world, id, body)',
    instances.flatMap(({ id, packed }) => (packed ? [[world, id, seal(packed)]] : [])),
    'ON CONFLICT (world, id) DO UPDATE SET body = excluded.body',
  );
  for (const { id } of instances.filter(({ packed }) => !packed))
    await transaction.query('DELETE FROM store_instances WHERE world = $1 AND id = $2', [world, id]);
}

/** `count` is how many the world's head says that it has. A format-1 store has none, and no table. */
export async function readSleeping(transaction: Transaction, world: string, count = 0): Promise<string[]> {
  if (count === 0) return [];
  const sql = 'SELECT body FROM store_instances WHERE world = $1 ORDER BY id';
  const rows = await transaction.query<{ body: Uint8Array }>(sql, [world]);
  if (rows.length !== count)
    throw new Damaged(`the world ${world} has ${rows.length} of its ${count} sleeping instances`);
  return rows.map(({ body }) => unseal(body, `a sleeping instance of the world ${world}`).toString());
}
