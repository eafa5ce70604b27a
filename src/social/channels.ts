import type { Database } from '../store/database.ts';
import { loadBanned } from '../store/social-tables.ts';
import type { Card, Person } from './cards.ts';
import { bySeniority, type Charter, charterOnCard, storedCharter } from './charter.ts';
import type { Change, Directory } from './directory.ts';
import { channelView, showMembers } from './member-lists.ts';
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
    player.tell({ lines, channel: { members: [] } }, lines.length > 0);
    this.announce(player);
  }

  expel(player: Player, channel: string): void {
    const charter = this.charterOf(player);
    if (charter?.id === channel) this.unseat(player, `You are kicked from ${charter.name} for an hour.`);
  }

  /** For a player who has left the world, perhaps by a lost socket or a restart, and will wonder on their return. */
  logOut(player: Player): void {
    const charter = this.charterOf(player);
    if (!charter) return;
    this.vacate(player);
    const line = `You are out of the channel ${charter.name}, as you left the world.`;
    player.tell({ lines: [line], channel: { members: [] } });
  }

  /** Tells nobody. */
  private vacate(player: Player): void {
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
    return charter ? channelView(charter, this.members(charter), player) : { members: [] };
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

  /** For when the owner's card cannot bring a change, because they are offline. */
  async reread(database: Database, owner: string): Promise<void> {
    const room = this.byOwner.get(owner);
    if (!room || this.directory.cardOf(room.charter.owner)) return;
    const { charter } = room;
    const stored = await storedCharter(database, charter.owner);
    if (room.charter !== charter) return;
    this.amend(room, stored);
    this.refresh(charter.id);
  }

  /** Finds in the store the changes and kicks that went unheard. */
  async catchUp(database: Database, nowMs: number): Promise<void> {
    for (const { charter, players } of [...this.byId.values()]) {
      if (charter.owner.guest) continue;
      await this.reread(database, charter.owner.id);
      const banned = await loadBanned(database, charter.id, nowMs);
      for (const player of players) if (banned.includes(player.id)) this.expel(player, charter.id);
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
    else showMembers(room.charter, members, room.players);
  }
}
