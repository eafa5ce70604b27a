import type { Limits } from '../problems/limits.ts';
import type { Database } from '../store/database.ts';
import type { ListName } from '../store/social-tables.ts';
import { Bans } from './channels/bans.ts';
import { Channels } from './channels/channels.ts';
import { applyKick } from './channels/member-requests.ts';
import type { Context } from './context.ts';
import { type Change, Directory } from './directory.ts';
import type { SocialOptions } from './options.ts';
import { type PeerMessage, Peers } from './peers.ts';
import type { Player } from './player.ts';
import { PrivateMessages } from './private-messages.ts';
import { Watchers } from './watchers.ts';

/** Joins the parts. A change to a player takes the same path whether it was made here or in another world. */
export class Hub implements Context {
  readonly players = new Map<string, Player>();
  readonly bans = new Bans();
  readonly database: Database;
  readonly limits: Limits;
  readonly directory: Directory;
  readonly watchers: Watchers;
  readonly channels: Channels;
  readonly peers: Peers;
  readonly privateMessages: PrivateMessages;
  readonly now = (): number => this.options.now();
  private mayHaveMissedMessages = false;

  constructor(
    private readonly options: SocialOptions,
    address: string,
  ) {
    this.database = options.database;
    this.limits = options.limits;
    this.directory = new Directory(address, (changes) => this.follow(changes));
    this.watchers = new Watchers(this.directory);
    this.channels = new Channels(
      this.directory,
      this.limits.channelMembers,
      (player) => this.announce(player),
      options.words,
    );
    this.peers = new Peers(options.network, this.directory, this.now, {
      onMessage: (message, from) => this.receive(message, from),
      onCaughtUp: () => {
        this.mayHaveMissedMessages = true;
      },
    });
    this.privateMessages = new PrivateMessages(this.players, this.directory, this.peers, this.now);
    options.network.open(address, (message) => {
      try {
        this.peers.receive(message);
      } catch (error) {
        options.onError(error);
      }
    });
  }

  isAccount(name: string): Promise<string | undefined> {
    return this.options.isAccount(name);
  }

  announce(player: Player): void {
    if (player.state === 'online') {
      const presence = player.presence(this.options.world, this.directory.home);
      // Sent first, because applying it may announce a newer presence.
      this.peers.send({ kind: 'card', card: presence });
      this.directory.put([presence]);
    } else if (!player.guest) {
      // A request that finished after its player left has no presence to carry its change to other worlds.
      this.peers.send({ kind: 'stored', owner: player.id });
      this.rereadChannel(player.id);
    }
  }

  reportIgnores(player: Player): void {
    if (player.state === 'online') this.options.onIgnores(player.name, this.namesOn(player, 'ignores'));
  }

  reportPrivacy(player: Player): void {
    if (player.state !== 'online') return;
    const { name, privacy } = player;
    this.options.onPrivacy(
      name,
      privacy !== 'on',
      privacy === 'friends' ? this.namesOn(player, 'friends') : [],
    );
  }

  remove(player: Player): void {
    player.state = 'left';
    this.players.delete(player.key);
    this.watchers.stopTelling(player);
    this.channels.logOut(player);
    this.peers.send({ kind: 'left', id: player.id });
    this.directory.remove(this.directory.home, [player.id], 'left');
  }

  pulse(): void {
    this.peers.pulse();
    this.privateMessages.expire(this.now());
    this.bans.expire(this.now());
    this.channels.closeAbandoned(this.now(), this.peers.reachable);
    // Left to the pulse, so that regaining many worlds at once reads the store once.
    if (!this.mayHaveMissedMessages) return;
    this.mayHaveMissedMessages = false;
    this.channels.catchUp(this.database, this.now()).catch(this.options.onError);
    this.options.onCaughtUp?.();
  }

  /** The game knows only names, and a guest of another world may have a namesake in this one. */
  private namesOn(player: Player, list: ListName): string[] {
    return player
      .listed(list)
      .filter(({ person }) => !person.guest || this.players.get(person.key)?.id === person.id)
      .map(({ person }) => person.key);
  }

  private follow(changes: readonly Change[]): void {
    this.watchers.tellOf(changes);
    this.channels.follow(changes);
    for (const lister of this.watchers.forgetGuests(changes)) {
      this.reportIgnores(lister);
      this.reportPrivacy(lister);
      this.announce(lister);
    }
  }

  private rereadChannel(owner: string): void {
    this.channels.reread(this.database, owner).catch(this.options.onError);
  }

  private receive(message: PeerMessage, from: string): void {
    if (message.kind === 'talk') this.channels.relay(message.channel, message.from, message.text);
    else if (message.kind === 'kick') applyKick(this, message);
    else if (message.kind === 'stored') this.rereadChannel(message.owner);
    else if (message.kind === 'notice') this.options.onBroadcast?.(message.notice);
    else this.privateMessages.receive(message, from);
  }
}
