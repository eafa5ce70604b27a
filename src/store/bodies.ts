import type { SavedCharacter, SavedTrees } from '../game/characters/saved.ts';
import { type Bookings, book } from '../game/reconcile/upgrade.ts';
import { Damaged } from './errors.ts';
import { unseal } from './image/seal.ts';
import type { Leaver } from './store.ts';

/** JSON would write an infinity as null. */
export function bodyOf(saved: SavedTrees): string {
  const json = JSON.stringify(saved);
  if (!json.includes(':null')) return json;
  return JSON.stringify(saved, (_key, value) =>
    typeof value === 'number' && !Number.isFinite(value) ? `${value}` : value,
  );
}

export function unsealBody({ name, body }: { name: string; body: Uint8Array }): string {
  return unseal(body, `the character ${name}`).toString();
}

/** Characters taken out of an image are known by id, as a game may have changed the names that they show. */
export function leaversOf(
  characters: readonly SavedCharacter[],
  names: ReadonlyMap<number, string>,
): Leaver[] {
  return characters.map((character) => {
    const { id } = character.things[0].components.Thing;
    const name = names.get(Number(id));
    if (name === undefined) throw new Damaged(`the character with id ${id} belongs to nobody`);
    return { name, body: bodyOf(character) };
  });
}

export function bookThings(bookings: Bookings, { things }: SavedTrees, sign: 1 | -1): void {
  for (const { components } of things)
    book(bookings, String(components.Thing.archetype), sign * Number(components.Thing.amount));
}
