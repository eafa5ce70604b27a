import type { Key } from '../../../content/archetype.ts';
import type { SavedThing, SavedTrees } from '../../../game/characters/saved.ts';
import { ImageTree } from '../../../game/image/image-tree.ts';
import type { HistoryEntry } from '../../../protocol/item-history.ts';
import { foldName } from '../../../protocol/names.ts';
import { unsealBody } from '../../../store/bodies.ts';
import { MOST_ENTRIES, searchHistory } from '../../../store/history/search.ts';
import { allParcels, unsealParcel } from '../../../store/parcels/parcel-rows.ts';
import type { Transaction } from '../../../store/sql/connection.ts';
import { readImageWithSleeping, type WorldRow } from '../../../store/sql/read-world.ts';

/** Units that the store has, less those that the history accounts for, by owner and record. */
class Surplus extends Map<string, number> {
  book(owner: string, record: Key, units: number): void {
    const key = `${owner} has ${record}`;
    this.set(key, (this.get(key) ?? 0) + units);
  }

  bookThings(owner: string, things: readonly SavedThing[]): void {
    const outOfPlay = new Set<unknown>();
    for (const { parent, components } of things) {
      const { Thing, Locate, Player } = components;
      if (Locate.outOfPlay || outOfPlay.has(parent)) outOfPlay.add(Thing.id);
      else if (!Player) this.book(owner, String(Thing.archetype), Number(Thing.amount));
    }
  }

  bookCharacter(things: readonly SavedThing[]): void {
    this.bookThings(foldName(String(things[0].components.Named.name)), things);
  }

  bookEntry({ record, amount, times = 1, from, to }: HistoryEntry): void {
    for (const [{ kind, player, parcel }, sign] of [
      [from, 1],
      [to, -1],
    ] as const) {
      if (kind === 'parcel') this.book(`the parcel ${parcel}`, record, sign * amount * times);
      else if (player !== undefined) this.book(foldName(player), record, sign * amount * times);
    }
  }
}

/** Adds up the whole history, and compares that with what each player and each parcel has in the store. */
export async function findUnaccounted(transaction: Transaction): Promise<string[]> {
  const surplus = new Surplus();
  for (const world of await transaction.query<WorldRow>('SELECT * FROM store_worlds')) {
    const tree = new ImageTree(await readImageWithSleeping(transaction, world));
    for (const body of tree.rows.filter((row) => tree.saved.Player.has[row] === 1))
      surplus.bookCharacter(tree.treeOf(body).map((row) => tree.read(row)));
  }
  const offline = await transaction.query<{ name: string; body: Uint8Array }>(
    'SELECT name, body FROM store_characters WHERE body IS NOT NULL',
  );
  for (const row of offline) surplus.bookCharacter((JSON.parse(unsealBody(row)) as SavedTrees).things);
  for await (const row of allParcels(transaction))
    surplus.bookThings(`the parcel ${row.id}`, unsealParcel(row).things);

  let before: string | undefined;
  do {
    const { entries, next } = await searchHistory(transaction, { limit: MOST_ENTRIES, before });
    for (const entry of entries) surplus.bookEntry(entry);
    before = next;
  } while (before);
  return [...surplus].flatMap(([what, units]) =>
    units === 0 ? [] : [`${what}: ${Math.abs(units)} ${units > 0 ? 'more' : 'fewer'} than the history says.`],
  );
}
