import type { Input } from '../../game/inputs.ts';
import { isReturning } from '../../protocol/hello.ts';
import { foldName } from '../../protocol/names.ts';
import type { Request } from '../../protocol/requests.ts';
import type { Account } from '../../store/account-tables.ts';
import type { Claim } from '../../store/persistence.ts';
import { mutedText, rolesOf } from '../accounts/sanctions.ts';
import type { Context } from '../context.ts';
import { serverSentences } from '../sentences.ts';
import type { Connection, ConnectionHandler } from './connection.ts';
import { type Goodbye, goodbyeFor, notice } from './messages.ts';
import { withIdsToSpare } from './request-ids.ts';
import { RequestRouter } from './request-router.ts';

/** Messages kept for a player who has no socket just now. The oldest give way. */
const MOST_KEPT = 128;

/** What the world is told about a player from outside. The newest of each kind holds. */
type PlayerSetting = Extract<Input, { kind: 'ignores' | 'privacy' | 'mute' | 'roles' }>;

function keep(messages: Uint8Array[], message: Uint8Array): void {
  if (messages.push(message) > MOST_KEPT) messages.shift();
}

/** One character's stay in this world, from login until its logout is saved, over any number of sockets. */
export class Session implements ConnectionHandler {
  readonly key: string;
  readonly router: RequestRouter;
  /** A guest has none. */
  account: Account | undefined = undefined;
  state: 'preparing' | 'playing' | 'leaving' = 'preparing';
  connection: Connection | undefined = undefined;
  mutedUntilMs = 0;
  isMuted = false;
  /** Resolves once the name is free again. */
  readonly vacated: Promise<void>;
  vacate: () => void = () => {};

  private readonly settings = new Map<PlayerSetting['kind'], PlayerSetting>();
  private kept: Uint8Array[] = [];
  /** Messages that must arrive, sent since the player's last request. The socket may have been dead already. */
  private readonly unconfirmed: Uint8Array[] = [];

  constructor(
    private readonly context: Context,
    readonly name: string,
    account: Account | undefined,
    public token: string,
  ) {
    this.key = foldName(name);
    this.router = new RequestRouter(context, this);
    this.vacated = new Promise((resolve) => {
      this.vacate = resolve;
    });
    if (account) this.adopt(account);
  }

  get isGuest(): boolean {
    return this.account === undefined;
  }

  get mutedText(): string {
    return mutedText(this.context.runner.game.world, this.mutedUntilMs);
  }

  /** Brings the character into the world in the next tick. */
  enter(connection: Connection, claim: Claim | undefined): void {
    const { name, isGuest: guest } = this;
    const { runner } = this.context;
    this.state = 'playing';
    const isNewSession = !isReturning(connection.entry);
    runner.submit(() => {
      const saved = claim?.character;
      return { kind: 'login', name, guest, character: saved && isNewSession ? withIdsToSpare(saved) : saved };
    });
    for (const input of this.settings.values()) runner.submit(input);
    this.attach(connection);
  }

  /** There is never a second body: the new socket takes this one over. */
  takeOver(connection: Connection): void {
    this.detach()?.close(goodbyeFor(this.context.runner.game.world, 'replaced'));
    this.context.runner.submit({ kind: 'reconnect', name: this.name });
    this.attach(connection);
    this.context.social.resend(this.name);
    if (connection.entry === 'resume') this.router.repeatReplies();
  }

  /** Closes the socket at once, and logs the character out in the next tick, fight or no fight. */
  evict(goodbye: Goodbye): void {
    this.detach()?.close(goodbye);
    this.logOut();
  }

  logOut(): void {
    if (this.state !== 'playing') return;
    this.state = 'leaving';
    this.context.runner.submit({ kind: 'kick', name: this.name });
  }

  /** Takes on what the store now says of the account. */
  adopt(account: Account): void {
    if (account.roles !== (this.account?.roles ?? ''))
      this.inform({ kind: 'roles', name: this.name, roles: rolesOf(account) });
    this.account = account;
    this.muteUntil(account.muted_until_ms);
  }

  muteUntil(untilMs: number): void {
    const isMuted = untilMs > this.context.clock.date();
    if (isMuted ? untilMs === this.mutedUntilMs : !this.isMuted) return;
    this.isMuted = isMuted;
    this.mutedUntilMs = isMuted ? untilMs : 0;
    const text = isMuted ? this.mutedText : undefined;
    this.inform({ kind: 'mute', name: this.name, isMuted, text });
    this.context.social.setMuted(this.name, isMuted, text);
    if (!text) this.tell(notice(serverSentences.unmuted(this.context.runner.game.world)), true);
    // Otherwise they hear of it with their next Welcome.
    else if (this.connection?.isWelcomed) this.tell(notice(text));
  }

  inform(input: PlayerSetting): void {
    this.settings.set(input.kind, input);
    if (this.state === 'playing') this.context.runner.submit(input);
  }

  /** Sends a message from outside the tick. None may come before a socket's Welcome. */
  tell(message: Uint8Array, mustArrive = false): void {
    if (!this.connection?.isWelcomed) keep(this.kept, message);
    else {
      if (mustArrive) keep(this.unconfirmed, message);
      this.connection.send(message);
    }
  }

  /** What is waiting for the next socket. */
  takeKept(): Uint8Array[] {
    return this.kept.splice(0);
  }

  /** Has the world send a Welcome, and then everything, at the end of the next tick. */
  showWorld(): void {
    const { connection, token } = this;
    if (!connection) return;
    const { runner, worldName: world } = this.context;
    const isResuming = connection.entry === 'resume' && !connection.isWelcomed;
    runner.game.views.connect(this.name, connection, {
      world,
      token,
      isResuming,
      isReload: connection.isWelcomed,
      lastRequest: this.router.lastId,
    });
  }

  request(request: Request): void {
    this.unconfirmed.length = 0;
    if (this.state === 'playing') this.router.take(request);
  }

  resync(): void {
    this.context.runner.game.views.resync(this.name);
  }

  welcomed(): void {
    for (const message of this.takeKept()) this.tell(message);
    if (this.isMuted) this.tell(notice(this.mutedText));
  }

  dropped(): void {
    this.detach();
    if (this.state === 'playing') this.context.runner.submit({ kind: 'disconnect', name: this.name });
  }

  detach(): Connection | undefined {
    const { connection } = this;
    if (!connection) return undefined;
    connection.handler = undefined;
    this.connection = undefined;
    this.kept.unshift(...this.unconfirmed.splice(0));
    this.router.socketGone();
    this.context.runner.game.views.disconnect(this.name);
    return connection;
  }

  private attach(connection: Connection): void {
    this.connection = connection;
    connection.handler = this;
    if (connection.isOpen) this.showWorld();
    else this.dropped();
  }
}
