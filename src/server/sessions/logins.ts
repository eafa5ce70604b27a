import { type Hello, isReturning } from '../../protocol/hello.ts';
import { foldName } from '../../protocol/names.ts';
import { type Account, openSession } from '../../store/account-tables.ts';
import type { Claim } from '../../store/persistence.ts';
import { Credentials, sessionOver, stillThere } from '../accounts/credentials.ts';
import { checkedName } from '../accounts/names.ts';
import { NewNames, nameTaken } from '../accounts/new-names.ts';
import { hashOf, newToken } from '../accounts/secrets.ts';
import type { Context } from '../context.ts';
import { serverSentences } from '../sentences.ts';
import type { Connection } from './connection.ts';
import { ClientRefused, type Goodbye, notice, tryAgain } from './messages.ts';
import { Session } from './session.ts';
import type { Sessions } from './sessions.ts';

const TOKEN_MS = 30 * 24 * 3_600_000;

/** One login's right to an account. */
interface Grant {
  readonly account: Account;
  /** The resume token that it will be given. */
  readonly token: string;
  /** The hash of the token or ticket that must still be good, if it rests on one. */
  shown: string | undefined;
}

/** Takes a socket from its Hello to a session. */
export class Logins {
  private readonly credentials: Credentials;
  private readonly newNames: NewNames;

  constructor(
    private readonly context: Context,
    private readonly sessions: Sessions,
    private readonly allowsGuests: boolean,
  ) {
    const guestNamed = (key: string): string | undefined => {
      const session = sessions.named(key);
      return session?.isGuest ? session.name : undefined;
    };
    this.newNames = new NewNames(context, guestNamed);
    this.credentials = new Credentials(context, this.newNames, (key) => !!guestNamed(key));
  }

  async admit(connection: Connection, hello: Hello): Promise<void> {
    const { log, report } = this.context;
    const { address } = connection;
    try {
      const session = await this.sessionFor(connection, hello);
      log.debug({ player: session.name, entry: hello.entry, address }, 'A player came in.');
    } catch (error) {
      if (!(error instanceof ClientRefused)) report('a login', error);
      const { reason, text, limit }: Goodbye = error instanceof ClientRefused ? error : tryAgain(hello.entry);
      // Without the name, which may be a password typed in the wrong box.
      if (reason === 'bad-login') log.info({ address }, 'A login failed.');
      if (limit) log.info({ address, limit }, 'A login was throttled.');
      connection.close({ reason, text });
    }
  }

  private async sessionFor(connection: Connection, hello: Hello): Promise<Session> {
    const { entry, secret } = hello;
    const { queue } = this.sessions;
    if (entry === 'guest') {
      if (!this.allowsGuests)
        throw new ClientRefused('no-guests', 'This world has no guests. Register, or log in.');
      const name = checkedName(hello.name);
      return queue.run(foldName(name), () => this.enterGuest(connection, name));
    }
    const here = entry === 'resume' ? this.sessions.named(hello.name) : undefined;
    if (here?.isGuest && here.state === 'playing' && hashOf(here.token) === hashOf(secret)) {
      here.takeOver(connection);
      return here;
    }
    const removal = entry === 'resume' ? this.sessions.missed.goodbyeFor(secret) : undefined;
    if (removal) throw new ClientRefused(removal.reason, removal.text);
    const account = await this.credentials.check(connection, hello);
    // A token outlives its use, or a client that lost the Welcome would be left with none.
    const token = entry === 'resume' ? secret : newToken();
    const shown = isReturning(entry) ? hashOf(secret) : undefined;
    return queue.run(account.account, () => this.enterAccount(connection, { account, token, shown }));
  }

  private async enterGuest(connection: Connection, name: string): Promise<Session> {
    const other = this.sessions.named(name);
    if (other?.state === 'playing') throw nameTaken();
    await other?.vacated;
    await this.newNames.check(name);
    return this.enter(connection, new Session(this.context, name, undefined, newToken()), undefined);
  }

  private async enterAccount(connection: Connection, grant: Grant): Promise<Session> {
    const { name } = grant.account;
    stillThere(connection);
    const other = this.sessions.named(name);
    // The account was made in another world, or just as the guest came in.
    if (other?.isGuest)
      other.evict({ reason: 'name-taken', text: serverSentences.nameTaken(this.context.runner.game.world) });
    if (other?.state === 'playing' && (await this.takeOver(connection, other, grant))) return other;
    await other?.vacated;

    stillThere(connection);
    const claim = await this.context.persistence.claim(name);
    if (claim.kind === 'refused') {
      const isPassing = claim.reason === 'saving' || claim.reason === 'here';
      throw new ClientRefused(isPassing ? tryAgain(connection.entry).reason : claim.reason, claim.text);
    }
    try {
      const session = new Session(this.context, name, await this.open(grant), grant.token);
      if (connection.entry === 'resume') this.catchUp(session, grant);
      return await this.enter(connection, session, claim);
    } catch (error) {
      await claim.release();
      throw error;
    }
  }

  /** Tells a player who resumes after their character left what became of things meanwhile. */
  private catchUp(session: Session, { account }: Grant): void {
    this.sessions.missed.handTo(session);
    // The ticket of a hop that arrived is spent, and that ends the token too.
    if (!account.ticket_hash) return;
    const { worldName } = this.context;
    session.tell(
      notice(
        serverSentences.hopFailed(this.context.runner.game.world, {
          destination: account.ticket_world ?? '',
          world: worldName,
        }),
      ),
    );
  }

  /** False if the character left meanwhile. */
  private async takeOver(connection: Connection, session: Session, grant: Grant): Promise<boolean> {
    const account = await this.open(grant);
    if (session.state !== 'playing') return false;
    session.token = grant.token;
    session.adopt(account);
    session.takeOver(connection);
    return true;
  }

  /** The last word on a login: a ban, a new password or a logout may have come while it waited. */
  private async open(grant: Grant): Promise<Account> {
    const { database, clock } = this.context;
    const hash = hashOf(grant.token);
    const account = await openSession(
      database,
      grant.account,
      { hash, untilMs: clock.date() + TOKEN_MS },
      grant.shown,
    );
    if (!account) throw sessionOver();
    grant.shown &&= hash;
    return account;
  }

  private async enter(connection: Connection, session: Session, claim: Claim | undefined): Promise<Session> {
    const { social } = this.context;
    const { name, isGuest: guest, isMuted: muted, mutedText } = session;
    stillThere(connection);
    this.sessions.add(session);
    try {
      // First, so that the world knows from the start whom they ignore and whether they are hidden.
      await social.join({ name, guest, muted, mutedText, send: session.tell.bind(session) });
      stillThere(connection);
    } catch (error) {
      void social.leave(name);
      this.sessions.remove(session);
      throw error;
    }
    session.enter(connection, claim);
    return session;
  }
}
