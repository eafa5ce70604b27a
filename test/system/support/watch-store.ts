import { setTimeout as delay } from 'node:timers/promises';
import { type Audit, audit } from '../../../src/store/audit.ts';
import { connect } from '../../../src/store/sql/connect.ts';

/** Audits look at moments. This sees every commit: a character may enter a world's save only from being free and claimed there. */
const NOTE_SEIZURES = [
  'CREATE TABLE seizures (name TEXT, taken_from TEXT, taken_by TEXT)',
  `CREATE FUNCTION note_seizure() RETURNS trigger LANGUAGE plpgsql AS
   'BEGIN INSERT INTO seizures VALUES (NEW.name, OLD.holder, NEW.holder); RETURN NULL; END'`,
  `CREATE TRIGGER seizure AFTER UPDATE ON store_characters FOR EACH ROW
   WHEN (NEW.holder <> OLD.holder OR (NEW.id IS NOT NULL AND OLD.holder IS NULL)) EXECUTE FUNCTION note_seizure()`,
];

/** Audits a PostgreSQL store over and over, until `finish` gives all that was found. */
export async function watchStore(url: string) {
  const connection = await connect(url, 'read');
  for (const sql of NOTE_SEIZURES) await connection.transaction('write', (session) => session.query(sql));
  const audits: Audit[] = [];
  let isWatching = true;

  async function watch() {
    while (isWatching) {
      // It fails while PostgreSQL is away.
      await audit(connection).then(
        (found) => audits.push(found),
        () => {},
      );
      await delay(100);
    }
  }
  const watching = watch();

  return {
    async finish() {
      isWatching = false;
      await watching;
      const seizures = await connection.transaction('read', (session) =>
        session.query('SELECT * FROM seizures'),
      );
      await connection.close();
      return { audits, seizures };
    },
  };
}
