import type { Departure } from '../../game/inputs.ts';
import { foldName } from '../../protocol/names.ts';
import { closeSession, findAccounts, saveTicket } from '../../store/account-tables.ts';
import { whyStamped } from '../accounts/sanctions.ts';
import { hashOf, newToken } from '../accounts/secrets.ts';
import type { Context } from '../context.ts';
import { serverSentences } from '../sentences.ts';
import { SerialQueue } from '../serial-queue.ts';
import { type Goodbye, goodbyeFor, reply, tryAgain } from './messages.ts';
import { MissedNews } from './missed-news.ts';
import type { Session } from './session.ts';

const TICKET_MS = 30_000;
/** How often accounts are read again. Without Redis, that is how a ban made in another world arrives. */
const REFRESH_MS = 30_000;

/** The sessions of players who are in this world, or on their way in or out. */
export class Sessions {
  /** Work that decides who has a name runs here, by folded name, so that no two pieces of it interleave. */
  readonly queue = new SerialQueue<string>();
  readonly missed: MissedNews;
  isClosing = false;
  private refreshDueMs = 0;
  private readonly byKey = new Map<string, Session>();

  constructor(private readonly context: Context) {
    this.missed = new MissedNews(context.clock);
  }

  all(): Session[] {
    return [...this.byKey.values()];
  }

  named(name: string): Session | undefined {
    return this.byKey.get(foldName(name));
  }

  add(session: Session): void {
    this.byKey.set(session.key, session);
  }

  remove(session: Session): void {
    this.byKey.delete(session.key);
    session.vacate();
  }

  /** The character has left the world. Only once that is on disk is the player told, and the name free. */
  async seeOff({ name, reason, request }: Departure, saved: Promise<boolean> | undefined): Promise<void> {
    const session = this.named(name);
    if (!session || reason === 'edited') return;
    session.state = 'leaving';
    const [isSaved] = await Promise.all([saved, this.context.social.leave(name)]);
    try {
      if (!isSaved) return;
      const usual = goodbyeFor(this.context.runner.game.world, this.isClosing ? 'restarting' : reason);
      const goodbye = request === 0 ? usual : await this.endSession(session, request);
      this.context.log.debug({ player: name, reason: goodbye.reason }, 'A player left.');
      const connection = session.detach();
      if (!connection && !session.isGuest) this.missed.keepFrom(session);
      // A login that took the session over just as the character left did not ask to leave.
      if (connection?.entry && !connection.isWelcomed && request !== 0)
        connection.close(tryAgain(connection.entry));
      else connection?.close(goodbye, request);
    } catch (error) {
      this.context.report('a logout', error);
      session.tell(
        reply(request, 'unavailable', serverSentences.logoutFailed(this.context.runner.game.world)),
      );
    } finally {
      session.detach()?.close(goodbyeFor(this.context.runner.game.world, 'restarting'));
      this.remove(session);
    }
  }

  /** Reads these accounts again, and acts on any kick, ban, new password, mute or role. */
  async refresh(keys: readonly string[]): Promise<void> {
    // Logins that are under way finish first, so that their sessions are found.
    await Promise.all(keys.flatMap((key) => this.queue.pending(key) ?? []));
    const sessions = keys.flatMap((key) => this.byKey.get(key) ?? []).filter((session) => !session.isGuest);
    const accounts = await findAccounts(
      this.context.database,
      sessions.map(({ key }) => key),
    );
    for (const account of accounts) {
      void this.queue.run(account.account, async () => {
        const session = this.byKey.get(account.account);
        if (!session?.account) return;
        if (account.stamp > session.account.stamp)
          session.evict(whyStamped(this.context.runner.game.world, account));
        else if (account.stamp === session.account.stamp) session.adopt(account);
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
    for (const session of this.byKey.values()) if (session.isMuted) session.muteUntil(session.mutedUntilMs);
    if (clock.now() >= this.refreshDueMs && worlds.latest.length > 1) this.refreshAll();
  }

  private async endSession({ account, router, token }: Session, request: number): Promise<Goodbye> {
    const { database, clock } = this.context;
    if (account && router.hop?.id === request) {
      const { name: world, url } = router.hop.to;
      const ticket = newToken();
      await saveTicket(database, account, { hash: hashOf(ticket), world, untilMs: clock.date() + TICKET_MS });
      return {
        reason: 'hop',
        text: serverSentences.hopping(this.context.runner.game.world, { world }),
        url,
        ticket,
      };
    }
    if (account) await closeSession(database, account.account, hashOf(token));
    return goodbyeFor(this.context.runner.game.world, 'logged-out');
  }
}
