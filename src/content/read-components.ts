import { folded, isComplaint, readValue } from '../ecs/read-value.ts';
import type { ComponentSchema, FieldSchema, NamedValues } from '../ecs/schema.ts';
import { didYouMean, quoted } from '../problems/problems.ts';
import type { FieldValue, Values } from '../protocol/layouts.ts';
import type { JarField } from './jar-fields.ts';
import { type Library, resolve } from './library.ts';
import { type Pair, pairsOf } from './pairs.ts';
import { isStock, settleStock, stockKeys, stockPairs, stockValue } from './stock-components.ts';
import type { ZoneRecord } from './zone-file.ts';

/** How a component is read as a zone field. */
export interface ComponentField {
  readonly schema: ComponentSchema;
  /** By folded key. */
  readonly keys: ReadonlyMap<string, FieldSchema>;
  readonly defaults: Readonly<Values>;
  /** By the text that they were read from. Records repeat a few texts, so they share the values too. */
  readonly readings: Map<string, NamedValues>;
}

export function componentField(schema: ComponentSchema): ComponentField {
  const keys = isStock(schema)
    ? stockKeys(schema)
    : new Map(schema.fields.map((each) => [folded(each.name), each]));
  return {
    schema,
    keys,
    defaults: Object.fromEntries(schema.fields.map((each) => [each.name, each.default])),
    readings: new Map(),
  };
}

/** The starting value of every field. */
export function readComponent(
  library: Library,
  record: ZoneRecord,
  field: JarField,
  component: ComponentField,
): NamedValues {
  const known = component.readings.get(field.value);
  if (known) return known;

  const problemsBefore = library.problems.count;
  const values = readValues(library, record, field, component);
  // A ref means something else in another zone, and a problem is reported wherever it is written.
  const hasRefs = component.schema.fields.some(({ type }) => type === 'ref');
  if (!hasRefs && library.problems.count === problemsBefore) component.readings.set(field.value, values);
  return values;
}

/** The first use of a key wins, so that a record can override an `@ref`. */
function readValues(
  library: Library,
  record: ZoneRecord,
  field: JarField,
  component: ComponentField,
): Values {
  const { schema, keys, defaults } = component;
  const values = { ...defaults };
  const given = new Set<FieldSchema>();

  const written = pairsOf(field, (key) => keys.has(folded(key)));
  const pairs = withBareValue(stockPairs(schema, field, written), field, component);
  for (const pair of pairs) {
    const target = keys.get(folded(pair.key));
    if (!target) warnOfKey(library, field, pair, component);
    else if (!given.has(target)) {
      given.add(target);
      values[target.name] = readPair(library, record, schema, target, pair) ?? target.default;
    }
  }

  for (const each of schema.fields) {
    if (each.type !== 'ref' || each.default === '' || given.has(each)) continue;
    const word = { text: String(each.default), at: field.at };
    resolve(library, record, word, `The default of ${schema.name}.${each.name}`, 'error');
  }
  return isStock(schema) ? settleStock(schema, values) : values;
}

/** A first word that is no pair is the value of the first field, as in `Armour: 10`. */
function withBareValue(pairs: Pair[], field: JarField, { schema, keys }: ComponentField): Pair[] {
  const [first] = schema.fields;
  const [pair] = pairs;
  if (!first || !pair || /[→=>]/.test(pair.separator)) return pairs;
  const named = keys.get(folded(pair.key));
  if (named && (pair.separator || named.type === 'bool')) return pairs;

  const isQuoted = pair.key === '' && pair.separator === '';
  const isSentence =
    first.type === 'text' && !isQuoted && !pairs.some((each) => keys.has(folded(each.key)) && each.separator);
  const value = isQuoted ? pair.value : isSentence ? field.value.trim() : pair.text;
  const isMisspeltKey = /^\p{L}/u.test(pair.text) && isComplaint(readValue(first, value));
  if (isMisspeltKey && !isSentence) return pairs;
  return [{ ...pair, key: first.name, value }, ...(isSentence ? [] : pairs.slice(1))];
}

function readPair(
  library: Library,
  record: ZoneRecord,
  schema: ComponentSchema,
  target: FieldSchema,
  { value, text, at }: Pair,
): FieldValue | undefined {
  const subject = `${schema.name} ${keyFor(target)}`;
  if (target.type === 'text' && /^["“]/.test(value) && !/["”]$/.test(text)) {
    library.problems.error({ at, what: `${subject}: its quotation mark is never closed.` });
    return undefined;
  }
  const reading = isStock(schema) ? stockValue(target, value) : readValue(target, value);
  if (isComplaint(reading)) {
    const outcome = isStock(schema) ? ', so it is ignored' : '';
    library.problems[outcome ? 'warn' : 'error']({
      at,
      what: `${subject}: ${reading.what}${outcome}.`,
      fix: reading.fix,
    });
    return undefined;
  }
  if (target.type !== 'ref' || reading === '') return reading;
  return resolve(library, record, { text: String(reading), at }, subject, 'error');
}

function warnOfKey(library: Library, field: JarField, pair: Pair, { keys }: ComponentField): void {
  const known = [...new Set(keys.values())].map(keyFor);
  library.problems.warn({
    at: pair.at,
    what: `${field.name} has no key ${quoted(pair.key || pair.text)}, so it is ignored.`,
    fix: didYouMean(pair.key, known) ?? (known.length > 0 ? `Its keys are ${known.join(', ')}.` : undefined),
  });
}

/** `dueIn` is written `DUE_IN`. */
function keyFor({ name }: FieldSchema): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])/g, '_').toUpperCase();
}
