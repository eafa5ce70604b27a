import type { Limits } from '../problems/limits.ts';
import type { Database } from '../store/database.ts';
import type { Words } from '../world/text/sentences.ts';
import type { Network } from './network.ts';

export interface SocialOptions {
  /** This world's name, as friends are shown it. */
  readonly world: string;
  readonly database: Database;
  /** The service opens and closes it. */
  readonly network: Network;
  readonly limits: Limits;
  /** The game's own, if it has any. */
  readonly words?: Words;
  /** The account's name as its owner spells it, or undefined if there is none. */
  isAccount(name: string): Promise<string | undefined>;
  /** Milliseconds since 1970: bans are stored by it. */
  now(): number;
  /** Whom a player ignores: once during `join`, and whenever it may have changed. */
  onIgnores(name: string, foldedNames: readonly string[]): void;
  /**
   * Whether a player's privacy mode is other than `on`, and the folded names of those who may see them all the same:
   * once during `join`, and whenever either may have changed.
   */
  onPrivacy(name: string, hidden: boolean, shownTo: readonly string[]): void;
  /** Another world's `broadcast`. */
  onBroadcast?(notice: unknown): void;
  /** Contact with another world was made or mended, so some of its broadcasts may have been missed. */
  onCaughtUp?(): void;
  onError(error: unknown): void;
}
