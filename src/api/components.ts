import type { Entity } from '../ecs/columns.ts';
import type { AnyComponent, GivenValues, TimerColumn, ValuesOf } from '../ecs/component.ts';
import type { QueryChange, QueryTerm } from '../ecs/query-terms.ts';
import { isQueryChange, partsOf, withComponents, withTerms } from '../ecs/query-terms.ts';
import type { FieldSchema, NamedValues } from '../ecs/schema.ts';
import { checkShownSize, checkSize, isShown } from '../ecs/schemas/check-size.ts';
import { ranges } from '../ecs/schemas/read-value.ts';
import { didYouMean } from '../problems/problems.ts';
import { isCompound, mapPlainValues } from '../protocol/field-values.ts';
import type { FieldValue } from '../protocol/layouts.ts';
import { defer } from '../world/methods/observers.ts';
import type { World, WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import { complaintAbout } from '../world/values/field-checks.ts';
import * as publicValues from '../world/values/public-values.ts';
import * as timers from '../world/values/timers.ts';
import * as fields from '../world/values/values.ts';
import type { CoreWorld } from '../world/world.ts';
import {
  badArgument,
  checkEntity,
  checkedComponent,
  checkedList,
  checkFunction,
  checkName,
  checkNumber,
  checkObject,
  checkWorld,
} from './checks/arguments.ts';
import { rekey } from './checks/row-keys.ts';

function checkUnmanaged(call: string, { schema }: AnyComponent): void {
  if (schema.managed)
    throw new TypeError(`${call}: ${schema.name} is managed by the engine, so a game may only read it.`);
}

/** A fraction in a whole-number field is cut off, as its array would. */
function checkNumberField(call: string, { name, type }: FieldSchema, value: number): void {
  checkNumber(call, name, value);
  const range = type === 'f32' || type === 'f64' ? undefined : ranges[type];
  if (range && (value < range[0] || value > range[1]))
    badArgument(call, name, `a number from ${range[0]} to ${range[1]}`, value);
}

function checkCompound(call: string, world: World, field: FieldSchema, value: FieldValue): void {
  const fault = complaintAbout(field, value, 'type');
  if (fault) throw new TypeError(`${call}: ${fault}`);
  const excess = checkSize([field], { [field.name]: withKeys(coreOf(world), field, value) });
  if (excess) throw new RangeError(`${call}: ${field.name} ${excess}.`);
}

/** A thing's details must fit one message, which only lists make hard. */
function checkDetails(
  call: string,
  world: CoreWorld,
  thing: Entity,
  { schema }: AnyComponent,
  values: NamedValues,
): void {
  if (!schema.fields.some((field) => isCompound(field) && isShown(field))) return;
  const excess = checkShownSize(world.content.schemas.components, (each) => {
    const component = world.entities.componentNamed(each.name) as AnyComponent;
    if (each !== schema && component.has[thing] === 0) return undefined;
    const next = fields.valuesOf(world, thing, component);
    for (const field of each === schema ? schema.fields : []) {
      const value = values[field.name];
      if (typeof value === 'object') next[field.name] = withKeys(world, field, value);
      else if (typeof value === 'string') next[field.name] = value;
    }
    return next;
  });
  if (excess) throw new RangeError(`${call}: with this ${schema.name}, what the thing shows ${excess}.`);
}

/** It throws for a ref that names no record. */
function withKeys({ archetypes }: CoreWorld, field: FieldSchema, value: FieldValue): FieldValue {
  return mapPlainValues(field, value, ({ type }, plain) =>
    type === 'ref' && plain !== '' ? archetypes.all[archetypes.named(String(plain))].key : plain,
  );
}

function checkField(call: string, world: World, field: FieldSchema, value: unknown): void {
  const { name } = field;
  switch (field.type) {
    case 'bool':
      if (typeof value !== 'boolean' && value !== 0 && value !== 1)
        badArgument(call, name, 'true or false', value);
      break;
    case 'enum':
      if (!field.values.includes(value as string))
        badArgument(call, name, `one of ${field.values.join(', ')}`, value);
      break;
    case 'text':
      checkName(call, name, value);
      break;
    case 'ref':
      checkName(call, name, value);
      if (value !== '') world.archetypes.named(value as string);
      break;
    case 'list':
    case 'record':
      checkCompound(call, world, field, value as FieldValue);
      break;
    case 'entity':
      if (!Number.isSafeInteger(value) || (value as number) < 0)
        badArgument(call, name, "a thing's Thing.id, or 0", value);
      break;
    default:
      checkNumberField(call, field, value as number);
  }
}

function fieldNamed(call: string, { schema }: AnyComponent, name: string): FieldSchema {
  for (const field of schema.fields) if (field.name === name) return field;
  const advice = didYouMean(
    name,
    schema.fields.map((field) => field.name),
  );
  throw new TypeError(`${call}: ${schema.name} has no field called "${name}". ${advice ?? ''}`.trim());
}

/** Values that a game means to give a thing. */
export function checkValues(
  call: string,
  world: World,
  thing: Entity,
  component: AnyComponent,
  values: object,
): void {
  checkUnmanaged(call, component);
  checkObject(call, 'values', values);
  const given = values as NamedValues;
  for (const name in given) {
    const field = fieldNamed(call, component, name);
    if (given[name] !== undefined) checkField(call, world, field, given[name]);
  }
  checkDetails(call, coreOf(world), thing, component, given);
}

function checkTimer(call: string, world: World, timer: TimerColumn): void {
  const component = coreOf(world).timers.componentOf(timer);
  if (!component) badArgument(call, 'timer', 'a timer field, such as Growth.due', timer);
  checkUnmanaged(call, component);
}

function checkedTerms(call: string, world: WorldView, terms: readonly QueryTerm[]): QueryTerm[] {
  const checked = (component: AnyComponent): AnyComponent =>
    checkedComponent(call, world, 'each of terms', component);
  return checkedList(call, 'terms', terms).map((term) => withComponents(term, checked));
}

/** Everything that matches, in play or not, oldest first. It is a copy, so the loop may change anything. */
export function query(world: WorldView, terms: readonly QueryTerm[]): Entity[] {
  checkWorld('query', world);
  return coreOf(world)
    .entities.query(checkedTerms('query', world, terms))
    .slice();
}

/** Calls `observer` when a thing has come to match some terms, or has ceased to, once the act in hand is over. */
export function observe(world: World, change: QueryChange, observer: (thing: Entity) => void): () => void {
  checkWorld('observe', world);
  if (!isQueryChange(change)) badArgument('observe', 'change', 'what onAdd or onRemove gave', change);
  const terms = checkedTerms('observe', world, partsOf(change).terms);
  checkFunction('observe', 'observer', observer);
  const core = coreOf(world);
  return core.entities.observe(withTerms(change, terms), (thing) =>
    defer(core, `observe: ${observer.name}`, thing, () => observer(thing)),
  );
}

/** All that viewers are shown of a thing's values, as a text that changes when they do. */
export function publicValuesOf(world: WorldView, thing: Entity): string {
  checkEntity('publicValuesOf', world, 'thing', thing);
  return publicValues.publicValuesOf(coreOf(world), thing);
}

/** Every field by name. A component that the thing lacks reads as its defaults. */
export function valuesOf<Fields>(
  world: WorldView,
  thing: Entity,
  component: AnyComponent<Fields>,
): ValuesOf<Fields> {
  checkEntity('valuesOf', world, 'thing', thing);
  return fields.valuesOf(coreOf(world), thing, checkedComponent('valuesOf', world, 'component', component));
}

/** Adds the component, with its defaults, if the thing lacks it. Then sets the fields that are given. */
export function setValues<Fields>(
  world: World,
  thing: Entity,
  component: AnyComponent<Fields>,
  values: GivenValues<ValuesOf<Fields>> = {},
): void {
  checkEntity('setValues', world, 'thing', thing);
  checkedComponent('setValues', world, 'component', component);
  checkValues('setValues', world, thing, component, values);
  const table = component.schema.key && coreOf(world).tables.get(component);
  if (table) rekey(world, table, thing, values as NamedValues);
  fields.setValues(coreOf(world), thing, component, values);
}

/** Takes a component away, if the thing has it. */
export function removeComponent(world: World, thing: Entity, component: AnyComponent): void {
  checkEntity('removeComponent', world, 'thing', thing);
  checkedComponent('removeComponent', world, 'component', component);
  checkUnmanaged('removeComponent', component);
  if (component.schema.key)
    throw new TypeError(`removeComponent: ${component.schema.name} is a table. Use removeRow.`);
  fields.removeComponent(coreOf(world), thing, component);
}

/** Starts a timer, or starts it over. The thing must have the timer's component. */
export function startTimer(world: World, thing: Entity, timer: TimerColumn, ms: number): void {
  checkEntity('startTimer', world, 'thing', thing);
  checkTimer('startTimer', world, timer);
  if (!Number.isFinite(ms)) badArgument('startTimer', 'ms', 'a number of milliseconds', ms);
  timers.startTimer(coreOf(world), thing, timer, ms);
}

/** Stops a timer, if it is running. */
export function stopTimer(world: World, thing: Entity, timer: TimerColumn): void {
  checkEntity('stopTimer', world, 'thing', thing);
  checkTimer('stopTimer', world, timer);
  timers.stopTimer(coreOf(world), thing, timer);
}

/** Starts a zone's kind of delay: `dueIn` this once if there is one, else `after` and some of `jitter`. */
export function startDelay(world: World, thing: Entity, component: timers.Delay & AnyComponent): void {
  checkEntity('startDelay', world, 'thing', thing);
  checkedComponent('startDelay', world, 'component', component);
  if (!(component.after && component.jitter && component.dueIn))
    badArgument('startDelay', 'component', 'one with after, jitter, dueIn and due', component.schema.name);
  checkTimer('startDelay', world, component.due);
  timers.startDelay(coreOf(world), thing, component);
}

/** How many ticks that is. It is rounded up, and is at least 1. */
export function ticksFor(world: WorldView, ms: number): number {
  checkWorld('ticksFor', world);
  checkNumber('ticksFor', 'ms', ms);
  return timers.ticksFor(coreOf(world), ms);
}
