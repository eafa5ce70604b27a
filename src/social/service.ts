import { randomUUID } from 'node:crypto';
import { assert } from '../problems/failure.ts';
import { foldName } from '../protocol/names.ts';
import type { Request } from '../protocol/requests.ts';
import { loadProfile } from '../store/social-tables.ts';
import { socialRequestFrom } from './commands.ts';
import { Hub } from './hub.ts';
import { type Outcome, refused } from './news.ts';
import type { SocialOptions } from './options.ts';
import { perform } from './perform.ts';
import { type Arrival, Player } from './player.ts';
import { accountNamed } from './presence.ts';
import { socialSentences } from './sentences.ts';
import { listsOf } from './watchers.ts';

const PULSE_MS = 1000;

function unavailable(player: Player): Outcome {
  return refused('unavailable', socialSentences.unavailable(player.words));
}

/** Friends, ignores, private messages and channels for one world's players. */
export class SocialService {
  private readonly hub: Hub;
  private readonly timer: NodeJS.Timeout;
  /** The unfinished requests of players who left. A quick return waits for them, and so loads what they stored. */
  private readonly leftovers = new Map<string, Promise<void>>();

  constructor(private readonly options: SocialOptions) {
    this.hub = new Hub(options, randomUUID());
    this.timer = setInterval(() => this.pulse(), PULSE_MS).unref();
    this.pulse();
  }

  /** Sends the player their lists and shows them to others. If the store fails, it rejects and they are not in. */
  async join(arrival: Arrival): Promise<void> {
    void this.leave(arrival.name);
    const player = new Player(arrival, this.options.limits, this.options.onError, this.options.words);
    this.hub.players.set(player.key, player);
    const loading = this.load(player);
    player.work = loading.catch(() => {
      player.state = 'failed';
      if (this.hub.players.get(player.key) === player) this.hub.players.delete(player.key);
    });
    await Promise.all([player.work, loading]);
  }

  /** The player is offline at once. Resolves when the requests that they left waiting are answered. */
  async leave(name: string): Promise<void> {
    const key = foldName(name);
    const player = this.hub.players.get(key);
    if (!player) return;
    this.hub.remove(player);
    const { work } = player;
    this.leftovers.set(key, work);
    await work;
    if (this.leftovers.get(key) === work) this.leftovers.delete(key);
  }

  /** Sends the lists and the channel again, as after a reconnect. */
  resend(name: string): void {
    const player = this.hub.players.get(foldName(name));
    if (player?.state === 'online')
      player.tell({ lists: listsOf(player), channel: this.hub.channels.viewOf(player) });
  }

  /** Takes a social verb, or a `command` that starts with one of the service's words. Resolves once it is answered. */
  handle(name: string, request: Request): Promise<void> {
    const player = this.hub.players.get(foldName(name));
    assert(player, `${name} made a social request without having joined.`);
    player.work = player.work.then(async () => answer(player, request, await this.attempt(player, request)));
    return player.work;
  }

  /** For a player in this world. Storing a mute, and ending it on time, are the caller's. */
  setMuted(name: string, muted: boolean, mutedText?: string): void {
    const player = this.hub.players.get(foldName(name));
    if (!player) return;
    player.muted = muted;
    player.mutedText = mutedText;
  }

  /** Hands a JSON value to every other world's `onBroadcast`. False if they cannot be reached. */
  broadcast(notice: unknown): boolean {
    this.hub.peers.send({ kind: 'notice', notice });
    return this.hub.peers.reachable;
  }

  /** Runs by itself every second. Whoever steps the clock by hand can call it too. */
  pulse(): void {
    this.hub.pulse();
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    this.hub.peers.send({ kind: 'stop' });
    await this.options.network.close();
    this.hub.privateMessages.expire(Number.POSITIVE_INFINITY);
  }

  private async load(player: Player): Promise<void> {
    await this.leftovers.get(player.key);
    const profile = player.guest ? undefined : await loadProfile(this.options.database, player.id);
    if (player.state === 'loading') player.state = 'online';
    player.privacy = profile?.privacy ?? 'on';
    player.owns = profile?.channel;
    for (const { name, list, rank } of profile?.contacts ?? []) {
      this.hub.watchers.list(player, accountNamed(name), list, rank);
    }
    if (player.state !== 'online') return;
    this.hub.reportIgnores(player);
    this.hub.reportPrivacy(player);
    this.resend(player.name);
    this.hub.announce(player);
  }

  private async attempt(player: Player, request: Request): Promise<Outcome> {
    if (player.state === 'failed') return unavailable(player);
    try {
      const typed = request.verb === 'command' ? socialRequestFrom(request.text) : undefined;
      return await perform(this.hub, player, { ...request, ...typed });
    } catch (error) {
      this.options.onError(error);
      return unavailable(player);
    }
  }
}

function answer(player: Player, { id }: Request, { reason, ...news }: Outcome): void {
  player.tell({ ...news, reply: { id, reason } });
}
