import pg from 'pg';
import { describeAddress } from '../address.ts';
import { BATCH_ROWS, type Connection, type Transaction, type Value } from './connection.ts';
import { withAdvice } from './postgres-advice.ts';

/** Apart, so that a save never queues behind the reads of a crowd that is logging in. */
const CONNECTIONS = { read: 2, write: 3 };
const CONNECT_MS = 5000;
/** After this a statement counts as unanswered, and its connection is dropped. */
const ANSWER_MS = 20_000;
/** A world that hangs in the middle of a save must not keep the lock that fencing it needs. */
const IDLE_MS = 5000;
/** Left to itself, the system first probes a quiet socket after two hours. */
const KEEP_ALIVE_MS = 5000;
/** The advisory lock's key. Any number will do, so long as every server uses the same. */
const TURN_LOCK = 0x7469636b;

const BEGIN = {
  read: 'BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY',
  write: `BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL idle_in_transaction_session_timeout = ${IDLE_MS};
    SELECT set_config('synchronous_commit', 'on', true) WHERE current_setting('synchronous_commit') = 'off'`,
};

const types = new pg.TypeOverrides();
// Ids and sums stay below 2^53.
types.setTypeParser(pg.types.builtins.INT8, Number);
types.setTypeParser(pg.types.builtins.NUMERIC, Number);

class PostgresTransaction implements Transaction {
  private cursors = 0;

  constructor(private readonly client: pg.PoolClient) {}

  async query<Row>(sql: string, params: readonly Value[] = []): Promise<Row[]> {
    return (await this.client.query(sql, [...params])).rows;
  }

  async *batches<Row>(sql: string): AsyncIterable<Row[]> {
    const cursor = `batches_${this.cursors++}`;
    await this.query(`DECLARE ${cursor} NO SCROLL CURSOR FOR ${sql}`);
    for (;;) {
      const rows = await this.query<Row>(`FETCH ${BATCH_ROWS} FROM ${cursor}`);
      if (rows.length === 0) return;
      yield rows;
    }
  }

  async nowMs(): Promise<number> {
    const [{ ms }] = await this.query<{ ms: number }>(
      'SELECT extract(epoch FROM clock_timestamp()) * 1000 AS ms',
    );
    return Math.round(ms);
  }

  async tableNames(): Promise<string[]> {
    const sql = 'SELECT tablename AS name FROM pg_tables WHERE schemaname = current_schema()';
    return (await this.query<{ name: string }>(sql)).map(({ name }) => name);
  }

  async takeTurn(): Promise<void> {
    await this.query(`SELECT pg_advisory_xact_lock(${TURN_LOCK})`);
  }
}

/** A broken connection fails its next statement, which is where that is dealt with. */
function ignore(): void {}

function poolOf(url: string, max: number): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    max,
    connectionTimeoutMillis: CONNECT_MS,
    query_timeout: ANSWER_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    application_name: 'tickwright',
    types,
  });
  return pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
}

export function openPostgres(url: string): Connection {
  const pools = { read: poolOf(url, CONNECTIONS.read), write: poolOf(url, CONNECTIONS.write) };
  return {
    name: describeAddress(url),
    isShared: true,
    async transaction(kind, work) {
      const client = await pools[kind].connect().catch((error) => Promise.reject(withAdvice(error)));
      try {
        await client.query(BEGIN[kind]);
        const result = await work(new PostgresTransaction(client));
        await client.query('COMMIT');
        client.release();
        return result;
      } catch (error) {
        // Dropping the connection rolls back, even if the server no longer answers.
        client.release(true);
        throw withAdvice(error);
      }
    },
    async close() {
      await Promise.all([pools.read.end(), pools.write.end()]);
    },
  };
}
