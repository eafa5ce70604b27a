// What the console's pages are sent. The browser's build reads this file, so it imports nothing that needs Node.
import type { Place } from '../../../problems/problems.ts';
import type { TickReport } from '../../instruments/trace.ts';

export type { RecordChange } from '../../../game/reconcile/rebalance/record-change.ts';
export type { Problem } from '../../../problems/problems.ts';
export type { ReloadResult } from '../../reload/reload-result.ts';
export type { Place, TickReport };

export interface WorldStatus {
  readonly world: string;
  readonly status: string;
  readonly tick: number;
  readonly players: number;
  readonly entities: number;
  /** Since the server started. */
  readonly sentBytes: number;
  readonly receivedBytes: number;
  readonly residentBytes: number;
  readonly heapBytes: number;
}

export interface Timeline {
  readonly ticks: readonly TickReport[];
  readonly tickMs: number;
  readonly slowMs: number;
  /** The oldest tick that the flight recorder can run again. */
  readonly firstRecorded: number;
}

export interface FlameFrame {
  readonly name: string;
  /** `FILE:LINE`, or empty for native code. */
  readonly place: string;
  /** `plugin` is a standard plugin. `runtime` is Node, the collector and libraries. */
  readonly owner: 'game' | 'plugin' | 'engine' | 'runtime';
  /** Milliseconds, with those of its children. */
  readonly value: number;
  readonly children: readonly FlameFrame[];
}

/** One tick, run again under the profiler. */
export interface TickFlame {
  readonly root: FlameFrame;
  readonly samples: number;
  /** Why the replay may not show what happened. */
  readonly warnings: readonly string[];
}

export interface FlameProgress {
  readonly tick: number;
  /** Of the ticks that lead up to it, and itself. It is absent while the checkpoint is loaded. */
  readonly done?: number;
  readonly total: number;
}

/** A component or a zone field, and how many records have it. */
export interface RecordPart {
  readonly name: string;
  readonly isComponent: boolean;
  readonly records: number;
}

/** A number is sorted as one, and a pair is a number with its spelling, such as `[90000, '90s']`. */
export type RecordCell = string | number | readonly [number, string];

export interface RecordLine {
  readonly key: string;
  readonly name: string;
  readonly at: Place;
  /** By column. */
  readonly cells: Readonly<Record<string, RecordCell>>;
}
