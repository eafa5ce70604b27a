import type { Database } from '../store/database.ts';
import { type Card, maySee, type Person } from './cards.ts';
import { bySeniority, type Charter, charterOnCard, rankIn, storedCharter } from './charter.ts';
import type { Change, Directory } from './directory.ts';
import { type Chat, encode, type News } from './news.ts';
import { SILENCE_MS } from './peers.ts';
import type { Player } from './player.ts';

/** A channel that has members in this world. Its other members are known by their cards. */
interface Room {
  charter: Charter;
  readonly players: Set<Player>;
  ownerMissingSinceMs?: number;
}

export function chatLine({ channel, from, text }: Chat): string {
  return `[${channel}] ${from}: ${text}`;
}

/** Each world seats and unseats only its own players, so no world is in charge of a channel. */
export class Channels {
  /** Both hold the same rooms. */
  private readonly byId = new Map<string, Room>();
  private readonly byOwner = new Map<string, Room>();

  constructor(
    private readonly directory: Directory,
    private readonly capacity: number,
    private readonly announce: (player: Player) => void,
  ) {}

  charterOf(player: Player): Charter | undefined {
    return this.roomOf(player)?.charter;
  }

  /** The owner's charter, with `stored` standing in only if nothing newer is known. */
  latest(owner: Person, stored?: Charter): Charter | undefined {
    const card = this.directory.cardOf(owner);
    return this.byOwner.get(owner.id)?.charter ?? (card ? charterOnCard(card) : stored);
  }

  members(charter: Charter): Card[] {
    return this.directory.seatedIn(charter.id).sort(bySeniority(charter));
  }

  seat(player: Player, charter: Charter, nowMs: number): void {
    this.vacate(player);
    const room = this.byId.get(charter.id) ?? { charter, players: new Set() };
    this.byId.set(charter.id, room);
    this.byOwner.set(charter.owner.id, room);
    room.players.add(player);
    player.seat = { channel: charter.id, sinceMs: nowMs };
    this.announce(player);
  }

  unseat(player: Player, ...lines: string[]): void {
    this.vacate(player);
    player.tell({ lines, channel: { members: [] } });
    this.announce(player);
  }

  /** Tells nobody. */
  vacate(player: Player): void {
    const room = this.roomOf(player);
    player.seat = undefined;
    player.shownMembers = '';
    if (room?.players.delete(player) && room.players.size === 0) this.forget(room);
  }

  /** To all here but the speaker and those who ignore them. */
  relay(channel: string, from: Person, text: string): void {
    const room = this.byId.get(channel);
    if (!room) return;
    const chat = { from: from.name, text, channel: room.charter.name };
    const bytes = encode({ chat, lines: [chatLine(chat)] });
    for (const player of room.players) {
      if (player.id !== from.id && !player.ignores(from)) player.send(bytes);
    }
  }

  viewOf(player: Player): News['channel'] {
    const charter = this.charterOf(player);
    return charter ? view(charter, this.members(charter), player) : { members: [] };
  }

  follow(changes: readonly Change[]): void {
    const touched = new Set<string | undefined>();
    for (const { card, before, kind } of changes) {
      touched.add(card.seat?.channel).add(before?.seat?.channel);
      const owned = this.byOwner.get(card.id);
      if (!owned) continue;
      touched.add(owned.charter.id);
      if (kind === 'updated') this.amend(owned, charterOnCard(card));
      else if (kind === 'left' && card.guest) this.close(owned);
    }
    for (const channel of touched) this.refresh(channel);
  }

  /** Reads one absent owner's charter from the store again, or every one's, in case a change went unheard. */
  async reread(database: Database, owner?: string): Promise<void> {
    for (const room of owner === undefined ? [...this.byOwner.values()] : [this.byOwner.get(owner)]) {
      if (!room) continue;
      const { charter } = room;
      if (charter.owner.guest || this.directory.cardOf(charter.owner)) continue;
      const stored = await storedCharter(database, charter.owner);
      if (room.charter !== charter) continue;
      this.amend(room, stored);
      this.refresh(charter.id);
    }
  }

  /** A guest's channel outlasts an outage, but not the death of the guest's world. */
  closeAbandoned(nowMs: number, reachable: boolean): void {
    for (const room of this.byId.values()) {
      const { owner } = room.charter;
      const missing = reachable && owner.guest && !this.directory.cardOf(owner);
      room.ownerMissingSinceMs = missing ? (room.ownerMissingSinceMs ?? nowMs) : undefined;
      if (nowMs - (room.ownerMissingSinceMs ?? nowMs) >= SILENCE_MS) this.close(room);
    }
  }

  private roomOf(player: Player): Room | undefined {
    return player.seat && this.byId.get(player.seat.channel);
  }

  private amend(room: Room, charter: Charter | undefined): void {
    if (charter?.id === room.charter.id) room.charter = charter;
    else this.close(room);
  }

  private close(room: Room): void {
    this.forget(room);
    for (const player of room.players) this.unseat(player, `The channel ${room.charter.name} has closed.`);
    room.players.clear();
  }

  private forget(room: Room): void {
    if (this.byId.get(room.charter.id) !== room) return;
    this.byId.delete(room.charter.id);
    this.byOwner.delete(room.charter.owner.id);
  }

  private refresh(channel: string | undefined): void {
    const room = this.byId.get(channel ?? '');
    if (!room) return;
    const members = this.members(room.charter);
    const surplus = new Set(members.splice(this.capacity).map((card) => card.id));
    const displaced = [...room.players].find((player) => surplus.has(player.id));
    // Unseating is a change in its turn, and so comes back here.
    if (displaced)
      this.unseat(displaced, `${room.charter.name} is full, and your place went to someone else.`);
    else showMembers(room, members);
  }
}

function showsWorld(viewer: Player, card: Card): boolean {
  return card.id === viewer.id || maySee(viewer, card);
}

function view(charter: Charter, members: readonly Card[], viewer: Player): News['channel'] {
  return {
    name: charter.name,
    owner: charter.owner.name,
    members: members.map((card) => ({
      name: card.name,
      world: showsWorld(viewer, card) ? card.world : undefined,
      rank: rankIn(charter, card),
    })),
  };
}

/** Only to players whose view changed. Those with the same view share its bytes. */
function showMembers({ charter, players }: Room, members: readonly Card[]): void {
  const common = JSON.stringify([charter.name, members.map((card) => [card.name, rankIn(charter, card)])]);
  const encoded = new Map<string, Uint8Array>();
  for (const player of players) {
    const worlds = members.map((card) => (showsWorld(player, card) ? card.world : '')).join();
    if (player.shownMembers === common + worlds) continue;
    player.shownMembers = common + worlds;
    const bytes = encoded.get(worlds) ?? encode({ channel: view(charter, members, player) });
    encoded.set(worlds, bytes);
    player.send(bytes);
  }
}
