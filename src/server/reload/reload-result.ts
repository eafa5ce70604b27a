import type { Rebalance } from '../../game/reconcile/rebalance/record-change.ts';
import type { Problem } from '../../problems/problems.ts';

/** What came of a reload or a restart. It is plain JSON. */
export interface ReloadResult {
  /** When it ended, in milliseconds since 1970. */
  readonly atMs: number;
  readonly isApplied: boolean;
  /** Whether it was a reload that was refused, and that forcing would get past. */
  readonly canBeForced: boolean;
  /** What was done, or why nothing was, in one line or several. */
  readonly message: string;
  /** Every error and warning in the files that it read. */
  readonly problems: readonly Problem[];
  readonly rebalance: Rebalance;
  /** What else it did to things, such as `3 things: CAMP:MUG is placed.` */
  readonly changes: readonly string[];
}
