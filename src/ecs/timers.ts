import { type Entity, reserve, type TypedArray } from './columns.ts';
import { type AnyComponent, columnOf, type TimerColumn } from './component.ts';
import type { ManagedColumn, ManagedCopies } from './managed-copies.ts';

/** Timers that are due later wait in a list for each span of this many ticks, as a list for each tick is costly. */
const SPAN_TICKS = 256;
const FIRST_SWEEP = 4096;

/** Due ticks live in timer columns. This is their index by tick, so a timer that is not due costs nothing. */
export class Timers {
  /** Each timer field as `Component.field`. */
  readonly names: string[] = [];
  private readonly columns: TypedArray[] = [];
  private readonly managed: (ManagedColumn | undefined)[] = [];
  /** The low 32 bits of what `set` last wrote to each column, which tell its writes from a game's. */
  private readonly lastSet: Uint32Array[] = [];
  private readonly owners: AnyComponent[] = [];
  private readonly indexOf = new Map<unknown, number>();
  /** Entries are `entity * columns + column`. One whose column has moved on is skipped when its tick comes. */
  private readonly byTick = new Map<number, number[]>();
  private readonly bySpan = new Map<number, number[]>();
  /** The span whose timers are in `byTick`. */
  private openSpan = -1;
  private lastFiredTick = 0;
  private entriesBySpan = 0;
  private sweepAt = FIRST_SWEEP;
  /** Each entity's permanent id. */
  private readonly ids: TypedArray;

  constructor(components: readonly AnyComponent[], copies: ManagedCopies) {
    this.ids = columnOf(components.find(({ schema }) => schema.name === 'Thing') as AnyComponent, 'id');
    for (const component of components) {
      for (const field of component.schema.fields.filter(({ type }) => type === 'timer')) {
        const column = columnOf(component, field.name);
        const managed = copies.fieldsOf.get(component)?.[field.name];
        this.indexOf.set(column, this.columns.length);
        if (managed) this.indexOf.set(managed.copy, this.columns.length);
        this.managed.push(managed);
        this.columns.push(column);
        this.lastSet.push(reserve('u32', column.length));
        this.owners.push(component);
        this.names.push(`${component.schema.name}.${field.name}`);
      }
    }
  }

  /** How many entries wait for a later span, stale ones included. */
  get backlog(): number {
    return this.entriesBySpan;
  }

  componentOf(timer: TimerColumn): AnyComponent | undefined {
    return this.owners[this.indexOf.get(timer) ?? -1];
  }

  /** False if it is stopped, or if its due tick was written straight to the column. */
  isScheduled(timer: TimerColumn | TypedArray, entity: Entity): boolean {
    const index = this.indexOfTimer(timer);
    const dueTick = timer[entity];
    const isAhead = Number.isInteger(dueTick) && dueTick > this.lastFiredTick;
    return isAhead && this.lastSet[index][entity] === dueTick >>> 0;
  }

  /** A tick of 0 stops it. For one that has passed, it fires as soon as it can. */
  set(timer: TimerColumn | TypedArray, entity: Entity, tick: number): void {
    const index = this.indexOfTimer(timer);
    const dueTick = tick === 0 ? 0 : tick > this.lastFiredTick ? Math.ceil(tick) : this.lastFiredTick + 1;
    if (timer[entity] === dueTick && (dueTick === 0 || this.isScheduled(timer, entity))) return;
    this.write(index, entity, dueTick);
    this.lastSet[index][entity] = dueTick;
    if (dueTick === 0) return;

    const entry = entity * this.columns.length + index;
    const span = Math.floor(dueTick / SPAN_TICKS);
    if (span === this.openSpan) addTo(this.byTick, dueTick, entry);
    else this.defer(span, entry);
  }

  /** Stops each timer that is due and calls it, oldest thing first. A save forgets the order in which they were set. */
  fire(tick: number, call: (name: string, entity: Entity) => void): void {
    this.open(Math.floor(tick / SPAN_TICKS));
    // More may fall due meanwhile: a stack that a handler splits gives its due tick to the new one.
    for (let due = this.byTick.get(tick); due; due = this.byTick.get(tick)) {
      this.byTick.delete(tick);
      for (const entry of due.sort(this.oldestFirst)) {
        const index = entry % this.columns.length;
        const entity = (entry - index) / this.columns.length;
        if (this.columns[index][entity] !== tick) continue;
        this.write(index, entity, 0);
        call(this.names[index], entity);
      }
    }
    this.lastFiredTick = tick;
  }

  private readonly oldestFirst = (one: number, other: number): number => {
    const { ids, columns } = this;
    return ids[Math.floor(one / columns.length)] - ids[Math.floor(other / columns.length)] || one - other;
  };

  private write(index: number, entity: Entity, dueTick: number): void {
    const managed = this.managed[index];
    if (managed) managed.set(entity, dueTick);
    else this.columns[index][entity] = dueTick;
  }

  private indexOfTimer(timer: TimerColumn | TypedArray): number {
    const index = this.indexOf.get(timer);
    if (index === undefined) throw new TypeError('That column is not a timer field.');
    return index;
  }

  private dueTickOf(entry: number): number {
    const index = entry % this.columns.length;
    return this.columns[index][(entry - index) / this.columns.length];
  }

  private isDueIn(span: number, entry: number): boolean {
    const dueTick = this.dueTickOf(entry);
    return dueTick !== 0 && Math.floor(dueTick / SPAN_TICKS) === span;
  }

  private defer(span: number, entry: number): void {
    addTo(this.bySpan, span, entry);
    if (++this.entriesBySpan >= this.sweepAt) this.sweep();
  }

  /** Drops the entries that restarts and stops left behind, whenever the lists have doubled. */
  private sweep(): void {
    this.entriesBySpan = 0;
    for (const [span, entries] of this.bySpan) {
      const live = [...new Set(entries.filter((entry) => this.isDueIn(span, entry)))];
      if (live.length > 0) this.bySpan.set(span, live);
      else this.bySpan.delete(span);
      this.entriesBySpan += live.length;
    }
    this.sweepAt = Math.max(FIRST_SWEEP, this.entriesBySpan * 2);
  }

  private open(span: number): void {
    if (span === this.openSpan) return;
    this.openSpan = span;
    const entries = this.bySpan.get(span) ?? [];
    for (const entry of entries)
      if (this.isDueIn(span, entry)) addTo(this.byTick, this.dueTickOf(entry), entry);
    this.entriesBySpan -= entries.length;
    this.bySpan.delete(span);
  }
}

function addTo(lists: Map<number, number[]>, key: number, entry: number): void {
  if (!lists.get(key)?.push(entry)) lists.set(key, [entry]);
}
