import { z } from 'zod';
import { Failure } from '../../problems/failure.ts';
import { quoted } from '../../problems/problems.ts';
import { foldName } from '../../protocol/names.ts';
import { type Account, changeAccount, findAccount } from '../../store/account-tables.ts';
import { locationOf } from '../../world/containment/tree.ts';
import { FOREVER_MS, kicked, rolesOf, untilText } from '../accounts/sanctions.ts';
import { normalPassword, weaknessOf } from '../accounts/secrets.ts';
import type { Context } from '../context.ts';
import type { Sessions } from '../sessions/sessions.ts';

/** A notice between worlds. Sanctions on an account are read from the store, but a guest has no row there. */
const noticeShape = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('account'), key: z.string() }),
  z.object({ kind: z.literal('kick-guest'), key: z.string(), note: z.string() }),
  z.object({ kind: z.literal('mute-guest'), key: z.string(), untilMs: z.number() }),
]);

type Notice = z.infer<typeof noticeShape>;

export interface OnlinePlayer {
  readonly name: string;
  readonly guest: boolean;
  /** Null while the character lingers without a socket. */
  readonly address: string | null;
  readonly location: string;
  readonly muted: boolean;
  readonly roles: readonly string[];
}

/** What an operator can do to players, in every world. Each act says what it did. */
export class Moderation {
  constructor(
    private readonly context: Context,
    private readonly sessions: Sessions,
  ) {}

  who(): OnlinePlayer[] {
    const { world } = this.context.runner.game;
    return this.sessions.all().flatMap(({ name, isGuest: guest, connection, isMuted: muted, account }) => {
      const player = world.players.named(name);
      if (!player) return [];
      const location = locationOf(world, player.entity).archetype.key;
      return [
        { name, guest, address: connection?.address ?? null, location, muted, roles: rolesOf(account) },
      ];
    });
  }

  async kick(name: string, note = ''): Promise<string> {
    if (!(await this.find(name)))
      return this.toGuest(name, { kind: 'kick-guest', key: foldName(name), note }, 'is kicked');
    return this.change(name, { stamp_reason: 'kicked', stamp_note: note }, 'is kicked');
  }

  ban(name: string, forMs?: number, note = ''): Promise<string> {
    const untilMs = this.until(forMs);
    const changes = { stamp_reason: 'banned', banned_until_ms: untilMs, ban_note: note };
    return this.change(name, changes, `is banned${untilText(untilMs)}`);
  }

  unban(name: string): Promise<string> {
    return this.change(name, { banned_until_ms: 0, ban_note: '' }, 'is not banned');
  }

  mute(name: string, forMs?: number): Promise<string> {
    const untilMs = this.until(forMs);
    return this.muteUntil(name, untilMs, `is muted${untilText(untilMs)}`);
  }

  unmute(name: string): Promise<string> {
    return this.muteUntil(name, 0, 'is not muted');
  }

  async password(name: string, typed: string): Promise<string> {
    const password = normalPassword(typed);
    const weakness = weaknessOf(password);
    if (weakness) throw new Failure(weakness);
    const changes = {
      stamp_reason: 'password-changed',
      password_hash: await this.context.hasher.hash(password),
    };
    return this.change(name, changes, 'has a new password');
  }

  async role(name: string, written: string, isGiven: boolean): Promise<string> {
    const role = written.toLowerCase();
    if (!/^[a-z][a-z0-9_-]{0,31}$/.test(role)) throw new Failure('A role is one word, such as "moderator".');
    const others = rolesOf(await this.find(name)).filter((each) => each !== role);
    const roles = (isGiven ? [...others, role] : others).sort();
    return this.change(name, { roles: roles.join(' ') }, `has ${roles.join(', ') || 'no role'}`);
  }

  /** Acts on a notice from this world or another. */
  async hear(heard: unknown): Promise<void> {
    const notice = noticeShape.parse(heard);
    if (notice.kind === 'account') return this.sessions.refresh([notice.key]);
    await this.sessions.queue.run(notice.key, async () => {
      const session = this.sessions.named(notice.key);
      if (!session?.isGuest) return;
      if (notice.kind === 'mute-guest') return session.muteUntil(notice.untilMs);
      const goodbye = kicked(this.context.runner.game.world, notice.note);
      // Their socket may be down, and a guest has no row in the store to say why.
      this.sessions.missed.keepGoodbye(session.token, goodbye);
      session.evict(goodbye);
    });
  }

  private async muteUntil(name: string, untilMs: number, outcome: string): Promise<string> {
    if (await this.find(name)) return this.change(name, { muted_until_ms: untilMs }, outcome);
    return this.toGuest(name, { kind: 'mute-guest', key: foldName(name), untilMs }, outcome);
  }

  private async change(
    name: string,
    changes: Parameters<typeof changeAccount>[2],
    outcome: string,
  ): Promise<string> {
    const account = await changeAccount(this.context.database, foldName(name), changes);
    if (account) return this.spread({ kind: 'account', key: account.account }, `${account.name} ${outcome}.`);
    const hint = this.sessions.named(name) ? ' That is a guest, who can only be kicked or muted.' : '';
    throw new Failure(`There is no account called ${quoted(name)}.${hint}`);
  }

  private toGuest(name: string, notice: Notice, outcome: string): Promise<string> {
    const session = this.sessions.named(name);
    if (session) return this.spread(notice, `${session.name} ${outcome}.`);
    if (this.context.worlds.latest.length > 1)
      return this.spread(notice, `Any guest called ${quoted(name)} in another world ${outcome}.`);
    throw new Failure(`There is no account or guest called ${quoted(name)}.`);
  }

  private async spread(notice: Notice, outcome: string): Promise<string> {
    const { social, log } = this.context;
    const isHeard = social.broadcast(notice);
    await this.hear(notice);
    log.info({ outcome }, 'An operator acted.');
    return isHeard ? outcome : `${outcome} Other worlds cannot be reached until Redis is back.`;
  }

  private find(name: string): Promise<Account | undefined> {
    return findAccount(this.context.database, foldName(name));
  }

  private until(forMs: number | undefined): number {
    return Math.min(FOREVER_MS, this.context.clock.date() + (forMs ?? FOREVER_MS));
  }
}
