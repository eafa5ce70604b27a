import { ColumnWatch } from '../ecs/column-watch.ts';
import type { Entity } from '../ecs/columns.ts';
import { type AnyComponent, columnOf } from '../ecs/component.ts';
import type { FieldSchema } from '../ecs/schema.ts';
import { ranges } from '../ecs/schemas/read-value.ts';
import { LONGEST_TEXT } from '../problems/limits.ts';
import { plainValuesIn } from '../protocol/field-values.ts';
import type { PlainValue } from '../protocol/layouts.ts';
import { archetypeOf } from '../world/containment/tree.ts';
import { restoreKey } from '../world/tables/rows.ts';
import { writeField } from '../world/values/values.ts';
import type { CoreWorld } from '../world/world.ts';

// A game writes straight to arrays, which hold more than their fields do. This finds such values, and corrects them.

/** For any type but a timer. */
function fits({ texts, archetypes }: CoreWorld, field: FieldSchema, value: number): boolean {
  switch (field.type) {
    case 'bool':
      return value <= 1;
    case 'enum':
      return value < field.values.length;
    case 'text':
      return texts.read(value).length <= LONGEST_TEXT && texts.intern(texts.read(value)) === value;
    case 'list':
    case 'record': {
      const read = texts.readCompound(field, value);
      const isKnown = (key: PlainValue): boolean => key === '' || archetypes.indexOf(String(key)) !== 0;
      if (read === undefined || !plainValuesIn(field, read, 'ref').every(isKnown)) return false;
      return texts.internCompound(field, read, (key) => key) === value;
    }
    case 'ref':
      return value < archetypes.all.length;
    case 'entity':
      return Number.isSafeInteger(value) && value >= 0;
    case 'f32':
    case 'f64':
      return !Number.isNaN(value);
    default:
      return value === nearestInRange(field, value);
  }
}

/** NaN for NaN, and for a type whose values have no order. */
function nearestInRange({ type }: FieldSchema, value: number): number {
  const range = ranges[type];
  if (range) return Math.min(Math.max(value, range[0]), range[1]);
  return type === 'bool' ? 1 : Number.NaN;
}

/** The nearest value that fits, else the one before, else the starting value. */
function correct(
  world: CoreWorld,
  thing: Entity,
  component: AnyComponent,
  field: FieldSchema,
  before: number,
): void {
  const column = columnOf(component, field.name);
  const nearest = nearestInRange(field, column[thing]);
  const recorded = archetypeOf(world, thing)?.components[component.schema.name];
  if (component.has[thing] === 0) column[thing] = 0;
  else if (field.type === 'timer') world.timers.set(column, thing, nearest || world.tick + 1);
  else if (!Number.isNaN(nearest)) column[thing] = nearest;
  else if (!Number.isNaN(before) && fits(world, field, before)) column[thing] = before;
  else writeField(world, thing, component, field, recorded?.[field.name] ?? field.default);
}

function checkValue(
  world: CoreWorld,
  thing: Entity,
  component: AnyComponent,
  field: FieldSchema,
  before = Number.NaN,
): void {
  const column = columnOf(component, field.name);
  const value = column[thing];
  if (value === 0) return;
  const isTimer = field.type === 'timer';
  if (isTimer ? world.timers.isScheduled(column, thing) : fits(world, field, value)) return;

  correct(world, thing, component, field, before);
  const name = `${component.schema.name}.${field.name}`;
  const owner = archetypeOf(world, thing)?.key ?? 'no thing';
  const why = isTimer ? 'but only startTimer sets a timer' : `which does not fit its type, ${field.type}`;
  world.calls.onError(
    name,
    new RangeError(`${value} was written to ${name} of ${owner}, ${why}. It is now ${column[thing]}.`),
  );
}

/** A whole number wraps as it is written, so any fits. No game can write to a managed column. */
function canBeUnfit({ schema }: AnyComponent, { type }: FieldSchema): boolean {
  return !schema.managed && !/^[ui]\d/.test(type);
}

/** A watch that corrects each changed value before it reports it. `name` may be `has`. */
export function watchColumn(world: CoreWorld, component: AnyComponent, name: string): ColumnWatch {
  const table = name === component.schema.key && world.tables.get(component);
  if (table) return new ColumnWatch(world.entities, component, name, (row) => restoreKey(world, table, row));
  const field = component.schema.fields.find((each) => each.name === name && canBeUnfit(component, each));
  const check =
    field && ((thing: Entity, before: number) => checkValue(world, thing, component, field, before));
  return new ColumnWatch(world.entities, component, name, check);
}

/** Corrects every value of one thing. */
export function checkColumnsOf(world: CoreWorld, thing: Entity): void {
  for (const { component, has } of world.entities.storages) {
    if (has[thing] === 0) continue;
    for (const field of component.schema.fields)
      if (canBeUnfit(component, field)) checkValue(world, thing, component, field);
  }
}
