import type { Entity, TypedArray } from './columns.ts';
import { type AnyComponent, columnOf, type TimerColumn } from './component.ts';

/** Due ticks live in timer columns. This is their index by tick, so a timer that is not due costs nothing. */
export class Timers {
  /** Each timer field as `Component.field`. */
  readonly names: string[] = [];
  private readonly columns: TypedArray[] = [];
  private readonly owners: AnyComponent[] = [];
  private readonly indexOf = new Map<unknown, number>();
  /** Entries are `entity * columns + column`. One whose column has moved on is skipped when its tick comes. */
  private readonly byTick = new Map<number, number[]>();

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
    const entries = this.byTick.get(dueTick);
    if (entries) entries.push(entry);
    else this.byTick.set(dueTick, [entry]);
  }

  /** Stops each timer that is due and calls it, in the order that they were set. */
  fire(tick: number, call: (name: string, entity: Entity) => void): void {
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
}
