import type { Entity } from '../../ecs/columns.ts';
import { type AnyComponent, columnOf, type GivenValues, type ValuesOf } from '../../ecs/component.ts';
import type { FieldSchema, NamedValues } from '../../ecs/schema.ts';
import { isCompound } from '../../protocol/field-values.ts';
import type { FieldValue, Values } from '../../protocol/layouts.ts';
import { ALTERED } from '../changes.ts';
import { exists } from '../containment/tree.ts';
import type { CoreView, CoreWorld } from '../world.ts';
import { ticksFor, timeLeft } from './timers.ts';

/** A column's number as a named value. A timer reads as the milliseconds that it has left. */
export function readField(
  world: CoreView,
  thing: Entity,
  component: AnyComponent,
  field: FieldSchema,
): FieldValue {
  const column = columnOf(component, field.name);
  switch (field.type) {
    case 'bool':
      return column[thing] !== 0;
    case 'enum':
      return field.values[column[thing]] ?? field.default;
    case 'text':
      return world.texts.read(column[thing]);
    case 'list':
    case 'record':
      return world.texts.readCompound(field, column[thing]) ?? field.default;
    case 'ref':
      return world.archetypes.all[column[thing]]?.key ?? '';
    case 'timer':
      return timeLeft(world, thing, column);
    default:
      return column[thing];
  }
}

function numberFor(world: CoreWorld, field: FieldSchema, value: FieldValue): number {
  if (field.type === 'text') return world.texts.intern(String(value));
  if (isCompound(field))
    return world.texts.internCompound(
      field,
      value,
      (ref) => world.archetypes.all[world.archetypes.named(ref)].key,
    );
  if (field.type === 'ref') return value === '' ? 0 : world.archetypes.named(String(value));
  if (field.type !== 'enum') return Number(value);
  const index = field.values.indexOf(String(value));
  if (index < 0) throw new RangeError(`${field.name} is one of ${field.values.join(', ')}, not "${value}".`);
  return index;
}

export function writeField(
  world: CoreWorld,
  thing: Entity,
  component: AnyComponent,
  field: FieldSchema,
  value: FieldValue,
): void {
  const column = columnOf(component, field.name);
  const number = numberFor(world, field, value);
  if (field.type === 'timer')
    world.timers.set(column, thing, number > 0 ? world.tick + ticksFor(world, number) : 0);
  else if (column[thing] === number) return;
  else if (component.schema.managed)
    world.entities.copies.fieldsOf.get(component)?.[field.name].set(thing, number);
  else column[thing] = number;
}

/** Every field by name. A component that the thing lacks reads as its defaults. */
export function valuesOf<Fields>(
  world: CoreView,
  thing: Entity,
  component: AnyComponent<Fields>,
): ValuesOf<Fields> {
  const values: Values = {};
  for (const field of component.schema.fields) {
    values[field.name] = component.has[thing] ? readField(world, thing, component, field) : field.default;
  }
  return values as ValuesOf<Fields>;
}

/** Adds the component, with its defaults, if the thing lacks it. Then sets the fields that are given. */
export function setValues<Fields>(
  world: CoreWorld,
  thing: Entity,
  component: AnyComponent<Fields>,
  values: GivenValues<ValuesOf<Fields>> = {},
): void {
  if (!exists(world, thing))
    throw new RangeError(`${component.schema.name} was set on a thing that is gone.`);
  const isNew = component.has[thing] === 0;
  if (isNew) world.entities.attach(thing, component);
  for (const field of component.schema.fields) {
    const value = (values as NamedValues)[field.name] ?? (isNew ? field.default : undefined);
    // A new component's columns are all zero already, and most starting values are too.
    const isAlreadySo = isNew && (value === 0 || value === false || value === '');
    if (value !== undefined && !isAlreadySo) writeField(world, thing, component, field, value);
  }
  world.changes.mark(thing, ALTERED);
}

export function removeComponent(world: CoreWorld, thing: Entity, component: AnyComponent): void {
  if (component.has[thing] === 0) return;
  world.entities.detach(thing, component);
  world.changes.mark(thing, ALTERED);
}

/** Gives `copy` each unmanaged component of `original`, as it is now. */
export function copyComponents(world: CoreWorld, original: Entity, copy: Entity): void {
  for (const { component, has, columns } of world.entities.storages) {
    if (has[original] === 0 || component.schema.managed) continue;
    world.entities.attach(copy, component);
    for (const [index, column] of columns.entries()) {
      if (component.schema.fields[index].type === 'timer') world.timers.set(column, copy, column[original]);
      else if (column[original] !== 0) column[copy] = column[original];
    }
  }
}
