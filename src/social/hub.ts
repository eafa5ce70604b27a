import type { Limits } from '../problems/limits.ts';
import type { Database } from '../store/database.ts';
import type { ListName } from '../store/social-tables.ts';
import { Bans } from './bans.ts';
import { Channels } from './channels.ts';
import type { Context } from './context.ts';
import { type Change, Directory } from './directory.ts';
import { applyKick } from './member-requests.ts';
import type { SocialOptions } from './options.ts';
import { type Mail, Peers } from './peers.ts';
import type { Player } from './player.ts';
import { Post } from './post.ts';
import { Presence } from './presence.ts';

/** Joins the parts. A change to a player takes the same path whether it was made here or in another world. */
export class Hub implements Context {
  readonly players = new Map<string, Player>();
  readonly bans = new Bans();
  readonly database: Database;
  readonly limits: Limits;
  readonly directory: Directory;
  readonly presence: Presence;
  readonly channels: Channels;
  readonly peers: Peers;
  readonly post: Post;
  readonly now = (): number => this.options.now();
  private mayHaveMissedMail = false;

  constructor(
    private readonly options: SocialOptions,
    address: string,
  ) {
    this.database = options.database;
    this.limits = options.limits;
    this.directory = new Directory(address, (changes) => this.follow(changes));
    this.presence = new Presence(this.directory);
    this.channels = new Channels(this.directory, this.limits.channelMembers, (player) =>
      this.announce(player),
    );
    this.peers = new Peers(options.network, this.directory, this.now, {
      onMail: (mail, from) => this.receive(mail, from),
      onCaughtUp: () => {
        this.mayHaveMissedMail = true;
      },
    });
    this.post = new Post(this.players, this.directory, this.peers, this.now);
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
      const card = player.card(this.options.world, this.directory.home);
      // Sent first, because applying it may announce a newer card.
      this.peers.send({ kind: 'card', card });
      this.directory.put([card]);
    } else if (!player.guest) {
      // A request that finished after its player left has no card to travel on.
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
    this.presence.stopTelling(player);
    this.channels.logOut(player);
    this.peers.send({ kind: 'left', id: player.id });
    this.directory.remove(this.directory.home, [player.id], 'left');
  }

  pulse(): void {
    this.peers.pulse();
    this.post.expire(this.now());
    this.bans.expire(this.now());
    this.channels.closeAbandoned(this.now(), this.peers.reachable);
    // Left to the pulse, so that regaining many worlds at once reads the store once.
    if (!this.mayHaveMissedMail) return;
    this.mayHaveMissedMail = false;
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
    this.presence.tellOf(changes);
    this.channels.follow(changes);
    for (const lister of this.presence.forgetGuests(changes)) {
      this.reportIgnores(lister);
      this.reportPrivacy(lister);
      this.announce(lister);
    }
  }

  private rereadChannel(owner: string): void {
    this.channels.reread(this.database, owner).catch(this.options.onError);
  }

  private receive(mail: Mail, from: string): void {
    if (mail.kind === 'talk') this.channels.relay(mail.channel, mail.from, mail.text);
    else if (mail.kind === 'kick') applyKick(this, mail);
    else if (mail.kind === 'stored') this.rereadChannel(mail.owner);
    else if (mail.kind === 'notice') this.options.onBroadcast?.(mail.notice);
    else this.post.receive(mail, from);
  }
}
