import type { Key } from '../../../content/archetype.ts';

/** One value of one record that an edit has changed. It is plain JSON. */
export interface RecordChange {
  readonly record: Key;
  /** `Damage.fixed`, `Name`, or a component's name alone if the record has gained or lost it. */
  readonly field: string;
  /** As a designer would write it. It is absent where the record did not have the field. */
  readonly from?: string;
  readonly to?: string;
  /** How many things in the world now have the new value. */
  readonly took: number;
  /** How many keep a value that play had given them. */
  readonly kept: number;
}

/** What an edit has changed in the records that exist before and after it. */
export interface Rebalance {
  /** In the order of the zones, and at most 1,000. */
  readonly rows: readonly RecordChange[];
  /** How many values and records have changed, listed or not. */
  readonly values: number;
  readonly records: number;
}
