import type { Limits } from '../../problems/limits.ts';
import { KeyedRateLimiter, ratePer } from '../../problems/rate-limit.ts';
import type { Clock } from '../loop/clock.ts';
import { isLoopback, subscriberOf } from '../sessions/addresses.ts';
import { ClientRefused } from '../sessions/messages.ts';

const MINUTE_MS = 60_000;

type Limit = 'failedLogins' | 'failedLoginsPerAccount' | 'failedLoginsPerAddress' | 'registrationsPerHour';

/** Only failures count against a login, so a crowd behind one address is never locked out by its size. */
export class Throttle {
  private readonly limiters: Record<Limit, KeyedRateLimiter>;

  constructor(
    limits: Limits,
    private readonly clock: Clock,
  ) {
    const limiter = (limit: Limit, minutes: number): KeyedRateLimiter =>
      new KeyedRateLimiter(ratePer(limits[limit], minutes * MINUTE_MS));
    this.limiters = {
      failedLogins: limiter('failedLogins', 15),
      failedLoginsPerAccount: limiter('failedLoginsPerAccount', 15),
      failedLoginsPerAddress: limiter('failedLoginsPerAddress', 15),
      registrationsPerHour: limiter('registrationsPerHour', 60),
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
    for (const [limit, key] of counts) this.check(limit, key);
    const found = await guess();
    if (!found) for (const [limit, key] of counts) this.limiters[limit].spend(key, this.clock.now());
    return found;
  }

  countRegistration(address: string): void {
    if (isLoopback(address)) return;
    this.check('registrationsPerHour', subscriberOf(address));
    this.limiters.registrationsPerHour.spend(subscriberOf(address), this.clock.now());
  }

  private check(limit: Limit, key: string): void {
    const minutes = Math.ceil(this.limiters[limit].waitFor(key, this.clock.now()) / MINUTE_MS);
    if (minutes > 0)
      throw new ClientRefused('throttled', `Too many tries. Try again in ${minutes} min.`, limit);
  }
}
