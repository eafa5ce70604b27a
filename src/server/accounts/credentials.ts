import type { Identity } from '../../game/definition/plugin.ts';
import type { Hello } from '../../protocol/hello.ts';
import { foldName } from '../../protocol/names.ts';
import {
  type Account,
  createAccount,
  findAccount,
  findIdentity,
  REVOKED,
} from '../../store/account-tables.ts';
import type { Context } from '../context.ts';
import { SerialQueue } from '../serial-queue.ts';
import type { Connection } from '../sessions/connection.ts';
import { ClientRefused } from '../sessions/messages.ts';
import { checkedName } from './names.ts';
import { type NewNames, nameTaken } from './new-names.ts';
import { banText, whyStamped } from './sanctions.ts';
import { hashOf, normalPassword, weaknessOf } from './secrets.ts';
import { Throttle } from './throttle.ts';

/** Each hash takes 19 MiB and a thread of the four in Node's pool, which files and DNS need too. */
const HASHES_AT_ONCE = 2;

export function sessionOver(): ClientRefused {
  return new ClientRefused('bad-token', 'That session is over. Log in again.');
}

/** Keeps what kind of error `identify` threw, and where. Its message may quote any part of the proof. */
function withoutMessage(error: unknown): Error {
  const { name, stack = '' } = error instanceof Error ? error : { name: typeof error };
  const message = `hooks.identify threw (${name}). Its message is left out, as it may quote the proof.`;
  const frames = stack.split('\n').filter((line) => line.startsWith('    at '));
  return Object.assign(new Error(message), { stack: [message, ...frames].join('\n') });
}

/** An id that is an object would be stored as "[object Object]", and give everyone the same account. */
function checkedIdentity(identity: Identity): Identity {
  const { id, name } = identity;
  if (['string', 'number', 'bigint'].includes(typeof id) && typeof name === 'string') return identity;
  throw new TypeError('hooks.identify must give { id, name }, both strings, or undefined.');
}

/** Finds out whose account a Hello is for, or turns it away. */
export class Credentials {
  private readonly throttle: Throttle;
  private readonly lanes = new SerialQueue<number>();
  private nextLane = 0;

  constructor(
    private readonly context: Context,
    private readonly newNames: NewNames,
    private readonly isGuestHere: (key: string) => boolean,
  ) {
    this.throttle = new Throttle(context.limits, context.clock);
  }

  async check(connection: Connection, hello: Hello): Promise<Account> {
    const account = await this.accountFor(connection, hello);
    const isBanned = account.banned_until_ms > this.context.clock.date();
    if (isBanned) throw new ClientRefused('banned', banText(this.context.runner.game.world, account));
    return account;
  }

  private accountFor(connection: Connection, { entry, name, secret }: Hello): Promise<Account> {
    if (entry === 'identity') return this.byIdentity(connection, secret);
    if (entry === 'register') return this.register(connection, checkedName(name), normalPassword(secret));
    const key = foldName(checkedName(name));
    if (entry === 'logIn') return this.byPassword(connection, key, normalPassword(secret));
    return entry === 'ticket' ? this.byTicket(key, secret) : this.byToken(key, secret);
  }

  private async register(connection: Connection, name: string, password: string): Promise<Account> {
    const { hasher } = this.context;
    const weakness = weaknessOf(password);
    if (weakness) throw new ClientRefused('weak-password', weakness);
    await this.newNames.check(name);
    this.throttle.countRegistration(connection.address);
    const passwordHash = await this.inLane(connection, () => hasher.hash(password));
    // Otherwise someone who gave up waiting for the hash would find their own name taken.
    stillThere(connection);
    return this.create(name, { passwordHash });
  }

  private async byPassword(connection: Connection, key: string, password: string): Promise<Account> {
    const { database, hasher } = this.context;
    const known = await findAccount(database, key);
    const guess = async (): Promise<Account | undefined> =>
      known?.password_hash && (await hasher.verify(known.password_hash, password)) ? known : undefined;
    // With the stamp, so that a new password is not locked out by the tries at the forgotten one.
    const target = `${key} ${known?.stamp}`;
    // Throttled inside the lane, so that guesses sent all at once are counted one by one.
    const account = await this.inLane(connection, () =>
      this.throttle.attempt(connection.address, target, guess),
    );
    if (!account) throw new ClientRefused('bad-login', 'The name or the password is wrong.');
    return account;
  }

  private async byIdentity({ address }: Connection, proof: string): Promise<Account> {
    const { context } = this;
    const identity = await this.identityFor(address, proof);
    const id = String(identity.id);
    const known = await findIdentity(context.database, id);
    if (known) return known;
    try {
      const name = checkedName(identity.name);
      await this.newNames.check(name);
      return await this.create(name, { identity: id });
    } catch (error) {
      // Their other socket may have made it meanwhile.
      const made = await findIdentity(context.database, id);
      if (made) return made;
      throw error;
    }
  }

  /** A throw counts as a failed try, since that is how many libraries refuse a forged proof. */
  private async identityFor(address: string, proof: string): Promise<Identity> {
    const identify = this.context.runner.definition.hooks?.identify;
    if (!identify) throw new ClientRefused('bad-login', 'This game has no identity provider.');
    let thrown: Error | undefined;
    const identity = await this.throttle.attempt(address, undefined, async () => {
      try {
        const found = await identify(proof);
        return found?.id ? found : undefined;
      } catch (error) {
        thrown = withoutMessage(error);
        return undefined;
      }
    });
    if (identity) return checkedIdentity(identity);
    throw thrown ?? new ClientRefused('bad-login', 'The identity provider does not know you.');
  }

  private async byToken(key: string, token: string): Promise<Account> {
    const { database, clock } = this.context;
    const account = await findAccount(database, key);
    if (account?.token_hash !== hashOf(token)) throw sessionOver();
    if (account.token_until_ms > clock.date()) return account;
    const isBanOver = account.stamp_reason === 'banned' && account.banned_until_ms <= clock.date();
    if (account.token_until_ms !== REVOKED || isBanOver) throw sessionOver();
    // Their socket may have been down when an operator ended the session.
    const { reason, text } = whyStamped(this.context.runner.game.world, account);
    throw new ClientRefused(reason, text);
  }

  private async byTicket(key: string, ticket: string): Promise<Account> {
    const { database, clock, worldName } = this.context;
    const account = await findAccount(database, key);
    const isGood = account?.ticket_hash === hashOf(ticket) && account.ticket_until_ms > clock.date();
    if (isGood && account.ticket_world === worldName) return account;
    throw sessionOver();
  }

  private async create(name: string, proof: Parameters<typeof createAccount>[3]): Promise<Account> {
    const key = foldName(name);
    const account = !this.isGuestHere(key) && (await createAccount(this.context.database, key, name, proof));
    if (!account) throw nameTaken();
    return account;
  }

  private inLane<Result>(connection: Connection, work: () => Promise<Result>): Promise<Result> {
    return this.lanes.run(this.nextLane++ % HASHES_AT_ONCE, async () => {
      stillThere(connection);
      return work();
    });
  }
}

/** A login does no more work once its socket has closed. */
export function stillThere({ isOpen }: Connection): void {
  if (!isOpen) throw new ClientRefused('closed', 'The socket closed.');
}
