import { searchHistory } from '../history/search.ts';
import { pruneHistory } from '../history/write-history.ts';
import { claimKey, releaseKey } from '../parcels/key-rows.ts';
import { parcelsOutside, readParcels, updateParcels, waitingParcels } from '../parcels/parcel-rows.ts';
import { repairStore } from '../repair/repair-store.ts';
import type { Store, StoredWorld } from '../store.ts';
import { claim, fence, offlineContentVersions, offlineOutside, release, rewrite } from './characters.ts';
import type { Connection, Transaction } from './connection.ts';
import { readCharacter } from './read-character.ts';
import { findWorld, namesIn, readContentVersion, readImageWithSleeping, statusOf } from './read-world.ts';
import { enterInLedger, holdLease, takeOver, writeSave } from './write-world.ts';

/** The store on a connection whose tables are there, working on the thread that calls it. */
export function storeOn(connection: Connection): Store {
  const { isShared } = connection;
  const read = <Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> =>
    connection.transaction('read', work);
  const write = <Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> =>
    connection.transaction('write', work);

  return {
    database: {
      query: (sql, params) =>
        (/^\s*SELECT/i.test(sql) ? read : write)((transaction) => transaction.query(sql, params)),
      transaction: (statements) =>
        write(async (transaction) => {
          for (const { sql, params } of statements) await transaction.query(sql, params);
        }),
    },
    statusOf: (world) =>
      read(async (transaction) => statusOf(transaction, await findWorld(transaction, world), isShared)),
    readWorld: (world) =>
      read(async (transaction): Promise<StoredWorld> => {
        const row = await findWorld(transaction, world);
        const [status, names] = [
          await statusOf(transaction, row, isShared),
          await namesIn(transaction, world),
        ];
        return {
          ...status,
          names,
          edition: row?.edition,
          image: row && (await readImageWithSleeping(transaction, row)),
        };
      }),
    readContentVersion: (id) => read((transaction) => readContentVersion(transaction, id)),
    takeOver: (world, found, leaseMs, save) =>
      write((transaction) => takeOver(transaction, world, found, leaseMs, save, isShared)),
    save: (lease, save) => write((transaction) => writeSave(transaction, lease, save)),
    heartbeat: (lease, url, players) =>
      write(async (transaction) => {
        const { name, heard_ms: nowMs } = await holdLease(transaction, lease);
        await transaction.query('UPDATE store_worlds SET url = $2, players = $3 WHERE name = $1', [
          name,
          url,
          players,
        ]);
        return transaction.query(
          `SELECT name, url, players FROM store_worlds
           WHERE name = $1 OR ($3 = 1 AND url <> '' AND lease_ms > 0 AND heard_ms + lease_ms >= $2) ORDER BY name`,
          [name, nowMs, Number(isShared)],
        );
      }),
    giveUp: ({ world, epoch }) =>
      write(async (transaction) => {
        await transaction.query('UPDATE store_worlds SET lease_ms = 0 WHERE name = $1 AND epoch = $2', [
          world,
          epoch,
        ]);
      }),
    claim: (lease, name) => write((transaction) => claim(transaction, lease, name, isShared)),
    readCharacter: (name) => read((transaction) => readCharacter(transaction, name)),
    release: (lease, name) => write((transaction) => release(transaction, lease, name)),
    fence: (world) => write((transaction) => fence(transaction, world, isShared)),
    offlineContentVersions: () => read(offlineContentVersions),
    offlineOutside: (editions, afterName) =>
      read((transaction) => offlineOutside(transaction, editions, afterName)),
    rewrite: (lease, rewrites) => write((transaction) => rewrite(transaction, lease, rewrites)),
    waitingParcels: (world) => read((transaction) => waitingParcels(transaction, world)),
    readParcels: (ids) => read((transaction) => readParcels(transaction, ids)),
    parcelsOutside: (edition, afterId) =>
      read((transaction) => parcelsOutside(transaction, edition, afterId)),
    rewriteParcels: (lease, edition, rewrites) =>
      write(async (transaction) => {
        await holdLease(transaction, lease);
        await enterInLedger(transaction, lease.world, [
          ...(await updateParcels(transaction, edition, rewrites)),
        ]);
      }),
    claimKey: (lease, key) =>
      write(async (transaction) => {
        await holdLease(transaction, lease);
        return claimKey(transaction, lease.world, key, isShared);
      }),
    releaseKey: (lease, key) =>
      write(async (transaction) => {
        await holdLease(transaction, lease);
        await releaseKey(transaction, lease.world, key);
      }),
    searchHistory: (request) => read((transaction) => searchHistory(transaction, request)),
    pruneHistory: (keptMs) => write((transaction) => pruneHistory(transaction, keptMs)),
    repair: () => repairStore(connection),
    close: () => connection.close(),
  };
}
