import type { Database } from '../../store/database.ts';
import { loadBanned } from '../../store/social-tables.ts';
import type { Words } from '../../world/text/sentences.ts';
import { usualWords } from '../../world/text/sentences.ts';
import type { Change, Directory } from '../directory.ts';
import { type Chat, encode, type News } from '../news.ts';
import { SILENCE_MS } from '../peers.ts';
import type { Player } from '../player.ts';
import type { Person, Presence } from '../presence.ts';
import { socialSentences } from '../sentences.ts';
import { bySeniority, type ChannelPolicy, policyInPresence, storedPolicy } from './channel-policy.ts';
import { channelView, showMembers } from './member-lists.ts';

/** A channel that has members in this world. Its other members are known by their presences. */
interface LocalChannel {
  policy: ChannelPolicy;
  readonly players: Set<Player>;
  ownerMissingSinceMs?: number;
}

export function chatLine(words: Words, { channel = '', from, text }: Chat): string {
  return socialSentences.chat(words, { channel, from, text });
}

/** Each world adds and removes only its own players, so no world is in charge of a channel. */
export class Channels {
  /** Both hold the same channels. */
  private readonly byId = new Map<string, LocalChannel>();
  private readonly byOwner = new Map<string, LocalChannel>();

  constructor(
    private readonly directory: Directory,
    private readonly capacity: number,
    private readonly announce: (player: Player) => void,
    private readonly words = usualWords,
  ) {}

  policyOf(player: Player): ChannelPolicy | undefined {
    return this.localChannelOf(player)?.policy;
  }

  /** The owner's policy, with `stored` standing in only if nothing newer is known. */
  latest(owner: Person, stored?: ChannelPolicy): ChannelPolicy | undefined {
    const presence = this.directory.presenceOf(owner);
    return this.byOwner.get(owner.id)?.policy ?? (presence ? policyInPresence(presence) : stored);
  }

  members(policy: ChannelPolicy): Presence[] {
    return this.directory.membersIn(policy.id).sort(bySeniority(policy));
  }

  addMember(player: Player, policy: ChannelPolicy, nowMs: number): void {
    this.vacate(player);
    const local = this.byId.get(policy.id) ?? { policy, players: new Set() };
    this.byId.set(policy.id, local);
    this.byOwner.set(policy.owner.id, local);
    local.players.add(player);
    player.seat = { channel: policy.id, sinceMs: nowMs };
    this.announce(player);
  }

  removeMember(player: Player, ...lines: string[]): void {
    this.vacate(player);
    player.tell({ lines, channel: { members: [] } }, lines.length > 0);
    this.announce(player);
  }

  expel(player: Player, channel: string): void {
    const policy = this.policyOf(player);
    if (policy?.id === channel)
      this.removeMember(player, socialSentences.kicked(this.words, { channel: policy.name }));
  }

  /** For a player who has left the world, perhaps by a lost socket or a restart. They are told of it on their return. */
  logOut(player: Player): void {
    const policy = this.policyOf(player);
    if (!policy) return;
    this.vacate(player);
    const line = socialSentences.leftWorld(this.words, { channel: policy.name });
    player.tell({ lines: [line], channel: { members: [] } });
  }

  /** Tells nobody. */
  private vacate(player: Player): void {
    const local = this.localChannelOf(player);
    player.seat = undefined;
    player.shownMembers = '';
    if (local?.players.delete(player) && local.players.size === 0) this.forget(local);
  }

  /** To all here but the speaker and those who ignore them. */
  relay(channel: string, from: Person, text: string): void {
    const local = this.byId.get(channel);
    if (!local) return;
    const chat = { from: from.name, text, channel: local.policy.name };
    const bytes = encode({ chat, lines: [chatLine(this.words, chat)] });
    for (const player of local.players) {
      if (player.id !== from.id && !player.ignores(from)) player.send(bytes);
    }
  }

  viewOf(player: Player): News['channel'] {
    const policy = this.policyOf(player);
    return policy ? channelView(policy, this.members(policy), player) : { members: [] };
  }

  follow(changes: readonly Change[]): void {
    const touched = new Set<string | undefined>();
    for (const { presence, before, kind } of changes) {
      touched.add(presence.seat?.channel).add(before?.seat?.channel);
      const owned = this.byOwner.get(presence.id);
      if (!owned) continue;
      touched.add(owned.policy.id);
      if (kind === 'updated') this.amend(owned, policyInPresence(presence));
      else if (kind === 'left' && presence.guest) this.close(owned);
    }
    for (const channel of touched) this.refresh(channel);
  }

  /** For when the owner's presence cannot bring a change, because they are offline. */
  async reread(database: Database, owner: string): Promise<void> {
    const local = this.byOwner.get(owner);
    if (!local || this.directory.presenceOf(local.policy.owner)) return;
    const { policy } = local;
    const stored = await storedPolicy(database, policy.owner);
    if (local.policy !== policy) return;
    this.amend(local, stored);
    this.refresh(policy.id);
  }

  /** Finds in the store the changes and kicks that went unheard. */
  async catchUp(database: Database, nowMs: number): Promise<void> {
    for (const { policy, players } of [...this.byId.values()]) {
      if (policy.owner.guest) continue;
      await this.reread(database, policy.owner.id);
      const banned = await loadBanned(database, policy.id, nowMs);
      for (const player of players) if (banned.includes(player.id)) this.expel(player, policy.id);
    }
  }

  /** A guest's channel outlasts an outage, but not the death of the guest's world. */
  closeAbandoned(nowMs: number, reachable: boolean): void {
    for (const local of this.byId.values()) {
      const { owner } = local.policy;
      const missing = reachable && owner.guest && !this.directory.presenceOf(owner);
      local.ownerMissingSinceMs = missing ? (local.ownerMissingSinceMs ?? nowMs) : undefined;
      if (nowMs - (local.ownerMissingSinceMs ?? nowMs) >= SILENCE_MS) this.close(local);
    }
  }

  private localChannelOf(player: Player): LocalChannel | undefined {
    return player.seat && this.byId.get(player.seat.channel);
  }

  private amend(local: LocalChannel, policy: ChannelPolicy | undefined): void {
    if (policy?.id === local.policy.id) local.policy = policy;
    else this.close(local);
  }

  private close(local: LocalChannel): void {
    this.forget(local);
    for (const player of local.players)
      this.removeMember(player, socialSentences.closed(this.words, { channel: local.policy.name }));
    local.players.clear();
  }

  private forget(local: LocalChannel): void {
    if (this.byId.get(local.policy.id) !== local) return;
    this.byId.delete(local.policy.id);
    this.byOwner.delete(local.policy.owner.id);
  }

  private refresh(channel: string | undefined): void {
    const local = this.byId.get(channel ?? '');
    if (!local) return;
    const members = this.members(local.policy);
    const surplus = new Set(members.splice(this.capacity).map((presence) => presence.id));
    const displaced = [...local.players].find((player) => surplus.has(player.id));
    // Removing a member changes their presence, which runs this check again.
    if (displaced)
      this.removeMember(displaced, socialSentences.displaced(this.words, { channel: local.policy.name }));
    else showMembers(local.policy, members, local.players);
  }
}
