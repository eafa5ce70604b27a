import type { FieldSchema } from '../../ecs/schema.ts';
import { checkSize } from '../../ecs/schemas/check-size.ts';
import { readItems } from '../../ecs/schemas/read-items.ts';
import { readValue } from '../../ecs/schemas/read-value.ts';
import { quoted } from '../../problems/problems.ts';
import { mapPlainValues } from '../../protocol/field-values.ts';
import type { FieldValue } from '../../protocol/layouts.ts';
import type { LoadState } from '../load-state.ts';
import type { JarField } from '../parse/jar-fields.ts';
import type { Pair } from '../parse/pairs.ts';
import { placeIn } from '../parse/record-jar.ts';
import type { ZoneRecord } from '../parse/zone-file.ts';
import { resolve } from '../resolve-refs.ts';

/** A list or a record, which a zone writes in square brackets. `subject` is what a problem calls it. */
export function readList(
  state: LoadState,
  record: ZoneRecord,
  field: JarField,
  target: FieldSchema,
  { value, at, brackets }: Pair,
  subject: string,
): FieldValue | undefined {
  const { problems } = state;
  if (!brackets?.isClosed) {
    const what = brackets
      ? 'its [ or a quotation mark is never closed'
      : `a ${target.type} goes in square brackets`;
    problems.error({ at, what: `${subject}: ${what}.`, fix: 'Write it as [ONE, OTHER].' });
    return undefined;
  }

  const placeOf = (offset: number): Pair['at'] => placeIn(field, brackets.offset + offset);
  const offsets = new Map<unknown, number>();
  const reading = readItems(target, value, (member, text, offset) => {
    const isWrapped = placeOf(offset).line !== placeOf(offset + text.length - 1).line;
    if (isWrapped && /\s/.test(text) && !/["“]/.test(value[offset]))
      return {
        what: `${quoted(text)} is not one item`,
        fix: 'Put a comma between items, or quotation marks around one.',
      };
    const plain = readValue(member, text);
    if (!offsets.has(plain)) offsets.set(plain, offset);
    return plain;
  });
  if (!('value' in reading)) {
    problems.error({ at: placeOf(reading.offset), what: `${subject}: ${reading.what}.`, fix: reading.fix });
    return undefined;
  }
  const resolved = mapPlainValues(target, reading.value, ({ type }, plain) => {
    if (type !== 'ref' || plain === '') return plain;
    const word = { text: String(plain), at: placeOf(offsets.get(plain) ?? 0) };
    return resolve(state, record, word, subject, 'error') ?? '';
  });
  const excess = checkSize([target], { [target.name]: resolved });
  if (excess) problems.error({ at, what: `${subject}: it ${excess}.` });
  return resolved;
}
