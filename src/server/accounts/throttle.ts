import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { Limits } from '../../problems/limits.ts';
import { isLoopback, subscriberOf } from '../addresses.ts';
import { TurnedAway } from '../messages.ts';

const QUARTER_HOUR_SECONDS = 900;
const HOUR_SECONDS = 3600;

type Limit = 'failedLogins' | 'failedLoginsPerAccount' | 'failedLoginsPerAddress' | 'registrationsPerHour';

/** Only failures count against a login, so a crowd behind one address is never locked out by its size. */
export class Throttle {
  private readonly limiters: Record<Limit, RateLimiterMemory>;

  constructor(limits: Limits) {
    const limiter = (limit: Limit, duration = QUARTER_HOUR_SECONDS): RateLimiterMemory =>
      new RateLimiterMemory({ points: limits[limit], duration });
    this.limiters = {
      failedLogins: limiter('failedLogins'),
      failedLoginsPerAccount: limiter('failedLoginsPerAccount'),
      failedLoginsPerAddress: limiter('failedLoginsPerAddress'),
      registrationsPerHour: limiter('registrationsPerHour', HOUR_SECONDS),
    };
  }

  /** `guess` tries a password or a proof, and gives nothing if it is wrong. */
  async attempt<Found>(
    address: string,
    account: string | undefined,
    guess: () => Promise<Found | undefined>,
  ): Promise<Found | undefined> {
    const subscriber = subscriberOf(address);
    const counts: [Limit, string][] = [['failedLoginsPerAddress', subscriber]];
    if (account)
      counts.push(['failedLogins', `${account} ${subscriber}`], ['failedLoginsPerAccount', account]);
    for (const [limit, key] of counts) await this.check(limit, key);
    const found = await guess();
    if (!found) for (const [limit, key] of counts) await this.limiters[limit].penalty(key);
    return found;
  }

  async countRegistration(address: string): Promise<void> {
    if (isLoopback(address)) return;
    await this.check('registrationsPerHour', subscriberOf(address));
    await this.limiters.registrationsPerHour.penalty(subscriberOf(address));
  }

  private async check(limit: Limit, key: string): Promise<void> {
    const spent = await this.limiters[limit].get(key);
    if (!spent || spent.remainingPoints > 0 || spent.msBeforeNext <= 0) return;
    const minutes = Math.ceil(spent.msBeforeNext / 60_000);
    throw new TurnedAway('throttled', `Too many tries (limits.${limit}). Try again in ${minutes} min.`);
  }
}
