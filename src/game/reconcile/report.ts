import { counted } from '../../problems/counted.ts';
import { Failure, NeedsForce } from '../../problems/failure.ts';
import { terminalSafe } from '../../problems/format-problem.ts';
import type { Comparison } from './rebalance/compare-records.ts';
import type { Rebalance } from './rebalance/record-change.ts';
import { Uptake } from './rebalance/uptake.ts';

const MOST_LINES = 100;
const HOW_TO_FORCE =
  'Check that these are the right zone files, and whole. If it is meant, give --force to "tickwright serve" or "tickwright admin reload".';

/** What an edit has done: the values of records that it changed, and all else as sentences. */
export interface Changed {
  readonly changes: string[];
  readonly rebalance: Rebalance;
}

export const UNCHANGED: Changed = { changes: [], rebalance: { rows: [], values: 0, records: 0 } };

/** Sentences, each with how many things it is true of. */
export class Tally {
  private readonly counts = new Map<string, number>();

  get lines(): string[] {
    const { counts } = this;
    const lines = [...counts]
      .slice(0, MOST_LINES)
      .map(([what, things]) => `${counted(things, 'thing')}: ${terminalSafe(what)}`);
    return counts.size > MOST_LINES ? [...lines, `And ${counts.size - MOST_LINES} more.`] : lines;
  }

  count(what: string, things = 1): void {
    this.counts.set(what, (this.counts.get(what) ?? 0) + things);
  }

  add(other: Tally): void {
    for (const [what, things] of other.counts) this.count(what, things);
  }
}

/**
 * What changed content does to saved things. A note is harmless. A cost falls on players, and must be forced.
 * A loss is of saved values, and is never allowed.
 */
export class Report {
  /** What this world's own change did that may cost offline characters something. See `costOffline`. */
  readonly causes = new Set<string>();
  comparison: Comparison = { rows: [], values: 0, records: 0 };
  /** `add` leaves it alone, since a reload tries only some of the offline characters. */
  readonly uptake = new Uptake();
  private readonly noted = new Tally();
  private readonly lost = new Tally();
  private readonly costed = new Tally();
  private readonly offlineCosts = new Map<string, Tally>();

  constructor(private readonly isForced = false) {}

  get changes(): string[] {
    return [...(this.isForced ? this.costs : []), ...this.noted.lines];
  }

  get rebalance(): Rebalance {
    const { rows, ...totals } = this.comparison;
    return { ...totals, rows: rows.map((row) => ({ ...row, ...this.uptake.of(row.record, row.field) })) };
  }

  get changed(): Changed {
    return { changes: this.changes, rebalance: this.rebalance };
  }

  get costs(): string[] {
    const all = new Tally();
    all.add(this.costed);
    for (const [cause, costs] of this.offlineCosts) if (this.causes.has(cause)) all.add(costs);
    return all.lines;
  }

  get losses(): string[] {
    return this.lost.lines;
  }

  note(what: string): void {
    this.noted.count(what);
  }

  cost(what: string, things = 1): void {
    this.costed.count(what, things);
  }

  /** It counts only if `cause` is one of `causes`: a character may have been saved by a world with other zones. */
  costOffline(cause: string, what: string): void {
    this.offlineCostsOf(cause).count(what);
  }

  lose(what: string, fix: string): void {
    this.lost.count(`${what} ${fix}`);
  }

  add(other: Report): void {
    this.noted.add(other.noted);
    this.lost.add(other.lost);
    this.costed.add(other.costed);
    for (const [cause, costs] of other.offlineCosts) this.offlineCostsOf(cause).add(costs);
  }

  /** Throws if there are losses, or costs that were not forced. */
  refuseLosses(): void {
    const section = (outcome: string, lines: string[]): string[] =>
      lines.length > 0
        ? [[`This change would ${outcome}, so the store has been left as it was.`, ...lines].join('\n  ')]
        : [];
    const costs = section('drop a zone or disturb players or their things', this.isForced ? [] : this.costs);
    const refusal = [
      ...costs,
      ...costs.map(() => HOW_TO_FORCE),
      ...section('lose saved values', this.losses),
    ];
    if (this.losses.length > 0) throw new Failure(refusal.join('\n'));
    if (costs.length > 0) throw new NeedsForce(refusal.join('\n'));
  }

  private offlineCostsOf(cause: string): Tally {
    const costs = this.offlineCosts.get(cause) ?? new Tally();
    this.offlineCosts.set(cause, costs);
    return costs;
  }
}
