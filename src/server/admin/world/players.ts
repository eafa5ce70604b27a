import { type SavedCharacter, saveThing } from '../../../game/characters/saved.ts';
import { describeTake } from '../../../game/edits/take.ts';
import { Failure } from '../../../problems/failure.ts';
import { quoted } from '../../../problems/problems.ts';
import { foldName } from '../../../protocol/names.ts';
import { findPlayer, listPlayers, parcelsFor, type StoredPlayer } from '../../../store/player-lists.ts';
import { locationOf, treeOf } from '../../../world/containment/tree.ts';
import type { CoreWorld } from '../../../world/world.ts';
import { FOREVER_MS, rolesOf } from '../../accounts/sanctions.ts';
import type { Context } from '../../context.ts';
import type { Session } from '../../sessions/session.ts';
import type { Sessions } from '../../sessions/sessions.ts';
import { AbsentThings } from './absent-things.ts';
import { USUAL_ROWS } from './paging.ts';
import { SavedThings } from './saved-things.ts';
import type { Asked, CharacterDetail, Page, PlayerRow, Sanction, WaitingParcel } from './types.ts';

export function nobodyCalled(name: string): Failure {
  return new Failure(`There is no account called ${quoted(name)}, and no guest of that name in this world.`);
}

/** Shows the players of every world, and those who are offline. Guests are known only to their own world. */
export class PlayerViews {
  readonly absentThings: AbsentThings;

  constructor(
    private readonly context: Context,
    private readonly sessions: Sessions,
  ) {
    this.absentThings = new AbsentThings(context);
  }

  private get world(): CoreWorld {
    return this.context.runner.game.world;
  }

  /** Guests, and then accounts, each in order of name. */
  async list(asked: Asked<'players/list'>): Promise<Page<PlayerRow>> {
    const { offset = 0, limit = USUAL_ROWS, online } = asked;
    const text = foldName(asked.text?.trim() ?? '');
    const guests = this.sessions
      .all()
      .filter(({ isGuest, key }) => isGuest && online !== false && key.includes(text));
    const shown = guests.sort((one, other) => (one.key < other.key ? -1 : 1)).slice(offset, offset + limit);
    const { players, total } = await listPlayers(this.context.database, {
      text,
      online,
      offset: Math.max(0, offset - guests.length),
      limit: limit - shown.length,
    });
    const rows = [
      ...shown.map((guest) => this.guestRow(guest)),
      ...players.map((each) => this.accountRow(each)),
    ];
    return { rows, total: guests.length + total };
  }

  async character(name: string): Promise<CharacterDetail> {
    const key = foldName(name.trim());
    const session = this.sessions.named(key);
    const stored = session?.isGuest ? undefined : await findPlayer(this.context.database, key);
    const row = stored ? this.accountRow(stored) : session && this.guestRow(session);
    if (!row) throw nobodyCalled(name);
    const parcels = stored ? await this.parcelsFor(key) : [];
    const address = session?.connection?.address ?? null;
    const character = await this.characterOf(key);
    if (!character) return { ...row, address, parcels, at: null, components: {}, pack: [], vaults: [] };

    const { components } = character.things[0];
    const [things, id] = [new SavedThings(this.world, character), Number(components.Thing.id)];
    const at = {
      location: character.location,
      x: Number(components.Locate.x),
      y: Number(components.Locate.y),
    };
    return { ...row, address, parcels, at, components, pack: things.inside(id), vaults: things.vaultsOf(id) };
  }

  private async characterOf(key: string): Promise<SavedCharacter | undefined> {
    const { world } = this;
    const player = world.players.named(key);
    if (!player) return this.context.persistence.readCharacter(key);
    const things = treeOf(world, player.entity).map((thing) => saveThing(world, thing));
    return { location: locationOf(world, player.entity).archetype.key, things, retired: [] };
  }

  private async parcelsFor(key: string): Promise<WaitingParcel[]> {
    return (await parcelsFor(this.context.database, key)).map(({ parcel, sentMs }) => ({
      id: parcel.id,
      from: parcel.from,
      sentMs,
      note: parcel.take ? `An admin takes ${describeTake(parcel.take)}.` : parcel.name,
      things: new SavedThings(this.world, parcel).inside(0),
    }));
  }

  private guestRow({ name, mutedUntilMs }: Session): PlayerRow {
    const [world, id, muted] = [this.context.worldName, this.idOf(name), this.sanction(mutedUntilMs)];
    return { name, guest: true, world, id, roles: [], banned: null, muted, leftMs: 0 };
  }

  private accountRow(player: StoredPlayer): PlayerRow {
    return {
      name: player.name,
      guest: false,
      world: player.holder,
      id: this.idOf(player.name),
      roles: rolesOf(player),
      banned: this.sanction(player.banned_until_ms, player.ban_note),
      muted: this.sanction(player.muted_until_ms),
      leftMs: player.left_ms ?? 0,
    };
  }

  private idOf(name: string): number {
    const player = this.world.players.named(name);
    return player ? this.world.components.Thing.id[player.entity] : 0;
  }

  private sanction(untilMs: number, note = ''): Sanction | null {
    return untilMs > this.context.clock.date() ? { untilMs, forGood: untilMs >= FOREVER_MS, note } : null;
  }
}
