import type { Entity, TypedArray } from '../../ecs/columns.ts';
import { type AnyComponent, columnOf } from '../../ecs/component.ts';
import type { ManagedColumn } from '../../ecs/managed-copies.ts';
import type { FieldSchema } from '../../ecs/schema.ts';
import { isCompound } from '../../protocol/field-values.ts';
import { archetypeOf } from '../../world/containment/tree.ts';
import { ticksFor } from '../../world/values/timers.ts';
import { setValues } from '../../world/values/values.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { ImageTree } from '../image/image-tree.ts';
import type { Row } from '../image/world-state.ts';

interface ColumnCopy {
  readonly field: FieldSchema;
  readonly from: TypedArray;
  readonly to: TypedArray;
  readonly managed: ManagedColumn | undefined;
  /** For lists and records: the world's number for each of the image's. */
  readonly numbers: Map<number, number>;
}

interface ComponentCopy {
  readonly component: AnyComponent;
  readonly has: TypedArray;
  readonly columns: readonly ColumnCopy[];
  readonly hasUnsavedFields: boolean;
}

/** These are written by the code that makes a thing, moves it and puts it into use. */
const SET_ELSEWHERE = [
  'Thing.id',
  'Thing.archetype',
  'Thing.amount',
  'Locate.order',
  'Locate.x',
  'Locate.y',
  'Locate.outOfPlay',
];

/** Loads a thing that no change of content touches, column to column. By name, a large world would take many times as long. */
export class RowCopier {
  private readonly copies: ComponentCopy[] = [];
  private readonly unsaved: readonly AnyComponent[];

  /** `archetypeFor` turns the image's archetype numbers into the world's, and `adopt` its keys. */
  constructor(
    private readonly world: CoreWorld,
    private readonly tree: ImageTree,
    changedComponents: readonly string[],
    private readonly archetypeFor: (saved: number) => number,
    private readonly adopt: (key: string) => number,
  ) {
    const { legend, columns } = tree.image;
    this.unsaved = world.entities.allComponents.filter(({ schema }) => !schema.saved && !schema.managed);
    for (const { name, fields } of legend.components) {
      const component = world.entities.componentNamed(name);
      if (!component || name === 'Holding' || changedComponents.includes(name)) continue;
      if (!columns[`${name}.has`].includes(1)) continue;
      this.copies.push({
        component,
        has: columns[`${name}.has`],
        hasUnsavedFields: !component.schema.managed && component.schema.fields.length > fields.length,
        columns: fields
          .filter((field) => !SET_ELSEWHERE.includes(`${name}.${field.name}`))
          .map((field) => ({
            field,
            from: columns[`${name}.${field.name}`],
            to: columnOf(component, field.name),
            managed: world.entities.copies.fieldsOf.get(component)?.[field.name],
            numbers: new Map(),
          })),
      });
    }
  }

  /** What is never saved starts as the record has it. */
  copy(row: Row, thing: Entity): void {
    const { world } = this;
    const recorded = archetypeOf(world, thing).components;
    for (const { component, has, columns, hasUnsavedFields } of this.copies) {
      if (has[row] === 0) continue;
      if (hasUnsavedFields) setValues(world, thing, component, recorded[component.schema.name]);
      else if (component.has[thing] === 0) world.entities.attach(thing, component);
      for (const column of columns) this.copyValue(column, row, thing);
    }
    for (const component of this.unsaved) {
      const values = recorded[component.schema.name];
      if (values) setValues(world, thing, component, values);
    }
  }

  /** A list's refs follow `Was`, as a ref's column does. */
  private compoundFor({ field, numbers }: ColumnCopy, saved: number): number {
    const { texts, archetypes } = this.world;
    const keyFor = (key: string): string => archetypes.all[this.adopt(key)]?.key ?? '';
    const number = numbers.get(saved) ?? texts.internCompound(field, this.tree.named(field, saved), keyFor);
    numbers.set(saved, number);
    return number;
  }

  private copyValue(column: ColumnCopy, row: Row, thing: Entity): void {
    const { field, from, to, managed } = column;
    const { world, tree } = this;
    const saved = from[row];
    // Writing a zero over a zero would still make the page take memory.
    if (saved === 0 && to[thing] === 0) return;
    if (field.type === 'timer')
      world.timers.set(to, thing, saved && world.tick + ticksFor(world, tree.timeLeft(saved)));
    else if (managed) managed.set(thing, this.numberFor(column, saved));
    else to[thing] = this.numberFor(column, saved);
  }

  private numberFor(column: ColumnCopy, saved: number): number {
    const { field } = column;
    if (field.type === 'text') return this.world.texts.intern(this.tree.image.texts.get(saved) ?? '');
    if (isCompound(field)) return this.compoundFor(column, saved);
    return field.type === 'ref' ? this.archetypeFor(saved) : saved;
  }
}
