import pg from 'pg';

/** From pg_stat_statements, which counts at once. The table statistics can be ten seconds late. */
const COUNTERS = `SELECT
  sum(calls) FILTER (WHERE query = 'COMMIT') AS "transactions",
  sum(calls) AS "statements",
  sum(rows) FILTER (WHERE query ~ '^(INSERT|UPDATE|DELETE)') AS "rows written",
  sum(rows) FILTER (WHERE query ~ '^SELECT.*FROM') AS "rows read",
  pg_current_wal_insert_lsn() - '0/0' AS "WAL bytes"
  FROM pg_stat_statements`;

export async function watchDatabase(url) {
  const client = new pg.Client(url);
  await client.connect();
  const rowOf = async (sql) => (await client.query(sql)).rows[0];
  await client.query('CREATE EXTENSION pg_stat_statements');
  return {
    version: (await rowOf('SHOW server_version')).server_version.split(' ')[0],
    /** What the database did in each second of `work`. */
    async during(work) {
      const [before, startMs] = [await rowOf(COUNTERS), performance.now()];
      await work();
      const [after, seconds] = [await rowOf(COUNTERS), (performance.now() - startMs) / 1000];
      const rateOf = (name) => Number(((after[name] - before[name]) / seconds).toPrecision(3));
      return Object.fromEntries(Object.keys(after).map((name) => [name, rateOf(name)]));
    },
    characterBytes: async () =>
      (await rowOf('SELECT round(avg(length(body))) AS bytes FROM store_characters')).bytes,
    close: () => client.end(),
  };
}
