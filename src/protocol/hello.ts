/** By `Entry` in protocol.fbs. */
export const entries = ['guest', 'logIn', 'register', 'resume', 'identity', 'ticket'] as const;

export type EntryName = (typeof entries)[number];

export interface Hello {
  readonly version: number;
  readonly entry: EntryName;
  readonly name: string;
  /** A password, a resume token, an identity provider's proof or a hop ticket, as `entry` says. */
  readonly secret: string;
}

/** Whether it carries on a session, with a resume token or a hop's ticket. */
export function isReturning(entry: EntryName | undefined): boolean {
  return entry === 'resume' || entry === 'ticket';
}
