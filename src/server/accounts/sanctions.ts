import type { Account } from '../../store/account-tables.ts';
import type { Goodbye } from '../sessions/messages.ts';

/** The latest moment that a Date can hold. */
export const FOREVER_MS = 8.64e15;

export function untilText(untilMs: number): string {
  if (untilMs >= FOREVER_MS) return '';
  return ` until ${new Date(untilMs).toISOString().slice(0, 16).replace('T', ' ')} UTC`;
}

export function banText({ banned_until_ms, ban_note }: Account): string {
  return `You are banned${untilText(banned_until_ms)}. ${ban_note}`.trim();
}

export function mutedText(untilMs: number): string {
  return `You are muted${untilText(untilMs) || ' until further notice'}.`;
}

export function kicked(note: string): Goodbye {
  return { reason: 'kicked', text: `You were removed from the game. ${note}`.trim() };
}

/** The Goodbye for a session that a ban, a kick or a new password has ended. */
export function whyStamped(account: Account): Goodbye {
  const reason = account.stamp_reason;
  if (reason === 'banned') return { reason, text: banText(account) };
  if (reason === 'kicked') return kicked(account.stamp_note);
  return { reason, text: 'Your password was changed. Log in again.' };
}

export function rolesOf(account: Account | undefined): string[] {
  return account?.roles ? account.roles.split(' ') : [];
}
