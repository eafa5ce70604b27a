import { repairStore } from '../repair/repair-store.ts';
import type { Store, StoredWorld } from '../store.ts';
import { claim, fence, offlineEditions, offlineOutside, release, rewrite } from './characters.ts';
import type { Connection, Session } from './connection.ts';
import { findWorld, namesIn, readEdition, readImage, statusOf } from './read-world.ts';
import { holdLease, takeOver, writeSave } from './write-world.ts';

/** The store on a connection whose tables are there, working on the thread that calls it. */
export function storeOn(connection: Connection): Store {
  const { isShared } = connection;
  const read = <Result>(work: (session: Session) => Promise<Result>): Promise<Result> =>
    connection.transaction('read', work);
  const write = <Result>(work: (session: Session) => Promise<Result>): Promise<Result> =>
    connection.transaction('write', work);

  return {
    database: {
      query: (sql, params) =>
        (/^\s*SELECT/i.test(sql) ? read : write)((session) => session.query(sql, params)),
      transaction: (statements) =>
        write(async (session) => {
          for (const { sql, params } of statements) await session.query(sql, params);
        }),
    },
    statusOf: (world) =>
      read(async (session) => statusOf(session, await findWorld(session, world), isShared)),
    readWorld: (world) =>
      read(async (session): Promise<StoredWorld> => {
        const row = await findWorld(session, world);
        const [status, names] = [await statusOf(session, row, isShared), await namesIn(session, world)];
        return { ...status, names, edition: row?.edition, image: row && (await readImage(session, row)) };
      }),
    readEdition: (id) => read((session) => readEdition(session, id)),
    takeOver: (world, found, leaseMs, save) =>
      write((session) => takeOver(session, world, found, leaseMs, save)),
    save: (lease, save) => write((session) => writeSave(session, lease, save)),
    heartbeat: (lease, url, players) =>
      write(async (session) => {
        const { name, heard_ms: nowMs } = await holdLease(session, lease);
        await session.query('UPDATE store_worlds SET url = $2, players = $3 WHERE name = $1', [
          name,
          url,
          players,
        ]);
        return session.query(
          `SELECT name, url, players FROM store_worlds
           WHERE name = $1 OR ($3 = 1 AND url <> '' AND lease_ms > 0 AND heard_ms + lease_ms >= $2) ORDER BY name`,
          [name, nowMs, Number(isShared)],
        );
      }),
    giveUp: ({ world, epoch }) =>
      write(async (session) => {
        await session.query('UPDATE store_worlds SET lease_ms = 0 WHERE name = $1 AND epoch = $2', [
          world,
          epoch,
        ]);
      }),
    claim: (lease, name) => write((session) => claim(session, lease, name, isShared)),
    release: (lease, name) => write((session) => release(session, lease, name)),
    fence: (world) => write((session) => fence(session, world, isShared)),
    offlineEditions: () => read(offlineEditions),
    offlineOutside: (editions, afterName) => read((session) => offlineOutside(session, editions, afterName)),
    rewrite: (lease, rewrites) => write((session) => rewrite(session, lease, rewrites)),
    repair: () => repairStore(connection),
    close: () => connection.close(),
  };
}
