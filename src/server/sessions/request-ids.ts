import type { SavedCharacter } from '../../game/characters/saved.ts';

/** Half of those that a u32 holds. Counting by ones never gets here. */
const HIGHEST_KEPT = 2 ** 31;

/**
 * Request ids must rise, and the last is saved with the character. So one wrong id, such as -1 or the time, would leave
 * them unable to act for good. Only a client that awaits no reply may be given this.
 */
export function withIdsToSpare(character: SavedCharacter): SavedCharacter {
  const [body, ...belongings] = character.things;
  const { Player } = body.components;
  if (Number(Player.lastRequest) <= HIGHEST_KEPT) return character;
  const components = { ...body.components, Player: { ...Player, lastRequest: 0, unfinished: 0 } };
  return { ...character, things: [{ ...body, components }, ...belongings] };
}
