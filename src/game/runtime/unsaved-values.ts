import { type Entity, NONE } from '../../ecs/columns.ts';
import type { AnyComponent } from '../../ecs/component.ts';
import { PAGE_SIZE } from '../../ecs/entities.ts';
import type { FieldSchema, NamedValues } from '../../ecs/schema.ts';
import type { FieldType, FieldValue, Values } from '../../protocol/layouts.ts';
import { archetypeOf } from '../../world/containment/tree.ts';
import { readField, removeComponent, setValues } from '../../world/values/values.ts';
import type { CoreWorld } from '../../world/world.ts';

/** How play has changed one thing's component from what its record gives. An edit to the record decides the rest. */
interface Difference {
  readonly id: number;
  readonly change: 'added' | 'altered' | 'removed';
  readonly values: NamedValues;
}

export interface UnsavedValues {
  readonly component: string;
  readonly types: Readonly<Record<string, FieldType>>;
  readonly differences: readonly Difference[];
}

export function unsavedFieldsOf({ schema }: AnyComponent): FieldSchema[] {
  return schema.fields.filter((field) => !schema.saved || !field.saved);
}

/** Loading a world rebuilds the managed components, except `Activity`. */
export function componentsWithUnsavedValues({ entities, components }: CoreWorld): AnyComponent[] {
  return entities.allComponents.filter(
    (each) =>
      each === components.Activity ||
      (!each.schema.managed && (!each.schema.saved || unsavedFieldsOf(each).length > 0)),
  );
}

/** JSON has no infinity. `setValues` reads the word back as a number. */
function forJson(value: FieldValue): FieldValue {
  return typeof value === 'number' && !Number.isFinite(value) ? String(value) : value;
}

function changedValues(
  world: CoreWorld,
  thing: Entity,
  component: AnyComponent,
  recorded: NamedValues | undefined,
): Values {
  const values: Values = {};
  for (const field of unsavedFieldsOf(component)) {
    const value = readField(world, thing, component, field);
    const start = recorded?.[field.name] ?? field.default;
    if (value !== (field.type === 'f32' ? Math.fround(Number(start)) : start))
      values[field.name] = forJson(value);
  }
  return values;
}

function differenceOf(world: CoreWorld, thing: Entity, component: AnyComponent): Difference | undefined {
  const { name, saved } = component.schema;
  const recorded = archetypeOf(world, thing)?.components[name];
  const id = world.components.Thing.id[thing];
  if (component.has[thing] === 0)
    return recorded && !saved ? { id, change: 'removed', values: {} } : undefined;
  const values = changedValues(world, thing, component, recorded);
  const change = recorded || saved ? 'altered' : 'added';
  return change === 'added' || Object.keys(values).length > 0 ? { id, change, values } : undefined;
}

/** A thing that has lost the component once had it, so it too is in one of the component's pages. */
function differencesIn(world: CoreWorld, component: AnyComponent): Difference[] {
  const { entities, components } = world;
  const differences: Difference[] = [];
  for (const page of entities.pagesOf(component)) {
    const end = Math.min((page + 1) * PAGE_SIZE, entities.highest + 1);
    for (let thing = page * PAGE_SIZE; thing < end; thing++) {
      const difference = components.Thing.has[thing] === 1 && differenceOf(world, thing, component);
      if (difference) differences.push(difference);
    }
  }
  return differences.sort((one, other) => one.id - other.id);
}

export function captureUnsavedValues(world: CoreWorld): UnsavedValues[] {
  return componentsWithUnsavedValues(world).map((component) => ({
    component: component.schema.name,
    types: Object.fromEntries(unsavedFieldsOf(component).map(({ name, type }) => [name, type])),
    differences: differencesIn(world, component),
  }));
}

function stillFits({ content }: CoreWorld, field: FieldSchema, value: FieldValue | undefined): boolean {
  if (value === undefined) return false;
  if (field.type === 'enum') return field.values.includes(String(value));
  return field.type !== 'ref' || value === '' || content.archetypes.has(String(value));
}

function restoreComponent(world: CoreWorld, component: AnyComponent, unsaved: UnsavedValues): void {
  const fields = component.schema.fields.filter(({ name, type }) => unsaved.types[name] === type);
  for (const { id, change, values } of unsaved.differences) {
    const thing = world.entities.find(id);
    if (thing === NONE || (change !== 'added' && component.has[thing] === 0)) continue;
    const kept: Values = {};
    for (const field of fields)
      if (stillFits(world, field, values[field.name])) kept[field.name] = values[field.name];
    if (change === 'removed') removeComponent(world, thing, component);
    else setValues(world, thing, component, kept);
  }
}

/** A value starts afresh if an edit has changed its type, or removed the word or the record that it names. */
export function restoreUnsavedValues(world: CoreWorld, all: readonly UnsavedValues[]): void {
  for (const unsaved of all) {
    const component = world.entities.componentNamed(unsaved.component);
    if (component) restoreComponent(world, component, unsaved);
  }
}
