import type { Entity, TypedArray } from './columns.ts';
import { type AnyComponent, columnOf, type TimerColumn } from './component.ts';

/** Timers that are due later wait in a list for each span of this many ticks, as a list for each tick is costly. */
const SPAN_TICKS = 256;

/** Due ticks live in timer columns. This is their index by tick, so a timer that is not due costs nothing. */
export class Timers {
  /** Each timer field as `Component.field`. */
  readonly names: string[] = [];
  private readonly columns: TypedArray[] = [];
  private readonly owners: AnyComponent[] = [];
  private readonly indexOf = new Map<unknown, number>();
  /** Entries are `entity * columns + column`. One whose column has moved on is skipped when its tick comes. */
  private readonly byTick = new Map<number, number[]>();
  private readonly bySpan = new Map<number, number[]>();
  /** The span whose timers are in `byTick`. */
  private openSpan = -1;

  constructor(components: readonly AnyComponent[]) {
    for (const component of components) {
      for (const field of component.schema.fields.filter(({ type }) => type === 'timer')) {
        const column = columnOf(component, field.name);
        this.indexOf.set(column, this.columns.length);
        this.columns.push(column);
        this.owners.push(component);
        this.names.push(`${component.schema.name}.${field.name}`);
      }
    }
  }

  componentOf(timer: TimerColumn): AnyComponent | undefined {
    return this.owners[this.indexOf.get(timer) ?? -1];
  }

  /** A due tick of 0 stops it. */
  set(timer: TimerColumn | TypedArray, entity: Entity, dueTick: number): void {
    const index = this.indexOf.get(timer);
    if (index === undefined) throw new TypeError('That column is not a timer field.');
    if (this.columns[index][entity] === dueTick) return;
    this.columns[index][entity] = dueTick;
    if (dueTick === 0) return;

    const entry = entity * this.columns.length + index;
    const span = Math.floor(dueTick / SPAN_TICKS);
    if (span === this.openSpan) addTo(this.byTick, dueTick, entry);
    else addTo(this.bySpan, span, entry);
  }

  /** Stops each timer that is due and calls it, in the order that they were set. */
  fire(tick: number, call: (name: string, entity: Entity) => void): void {
    this.open(Math.floor(tick / SPAN_TICKS));
    const entries = this.byTick.get(tick);
    if (!entries) return;
    this.byTick.delete(tick);
    for (const entry of entries) {
      const index = entry % this.columns.length;
      const entity = (entry - index) / this.columns.length;
      if (this.columns[index][entity] !== tick) continue;
      this.columns[index][entity] = 0;
      call(this.names[index], entity);
    }
  }

  private open(span: number): void {
    if (span === this.openSpan) return;
    this.openSpan = span;
    for (const entry of this.bySpan.get(span) ?? []) {
      const index = entry % this.columns.length;
      const dueTick = this.columns[index][(entry - index) / this.columns.length];
      if (Math.floor(dueTick / SPAN_TICKS) === span && dueTick !== 0) addTo(this.byTick, dueTick, entry);
    }
    this.bySpan.delete(span);
  }
}

function addTo(lists: Map<number, number[]>, key: number, entry: number): void {
  if (!lists.get(key)?.push(entry)) lists.set(key, [entry]);
}
