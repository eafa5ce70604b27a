import type { Departure } from '../game/inputs.ts';
import { foldName } from '../protocol/names.ts';
import { closeSession, findAccounts, saveTicket } from '../store/account-tables.ts';
import { hashOf, newToken } from './accounts/secrets.ts';
import { whyStamped } from './accounts/standing.ts';
import type { Context } from './context.ts';
import { type Farewell, farewells, reply, tryAgain } from './messages.ts';
import { MissedNews } from './missed-news.ts';
import type { Seat } from './seat.ts';
import { Turns } from './turns.ts';

const TICKET_MS = 30_000;
/** Without Redis, this is how a ban made in another world arrives. */
const REFRESH_MS = 30_000;

/** Everyone who is in this world, or on their way in or out. */
export class Seats {
  /** By folded name. Whatever decides who has a name waits its turn here, so no two such things interleave. */
  readonly turns = new Turns<string>();
  readonly missed: MissedNews;
  isClosing = false;
  private refreshDueMs = 0;
  private readonly byKey = new Map<string, Seat>();

  constructor(private readonly context: Context) {
    this.missed = new MissedNews(context.clock);
  }

  all(): Seat[] {
    return [...this.byKey.values()];
  }

  named(name: string): Seat | undefined {
    return this.byKey.get(foldName(name));
  }

  add(seat: Seat): void {
    this.byKey.set(seat.key, seat);
  }

  remove(seat: Seat): void {
    this.byKey.delete(seat.key);
    seat.vacate();
  }

  /** The character has left the world. Only once that is on disk is the player told, and the name free. */
  async seeOff({ name, reason, request }: Departure, saved: Promise<boolean> | undefined): Promise<void> {
    const seat = this.named(name);
    if (!seat) return;
    seat.state = 'leaving';
    const [isSaved] = await Promise.all([saved, this.context.social.leave(name)]);
    try {
      if (!isSaved) return;
      const usual = this.isClosing ? farewells.restarting : farewells[reason];
      const farewell = request === 0 ? usual : await this.endSession(seat, request);
      this.context.log.debug({ player: name, reason: farewell.reason }, 'A player left.');
      const connection = seat.detach();
      if (!connection && !seat.isGuest) this.missed.keepMessages(seat.token, seat.takeKept());
      // A login that took the seat over just as the character left asked for nothing of this.
      if (connection?.entry && !connection.isWelcomed && request !== 0)
        connection.close(tryAgain(connection.entry));
      else connection?.close(farewell, request);
    } catch (error) {
      this.context.report('a logout', error);
      seat.tell(reply(request, 'unavailable', 'You are saved, but the server could not let you go.'));
    } finally {
      seat.detach()?.close(farewells.restarting);
      this.remove(seat);
    }
  }

  /** Reads these accounts again, and acts on any kick, ban, new password, mute or role. */
  async refresh(keys: readonly string[]): Promise<void> {
    // A login that is under way has its seat by then.
    await Promise.all(keys.flatMap((key) => this.turns.pending(key) ?? []));
    const seats = keys.flatMap((key) => this.byKey.get(key) ?? []).filter((seat) => !seat.isGuest);
    const accounts = await findAccounts(
      this.context.database,
      seats.map(({ key }) => key),
    );
    for (const account of accounts) {
      void this.turns.take(account.account, async () => {
        const seat = this.byKey.get(account.account);
        if (!seat?.account) return;
        if (account.stamp > seat.account.stamp) seat.evict(whyStamped(account));
        else if (account.stamp === seat.account.stamp) seat.adopt(account);
      });
    }
  }

  /** For when a notice from another world may have been missed. */
  refreshAll(): void {
    this.refreshDueMs = this.context.clock.now() + REFRESH_MS;
    this.refresh([...this.byKey.keys()]).catch((error) => this.context.report('reading accounts', error));
  }

  /** Run about once a second. */
  sweep(): void {
    const { clock, worlds } = this.context;
    this.missed.sweep();
    for (const seat of this.byKey.values()) if (seat.isMuted) seat.muteUntil(seat.mutedUntilMs);
    if (clock.now() >= this.refreshDueMs && worlds.latest.length > 1) this.refreshAll();
  }

  private async endSession({ account, desk, token }: Seat, request: number): Promise<Farewell> {
    const { database, clock } = this.context;
    if (account && desk.hop?.id === request) {
      const { name: world, url } = desk.hop.to;
      const ticket = newToken();
      await saveTicket(database, account, { hash: hashOf(ticket), world, untilMs: clock.date() + TICKET_MS });
      return { reason: 'hop', text: `Moving to ${world}.`, url, ticket };
    }
    if (account) await closeSession(database, account.account, hashOf(token));
    return farewells['logged-out'];
  }
}
