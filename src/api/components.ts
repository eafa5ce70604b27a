import type { Entity } from '../ecs/columns.ts';
import type { AnyComponent, TimerColumn, ValuesOf } from '../ecs/component.ts';
import { ranges } from '../ecs/read-value.ts';
import type { FieldSchema } from '../ecs/schema.ts';
import { didYouMean } from '../problems/problems.ts';
import * as timers from '../things/timers.ts';
import * as fields from '../things/values.ts';
import type { World, WorldView } from '../things/world.ts';
import {
  badArgument,
  checkComponent,
  checkEntity,
  checkName,
  checkNumber,
  checkObject,
  checkWorld,
} from './arguments.ts';

function checkUnmanaged(call: string, { schema }: AnyComponent): void {
  if (schema.managed)
    throw new TypeError(`${call}: ${schema.name} is managed by the engine, so a game may only read it.`);
}

/** A fraction in a whole-number field is cut off, as its array would. */
function checkNumberField({ name, type }: FieldSchema, value: number): void {
  checkNumber('setValues', name, value);
  const range = type === 'f32' || type === 'f64' ? undefined : ranges[type];
  if (range && (value < range[0] || value > range[1]))
    badArgument('setValues', name, `a number from ${range[0]} to ${range[1]}`, value);
}

function checkField(world: World, field: FieldSchema, value: unknown): void {
  const { name } = field;
  switch (field.type) {
    case 'bool':
      if (typeof value !== 'boolean' && value !== 0 && value !== 1)
        badArgument('setValues', name, 'true or false', value);
      break;
    case 'enum':
      if (!field.values.includes(value as string))
        badArgument('setValues', name, `one of ${field.values.join(', ')}`, value);
      break;
    case 'text':
      checkName('setValues', name, value);
      break;
    case 'ref':
      checkName('setValues', name, value);
      if (value !== '') world.archetypes.named(value as string);
      break;
    case 'entity':
      if (!Number.isSafeInteger(value) || (value as number) < 0)
        badArgument('setValues', name, "a thing's Thing.id, or 0", value);
      break;
    default:
      checkNumberField(field, value as number);
  }
}

function fieldNamed({ schema }: AnyComponent, name: string): FieldSchema {
  for (const field of schema.fields) if (field.name === name) return field;
  const advice = didYouMean(
    name,
    schema.fields.map((field) => field.name),
  );
  throw new TypeError(`setValues: ${schema.name} has no field called "${name}". ${advice ?? ''}`.trim());
}

function checkTimer(call: string, world: World, timer: TimerColumn): void {
  const component = world.timers.componentOf(timer);
  if (!component) badArgument(call, 'timer', 'a timer field, such as Growth.due', timer);
  checkUnmanaged(call, component);
}

/** Everything that has all of these components, in play or not. It is a copy, so the loop may change anything. */
export function query(world: WorldView, components: readonly AnyComponent[]): Entity[] {
  checkWorld('query', world);
  if (!Array.isArray(components)) badArgument('query', 'components', 'an array', components);
  for (const component of components) checkComponent('query', world, 'each of components', component);
  return fields.query(world, components);
}

/** Every field by name. A component that the thing lacks reads as its defaults. */
export function valuesOf<Fields>(
  world: WorldView,
  thing: Entity,
  component: AnyComponent<Fields>,
): ValuesOf<Fields> {
  checkEntity('valuesOf', world, 'thing', thing);
  checkComponent('valuesOf', world, 'component', component);
  return fields.valuesOf(world, thing, component);
}

/** Adds the component, with its defaults, if the thing lacks it. Then sets the fields that are given. */
export function setValues<Fields>(
  world: World,
  thing: Entity,
  component: AnyComponent<Fields>,
  values: Partial<ValuesOf<Fields>> = {},
): void {
  checkEntity('setValues', world, 'thing', thing);
  checkComponent('setValues', world, 'component', component);
  checkUnmanaged('setValues', component);
  checkObject('setValues', 'values', values);
  for (const name in values) {
    const field = fieldNamed(component, name);
    if (values[name] !== undefined) checkField(world, field, values[name]);
  }
  fields.setValues(world, thing, component, values);
}

/** Takes a component away, if the thing has it. */
export function removeComponent(world: World, thing: Entity, component: AnyComponent): void {
  checkEntity('removeComponent', world, 'thing', thing);
  checkComponent('removeComponent', world, 'component', component);
  checkUnmanaged('removeComponent', component);
  fields.removeComponent(world, thing, component);
}

/** Starts a timer, or starts it over. The thing must have the timer's component. */
export function startTimer(world: World, thing: Entity, timer: TimerColumn, ms: number): void {
  checkEntity('startTimer', world, 'thing', thing);
  checkTimer('startTimer', world, timer);
  if (!Number.isFinite(ms)) badArgument('startTimer', 'ms', 'a number of milliseconds', ms);
  timers.startTimer(world, thing, timer, ms);
}

/** Stops a timer, if it is running. */
export function stopTimer(world: World, thing: Entity, timer: TimerColumn): void {
  checkEntity('stopTimer', world, 'thing', thing);
  checkTimer('stopTimer', world, timer);
  timers.stopTimer(world, thing, timer);
}
