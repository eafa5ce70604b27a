import type { Account } from '../../store/account-tables.ts';
import type { WordSource } from '../../world/text/sentences.ts';
import { serverSentences } from '../sentences.ts';
import type { Goodbye } from '../sessions/messages.ts';

/** The latest moment that a Date can hold. */
export const FOREVER_MS = 8.64e15;

export function timeText(ms: number): string {
  return `${new Date(ms).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

/** For operators. */
export function untilText(untilMs: number): string {
  return untilMs >= FOREVER_MS ? '' : ` until ${timeText(untilMs)}`;
}

export function banText(words: WordSource, { banned_until_ms: untilMs, ban_note: note }: Account): string {
  if (untilMs >= FOREVER_MS) return serverSentences.banned(words, { note }).trim();
  return serverSentences.bannedUntil(words, { time: timeText(untilMs), note }).trim();
}

export function mutedText(words: WordSource, untilMs: number): string {
  if (untilMs >= FOREVER_MS) return serverSentences.muted(words);
  return serverSentences.mutedUntil(words, { time: timeText(untilMs) });
}

export function kicked(words: WordSource, note: string): Goodbye {
  return { reason: 'kicked', text: serverSentences.kicked(words, { note }).trim() };
}

/** The Goodbye for a session that a ban, a kick or a new password has ended. */
export function whyStamped(words: WordSource, account: Account): Goodbye {
  const reason = account.stamp_reason;
  if (reason === 'banned') return { reason, text: banText(words, account) };
  if (reason === 'kicked') return kicked(words, account.stamp_note);
  return { reason, text: serverSentences.passwordChanged(words) };
}

export function rolesOf(account: Account | undefined): string[] {
  return account?.roles ? account.roles.split(' ') : [];
}
