import type { ComponentSchema, FieldSchema, NamedValues } from '../../ecs/schema.ts';
import { folded, isComplaint, readValue } from '../../ecs/schemas/read-value.ts';
import { didYouMean, quoted } from '../../problems/problems.ts';
import { holdsType, isCompound, plainValuesIn } from '../../protocol/field-values.ts';
import type { FieldValue, Values } from '../../protocol/layouts.ts';
import type { LoadState } from '../load-state.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { readLayers } from '../parse/layers.ts';
import { firstUses, hasTextAfterTemplate } from '../parse/overrides.ts';
import { hasArrow, type Pair, pairsOf } from '../parse/pairs.ts';
import { placeIn } from '../parse/record-jar.ts';
import { tidied, withoutComma } from '../parse/values.ts';
import type { ZoneRecord } from '../parse/zone-file.ts';
import { keyOf, resolve } from '../resolve-refs.ts';
import {
  type ComponentRules,
  completedValues,
  fieldsByKey,
  readPairValue,
  rewrittenPairs,
} from './component-rules.ts';
import { readList } from './read-list.ts';
import { missingComma } from './read-waits.ts';

/** How a component is read as a zone field. */
export interface ComponentField {
  readonly schema: ComponentSchema;
  readonly rules: ComponentRules;
  /** By folded key. */
  readonly keys: ReadonlyMap<string, FieldSchema>;
  readonly defaults: Readonly<Values>;
  /** By the text that they were read from. Records repeat a few texts, so they share the values too. */
  readonly readings: Map<string, NamedValues>;
  /** The keys that are given by each field that another extends. */
  readonly layers: Map<JarField, Values>;
}

export function componentField(schema: ComponentSchema, rules: ComponentRules): ComponentField {
  return {
    schema,
    rules,
    keys: fieldsByKey(schema, rules),
    defaults: Object.fromEntries(schema.fields.map((each) => [each.name, each.default])),
    readings: new Map(),
    layers: new Map(),
  };
}

/** The starting value of every field. */
export function readComponent(
  state: LoadState,
  record: ZoneRecord,
  field: JarField,
  component: ComponentField,
): NamedValues {
  if (field.base || hasTextAfterTemplate(field)) return readValues(state, record, field, component);
  const known = component.readings.get(field.value);
  if (known) return known;

  const findingsBefore = state.problems.findings;
  const values = readValues(state, record, field, component);
  // A ref means something else in another zone, and a problem is reported wherever it is written.
  const hasRefs = component.schema.fields.some((each) => holdsType(each, 'ref'));
  if (!hasRefs && state.problems.findings === findingsBefore) component.readings.set(field.value, values);
  return values;
}

function readValues(
  state: LoadState,
  record: ZoneRecord,
  field: JarField,
  component: ComponentField,
): Values {
  const { schema, rules, defaults, layers } = component;
  const given = readLayers(field, layers, (layer, inherited) => ({
    ...inherited,
    ...readKeys(state, record, layer, component),
  }));
  for (const each of schema.fields.filter(({ name }) => !Object.hasOwn(given, name))) {
    for (const ref of plainValuesIn(each, each.default, 'ref').filter(Boolean)) {
      const word = { text: String(ref), at: placeIn(field) };
      resolve(state, record, word, `The default of ${schema.name}.${each.name}`, 'error');
    }
  }
  return completedValues({ ...defaults, ...given }, field, rules, state.problems);
}

/** The first use of a key wins, so that a record can override an `@ref`. */
function readKeys(state: LoadState, record: ZoneRecord, field: JarField, component: ComponentField): Values {
  const { rules, keys } = component;
  const values: Values = {};

  const written = withBareValues(
    pairsOf(
      field,
      (key) => keys.has(folded(key)),
      (key) => listKeyOf(key, component),
    ),
    field,
    component,
  );
  const targetOf = (pair: Pair): FieldSchema => keys.get(folded(pair.key)) as FieldSchema;
  const pairs = rewrittenPairs(written, field, rules, state.problems).filter((pair) => {
    if (!targetOf(pair)) reportStray(state, record, pair, component);
    return targetOf(pair);
  });
  const given = firstUses(pairs, targetOf, state.problems);
  for (const [target, pair] of given)
    values[target.name] = readPair(state, record, field, component, target, pair) ?? target.default;
  return values;
}

/**
 * A first word that is no pair is the value of the first field, as in `Glow: 5`. A template's text has a first
 * word of its own, and so has what follows it.
 */
function withBareValues(pairs: Pair[], field: JarField, component: ComponentField): Pair[] {
  const { schema, keys } = component;
  const [first] = schema.fields;
  if (!first || pairs.length === 0) return pairs;

  const isQuoted = (pair: Pair): boolean => pair.key === '' && pair.separator === '';
  const asValue = (pair: Pair, value: string): Pair => ({ ...pair, key: folded(first.name), value });
  const isSentence =
    first.type === 'text' &&
    isBare(pairs[0], component) &&
    !isQuoted(pairs[0]) &&
    !pairs.some((each) => keys.has(folded(each.key)) && each.separator);
  if (isSentence) return [asValue(pairs[0], field.value.trim())];

  return pairs.map((pair, index) => {
    const isFirst = index === 0 || pairs[index - 1].at.template !== pair.at.template;
    if (!isFirst || !isBare(pair, component)) return pair;
    const value = isQuoted(pair) ? pair.value : withoutComma(pair.text);
    const isMisspeltKey = isComplaint(readValue(first, value)) && didYouMean(pair.key, keysOf(component));
    return isMisspeltKey ? pair : asValue(pair, value);
  });
}

/** A list with no key is the value of the first field. */
function listKeyOf(key: string, { schema, keys }: ComponentField): string | undefined {
  const target = key === '' ? schema.fields[0] : keys.get(folded(key));
  return target && isCompound(target) ? folded(target.name) : undefined;
}

function isBare(pair: Pair, { keys }: ComponentField): boolean {
  const named = keys.get(folded(pair.key));
  return !hasArrow(pair) && !(named && (pair.separator || named.type === 'bool'));
}

function readPair(
  state: LoadState,
  record: ZoneRecord,
  field: JarField,
  { schema, rules }: ComponentField,
  target: FieldSchema,
  pair: Pair,
): FieldValue | undefined {
  const { value, text, at } = pair;
  const subject = `${schema.name} ${keyFor(target)}`;
  if (isCompound(target)) return readList(state, record, field, target, pair, subject);
  if (target.type === 'text' && /^["“]/.test(value) && !/["”]$/.test(text)) {
    state.problems.error({ at, what: `${subject}: its quotation mark is never closed.` });
    return undefined;
  }
  const reading = readPairValue(target, pair, rules, state.problems);
  if (isComplaint(reading)) {
    const { what, fix } =
      value === ''
        ? { what: 'it has no value', fix: `Write ${keyFor(target)}→ and then the value.` }
        : reading;
    state.problems.unreadable({ at, what: `${subject}: ${what}.`, fix });
    return undefined;
  }
  if (target.type !== 'ref' || reading === '') return reading;
  return resolve(state, record, { text: String(reading), at }, subject, 'error');
}

/** Reports a word that is none of the component's keys. A number is an error, since it is probably part of a value with a space in it. */
function reportStray(state: LoadState, record: ZoneRecord, pair: Pair, component: ComponentField): void {
  const { problems } = state;
  const { name } = component.schema;
  const known = keysOf(component);
  const { key, text, at } = pair;
  if (name === 'Reset' && keyOf(state, record, { text: tidied(text).split(',')[0], at })) {
    problems.warn(missingComma(pair));
  } else if (/^[+.-]?\d/.test(text)) {
    const fix = 'A value has no spaces in it, and follows its key and →.';
    problems.unreadable({ at, what: `${name}: ${quoted(text)} belongs to no key.`, fix });
  } else {
    problems.warn({
      at,
      what: `${name} has no key ${quoted(key || text)}, so it is ignored.`,
      fix: didYouMean(key, known) ?? (known.length > 0 ? `Its keys are ${known.join(', ')}.` : undefined),
    });
  }
}

function keysOf({ keys }: ComponentField): string[] {
  return [...new Set(keys.values())].map(keyFor);
}

/** `dueIn` is written `DUE_IN`. */
function keyFor({ name }: FieldSchema): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toUpperCase();
}
