import { didYouMean, quoted } from '../../problems/problems.ts';
import type { Sources } from '../files/sources.ts';
import type { EditableField, JarField } from './jar-fields.ts';
import { type JarRecord, placeIn } from './record-jar.ts';
import { type Replacement, splice } from './splice-field.ts';
import { matchesIn } from './values.ts';

/** The records that an `@word` written in a record may name, in the order to look. */
export type Scope = (from: JarRecord) => readonly ReadonlyMap<string, JarRecord>[];

interface Expansion {
  readonly bytes: number;
  /** The longest chain of `@ref`s under it. */
  readonly depth: number;
}

export const AT_REF = /@([\p{L}\p{M}\p{N}_-]+)/gu;

const MOST_FIELDS_SEARCHED = 50;
const AT_REF_OR_ESCAPE = new RegExp(`@@|${AT_REF.source}`, 'gu');

/** Stops the expansion of a whole file, since whatever uses the field would only repeat the error. */
class OverLimit extends Error {}

/** A template's field that was meant to have this name. The mistake is then the template's, not its users'. */
function misspelt(name: string, { fields }: JarRecord, known: readonly string[]): JarField | undefined {
  const isKnown = (key: string): boolean => known.some((each) => each.toUpperCase() === key);
  const key = fields.keys
    .slice(0, MOST_FIELDS_SEARCHED)
    .find((each) => !isKnown(each) && didYouMean(each, [name]));
  return key === undefined ? undefined : fields.get(key);
}

/** Replaces every `@ref` of one file in place, each field once. It gives false if a limit was passed. */
export function expandRefs(
  records: readonly JarRecord[],
  scopeOf: Scope,
  sources: Sources,
  fieldNames: readonly string[],
): boolean {
  const { limits, problems } = sources;
  const expansions = new Map<JarField, Expansion | 'under way'>();
  let fileBytes = 0;

  function refuse(field: JarField, excess: string, limit: 'refDepth' | 'fieldBytes' | 'fileBytes'): never {
    const what = `${quoted(field.name)} ${excess} the limit of ${limits[limit]} (${limit}).`;
    problems.error({ at: field.at, what });
    throw new OverLimit();
  }

  function sourceOf(
    word: string,
    from: JarRecord,
    name: string,
    field: JarField,
    offset: number,
  ): JarRecord | undefined {
    const scope = scopeOf(from);
    const ref = word.toUpperCase();
    const record = scope.find((each) => each.has(ref))?.get(ref);
    const source = record?.fields.edit(name);
    if (source && expansions.get(source) !== 'under way') return record;

    const fault = !record
      ? 'names no record of this zone'
      : source
        ? 'closes a loop'
        : `has no ${field.name} field`;
    problems.warn({
      at: (record && !source && misspelt(field.name, record, fieldNames)?.at) || placeIn(field, offset),
      what: `${quoted(`@${word}`)} ${fault}, so it is left out.`,
      fix: record
        ? undefined
        : (problems.suggest(word, () => scope.flatMap((each) => [...each.keys()])) ??
          'Write @@ for a plain @.'),
    });
    return undefined;
  }

  function expand(record: JarRecord, name: string, level: number): Expansion {
    const field = record.fields.edit(name) as EditableField;
    const known = expansions.get(field);
    if (typeof known === 'object') return known;
    if (level > limits.refDepth) refuse(field, 'is at the end of a chain of @refs longer than', 'refDepth');
    let bytes = Buffer.byteLength(field.value);
    if (bytes > limits.fieldBytes) refuse(field, 'has more bytes than', 'fieldBytes');
    expansions.set(field, 'under way');

    let depth = 0;
    const replacements: Replacement[] = [];
    for (const { 0: written, 1: word, index } of matchesIn(field.value, AT_REF_OR_ESCAPE)) {
      const source = word && sourceOf(word, record, name, field, index);
      const length = word ? written.length : 1;
      bytes -= word ? Buffer.byteLength(written) : 1;
      const template = source ? { ref: word, field: source.fields.edit(name) as JarField } : undefined;
      replacements.push({ index, length, template });
      if (!source) continue;
      source.isTemplate = true;
      const inner = expand(source, name, level + 1);
      bytes += inner.bytes;
      depth = Math.max(depth, inner.depth + 1);
    }

    fileBytes += bytes;
    if (depth > limits.refDepth) refuse(field, 'starts a chain of @refs longer than', 'refDepth');
    if (bytes > limits.fieldBytes) refuse(field, 'has more bytes than', 'fieldBytes');
    if (fileBytes > limits.fileBytes)
      refuse(field, "takes its zone's @refs, all together, over", 'fileBytes');
    if (replacements.length > 0) splice(field, replacements);
    expansions.set(field, { bytes, depth });
    return { bytes, depth };
  }

  try {
    for (const record of records) {
      for (const name of record.fields.keys) {
        const value = record.fields.text(name);
        // A character takes at most three bytes, so most fields need no closer look.
        if (value.length * 3 > limits.fieldBytes || value.includes('@')) expand(record, name, 0);
      }
    }
    return true;
  } catch (error) {
    if (error instanceof OverLimit) return false;
    throw error;
  }
}
