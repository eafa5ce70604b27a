import type { SavedCharacter } from '../../../game/characters/saved.ts';
import { Failure } from '../../../problems/failure.ts';
import type { HistoryEntry } from '../../../protocol/item-history.ts';
import { foldName } from '../../../protocol/names.ts';
import { findPlayer } from '../../../store/player-lists.ts';
import type { Context } from '../../context.ts';
import { SavedThings } from './saved-things.ts';
import type { ThingDetail } from './types.ts';

/** Reading a character who is in another world takes that world's whole save, and the console asks again and again. */
const REUSED_MS = 5000;

function lastSeen({ to, world, name }: HistoryEntry): string {
  if (to.kind === 'nowhere') return `It was ${name}, and was used up in the world ${world}.`;
  if (to.kind === 'parcel')
    return `It is ${name}, and was last seen going into a parcel${to.player ? ` for ${to.player}` : ''}. It cannot be changed or taken until it arrives.`;
  return `It is ${name}, and was last seen in the world ${world}${to.player ? `, with ${to.player}` : ''}.`;
}

/** Finds a thing that is not in this world, by asking the item history who had it last. */
export class AbsentThings {
  private last: { key: string; atMs: number; character: Promise<SavedCharacter | undefined> } | undefined;

  constructor(private readonly context: Context) {}

  /** It rejects with a `Failure` that says what is known, if no character has the thing. */
  async find(id: number): Promise<ThingDetail> {
    const { detail, entry } = await this.trace(id);
    if (detail) return detail;
    throw new Failure(`Nothing in this world has the id ${id}. ${entry ? lastSeen(entry) : ''}`.trim());
  }

  /** A sentence to add to a refused edit, or ''. `asked` is the player in whose pack the admin looked. */
  async whereabouts(id: number, asked = ''): Promise<string> {
    const { detail, entry } = await this.trace(id);
    if (!detail?.savedWith) return entry ? lastSeen(entry) : '';
    if (foldName(detail.savedWith) === foldName(asked.trim())) return '';
    return `It is with ${detail.savedWith}, who is not here. You can take it from them, and send it to another player.`;
  }

  private async trace(id: number): Promise<{ detail?: ThingDetail; entry?: HistoryEntry }> {
    const { persistence, runner } = this.context;
    const [entry] = (await persistence.history.search({ thing: id, limit: 1 })).entries;
    // If only some units of a stack changed hands, the stack is still with the giver.
    for (const owner of new Set([entry?.to.player, entry?.from.player])) {
      const character = owner === undefined ? undefined : await this.characterOf(foldName(owner));
      const detail = character && new SavedThings(runner.game.world, character).detailOf(id);
      if (detail) return { detail: { ...detail, savedWith: owner } };
    }
    return { entry };
  }

  private async characterOf(key: string): Promise<SavedCharacter | undefined> {
    const { database, persistence, runner, clock } = this.context;
    if (runner.game.world.players.named(key)) return undefined;
    if (!(await findPlayer(database, key))?.holder) return persistence.readCharacter(key);
    if (this.last?.key !== key || clock.now() - this.last.atMs >= REUSED_MS)
      this.last = { key, atMs: clock.now(), character: persistence.readCharacter(key) };
    return this.last.character;
  }
}
