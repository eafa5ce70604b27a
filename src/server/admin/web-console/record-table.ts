import type { Archetype } from '../../../content/archetype.ts';
import type { Content } from '../../../content/content.ts';
import type { ComponentSchema, FieldSchema } from '../../../ecs/schema.ts';
import { asWritten, fieldNameOf } from '../../../game/reconcile/rebalance/compare-records.ts';
import type { HttpAnswer } from '../../transport/transport.ts';
import { inBatches, longAnswer } from './batches.ts';
import type { RecordCell, RecordLine, RecordPart } from './shapes.ts';

/** Properties of every record, which are not listed as zone fields. */
const NOT_FIELDS = new Set(['key', 'at', 'name', 'components']);

type Cells = RecordLine['cells'];

/** A field that was left out of a record is false or empty in its archetype. */
function isGiven(value: unknown): boolean {
  if (typeof value === 'object' && value !== null) return Object.values(value).some((each) => each != null);
  return value !== undefined && value !== null && value !== false && value !== '';
}

/** Zone fields by name. A component of the same name says more, and wins. */
function fieldsOf(record: Archetype): Map<string, unknown> {
  const given = Object.entries(record).filter(([name, value]) => !NOT_FIELDS.has(name) && isGiven(value));
  const fields = new Map(given.map(([name, value]) => [fieldNameOf(name), value]));
  const { location, contents, isStackable } = record;
  if (location)
    fields.set(
      'Exits',
      location.exits.map(({ direction, to }) => `${direction}→${to}`),
    );
  if (contents.length > 0)
    fields.set(
      'Contents',
      contents.map(({ key }) => key),
    );
  if (!isStackable) fields.delete('Amount');
  for (const name in record.components) fields.delete(name);
  return fields;
}

/** The components and zone fields that some record has, in order of name. */
export async function recordParts(content: Content): Promise<RecordPart[]> {
  const counts = new Map<string, number>();
  for await (const batch of inBatches(content.archetypes.values()))
    for (const record of batch)
      for (const name of [...Object.keys(record.components), ...fieldsOf(record).keys()])
        counts.set(name, (counts.get(name) ?? 0) + 1);
  const components = new Set(content.schemas.components.map(({ name }) => name));
  const parts = Array.from(counts, ([name, records]) => ({
    name,
    records,
    isComponent: components.has(name),
  }));
  return parts.sort((one, other) => one.name.localeCompare(other.name));
}

function cellOf(value: unknown, type?: FieldSchema['type']): RecordCell {
  const text = asWritten(value, type) ?? '';
  if (typeof value !== 'number') return text;
  return text === String(value) ? value : [value, text];
}

function cellsOf(record: Archetype, part: string, schema: ComponentSchema | undefined): Cells | undefined {
  const values = schema && record.components[part];
  if (schema && values)
    return Object.fromEntries(schema.fields.map(({ name, type }) => [name, cellOf(values[name], type)]));
  const value = fieldsOf(record).get(part);
  if (value === undefined) return undefined;
  const pairs = typeof value === 'object' && !Array.isArray(value) ? (value as object) : { [part]: value };
  return Object.fromEntries(Object.entries(pairs).map(([name, each]) => [name, cellOf(each)]));
}

/** All records with that component or field. Without one, every record and its components. */
export function recordLines(content: Content, part: string | undefined): Promise<HttpAnswer> {
  const schema = content.schemas.components.find(({ name }) => name === part);
  return longAnswer('records', content.archetypes.values(), (record): RecordLine | undefined => {
    const { key, name, at, components } = record;
    const cells = part ? cellsOf(record, part, schema) : { Components: Object.keys(components).join(', ') };
    return cells && { key, name, at, cells };
  });
}
