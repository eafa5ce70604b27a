import { Failure } from '../../problems/failure.ts';
import { describeAddress, kindOf } from '../address.ts';
import { asFailure } from '../errors.ts';
import type { Connection } from './connection.ts';
import { Sqlite, type SqliteOptions } from './sqlite.ts';
import { openForReading, openForServing } from './sqlite-file.ts';
import { checkFormat, ensureTables } from './tables.ts';

/** With no look at its tables. `pg` is slow to load, so only those who use it do. */
export async function connectBare(address: string, purpose: 'read' | 'serve'): Promise<Connection> {
  const kind = kindOf(address);
  if (kind === 'postgres') return (await import('./postgres.ts')).openPostgres(address);
  if (kind === 'file') return purpose === 'read' ? openForReading(address) : openForServing(address);
  if (purpose === 'read') throw new Failure('A store in memory can be reached only by its own server.');
  return new Sqlite();
}

/** To `read` never writes, and works beside a running server. To `serve` makes the store if it is not there. */
export async function connect(address: string, purpose: 'read' | 'serve'): Promise<Connection> {
  let opened: Connection | undefined;
  try {
    const connection = await connectBare(address, purpose);
    opened = connection;
    if (await connection.transaction('read', (transaction) => checkFormat(transaction, connection)))
      return connection;
    if (purpose === 'read') throw new Failure(`No world has been stored in ${connection.name}.`);
    await connection.transaction('write', (transaction) => ensureTables(transaction, connection));
    return connection;
  } catch (error) {
    await opened?.close();
    throw asFailure(error, `The store ${describeAddress(address)} cannot be opened`);
  }
}

/** For a simulation: `storeOn` this outlives any number of crashed worlds, and `audit` can read it between them. */
export async function connectInMemory(
  options: Pick<SqliteOptions, 'now' | 'isShared'> = {},
): Promise<Connection> {
  const connection = new Sqlite(options);
  await connection.transaction('write', (transaction) => ensureTables(transaction, connection));
  return connection;
}

/** Opens a store to be read, beside any server, and closes it after. */
export async function reading<Result>(
  address: string,
  work: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const connection = await connect(address, 'read');
  try {
    return await work(connection);
  } catch (error) {
    throw asFailure(error, `The store ${connection.name} cannot be read`);
  } finally {
    await connection.close();
  }
}
