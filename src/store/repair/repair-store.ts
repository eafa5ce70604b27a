import type { SavedCharacter } from '../../game/characters/saved.ts';
import { ImageTree } from '../../game/image/image-tree.ts';
import { Tally } from '../../game/reconcile/report.ts';
import { type Bookings, book } from '../../game/reconcile/upgrade.ts';
import { counted } from '../../problems/counted.ts';
import { terminalSafe } from '../../problems/format-problem.ts';
import { bodyOf, bookThings, unsealBody } from '../bodies.ts';
import { unsealContentVersion } from '../content-version-text.ts';
import { Damaged } from '../errors.ts';
import { discard } from '../image/columns.ts';
import { seal } from '../image/seal.ts';
import { allParcels, unsealParcel } from '../parcels/parcel-rows.ts';
import { type Connection, insertRows, type Transaction } from '../sql/connection.ts';
import { namesIn, readContentVersion, readImage, type WorldRow } from '../sql/read-world.ts';
import { enterInLedger } from '../sql/write-world.ts';
import { repairCharacter, type SavedUnder } from './repair-character.ts';

/** The ledger's rows under this name, which no world can have, hold the units that were found unaccounted for. */
const UNACCOUNTED = '(unaccounted)';
/** And these hold the units that repairs of offline characters took out or put in. */
const REPAIRED = '(repaired)';

interface CharacterRow {
  readonly name: string;
  readonly body: Uint8Array;
  readonly edition: string;
  readonly revision: number;
}

interface Mended {
  readonly name: string;
  readonly revision: number;
  readonly body: string;
  readonly bookings: Bookings;
}

/** Finds the damage that lies outside a world's image, at one moment, and then writes its repairs. */
class StoreRepair {
  private readonly repairs = new Tally();
  /** Units found, less those that the ledger expects. */
  private readonly surplus: Bookings = new Map();
  private readonly unaccounted: Bookings = new Map();
  private readonly mended: Mended[] = [];
  /** Accounts whose character a world is said to hold, and does not. */
  private readonly bodiless: [name: string, id: number][] = [];
  private readonly contentVersions = new Map<string, SavedUnder>();

  get lines(): string[] {
    const balances = [...this.surplus].map(([key, units]) => {
      const gap = `${counted(Math.abs(units), 'unit')} ${units > 0 ? 'more' : 'fewer'}`;
      return terminalSafe(`${key} has ${gap} than the ledger knew of. The ledger now agrees.`);
    });
    return [...this.repairs.lines, ...balances];
  }

  async survey(transaction: Transaction): Promise<void> {
    for (const world of await transaction.query<WorldRow>('SELECT * FROM store_worlds'))
      await this.surveyWorld(transaction, world);
    const offline = 'SELECT name, body, edition, revision FROM store_characters WHERE body IS NOT NULL';
    for (const { id } of await transaction.query<{ id: string }>('SELECT id FROM store_editions')) {
      const { components, records } = unsealContentVersion(await readContentVersion(transaction, id));
      this.contentVersions.set(id, { components, records: new Map(records.map((each) => [each.key, each])) });
    }
    for await (const rows of transaction.batches<CharacterRow>(offline))
      for (const row of rows) this.surveyCharacter(row);
    for await (const row of allParcels(transaction)) bookThings(this.surplus, unsealParcel(row), 1);
    type Entry = { world: string; record: string; units: number };
    for (const { world, record, units } of await transaction.query<Entry>('SELECT * FROM store_ledger')) {
      book(this.surplus, record, -units);
      if (world === UNACCOUNTED) this.unaccounted.set(record, units);
    }
  }

  /** Two worlds that start together find the same, so each write is one that can safely be made twice. */
  async write(transaction: Transaction): Promise<void> {
    await insertRows(
      transaction,
      'store_ledger (world, record, units)',
      [...this.surplus].map(([key, units]) => [UNACCOUNTED, key, (this.unaccounted.get(key) ?? 0) + units]),
      'ON CONFLICT (world, record) DO UPDATE SET units = excluded.units',
    );
    for (const { name, revision, body, bookings } of this.mended) {
      const written = await transaction.query(
        `UPDATE store_characters SET body = $2, revision = revision + 1
         WHERE name = $1 AND revision = $3 RETURNING name`,
        [name, seal(body), revision],
      );
      if (written.length > 0) await enterInLedger(transaction, REPAIRED, [...bookings]);
    }
    for (const account of this.bodiless)
      await transaction.query(
        'UPDATE store_characters SET holder = NULL, id = NULL WHERE name = $1 AND id = $2',
        account,
      );
  }

  private async surveyWorld(transaction: Transaction, world: WorldRow): Promise<void> {
    const tree = new ImageTree(await readImage(transaction, world));
    const unseen = await namesIn(transaction, world.name);
    for (const row of tree.rows) {
      book(this.surplus, tree.keyOf(row) ?? '', tree.saved.Thing.amount[row]);
      unseen.delete(tree.idOf(row));
    }
    discard(tree.image);
    for (const [id, name] of unseen) {
      this.bodiless.push([name, id]);
      this.repairs.count(`the character of ${name} was destroyed, so that account gets a new one.`);
    }
  }

  private surveyCharacter(row: CharacterRow): void {
    const saved = unsealBody(row);
    const character: SavedCharacter = JSON.parse(saved);
    const bookings: Bookings = new Map();
    bookThings(this.surplus, character, 1);
    bookThings(bookings, character, -1);
    const under = this.contentVersions.get(row.edition);
    if (!under) throw new Damaged(`the content that ${row.name} was saved under is missing`);
    repairCharacter(character, under, this.repairs);
    bookThings(bookings, character, 1);
    const body = bodyOf(character);
    if (body !== saved) this.mended.push({ name: row.name, revision: row.revision, body, bookings });
  }
}

/** Mends offline characters, frees accounts that have lost theirs, and balances the ledger. It says what it did. */
export async function repairStore(connection: Connection): Promise<string[]> {
  const repair = new StoreRepair();
  try {
    await connection.transaction('read', (transaction) => repair.survey(transaction));
  } catch (error) {
    // One unreadable character must not keep everyone else out, and without it the ledger cannot be balanced.
    if (error instanceof Damaged)
      return [`Offline characters and the ledger were not checked. ${error.message}`];
    throw error;
  }
  const { lines } = repair;
  if (lines.length > 0) await connection.transaction('write', (transaction) => repair.write(transaction));
  return lines;
}
