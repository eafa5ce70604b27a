import type { FieldSchema } from '../../ecs/schema.ts';
import { ranges } from '../../ecs/schemas/read-value.ts';
import { LONGEST_TEXT } from '../../problems/limits.ts';
import type { FieldValue, Values } from '../../protocol/layouts.ts';
import { commandSentences } from '../text/core-sentences/commands.ts';
import type { WordSource } from '../text/sentences.ts';
import { usualWords } from '../text/sentences.ts';

export function rangeOf(field: FieldSchema): readonly [least: number, most: number] {
  const [least, most] = ranges[field.type] ?? [0, Number.MAX_SAFE_INTEGER];
  return [field.min ?? least, field.max ?? most];
}

function complaintAbout(words: WordSource, schema: FieldSchema, value: FieldValue): string | undefined {
  const { name: field, type, values } = schema;
  if (type === 'bool')
    return typeof value === 'boolean' ? undefined : commandSentences.needsBoolean(words, { field });
  if (type === 'enum') {
    if (values.includes(value as string)) return undefined;
    const choices = values.reduce((list, next) => commandSentences.choices(words, { list, next }));
    return commandSentences.needsChoice(words, { field, choices });
  }
  if (type === 'text' || type === 'ref') {
    const fits = typeof value === 'string' && value.length <= LONGEST_TEXT;
    return fits ? undefined : commandSentences.needsText(words, { field, count: LONGEST_TEXT });
  }
  const [least, most] = rangeOf(schema);
  const isWhole = type !== 'f32' && type !== 'f64';
  if (typeof value === 'number' && value >= least && value <= most && (!isWhole || Number.isInteger(value))) {
    return undefined;
  }
  return commandSentences[isWhole ? 'needsWholeNumber' : 'needsNumber'](words, { field, least, most });
}

/** What is wrong with the first value that does not suit its field, as the end of a sentence. */
export function checkFields(
  fields: readonly FieldSchema[],
  values: Values,
  words: WordSource = usualWords,
): string | undefined {
  for (const field of fields) {
    const complaint = complaintAbout(words, field, values[field.name]);
    if (complaint) return complaint;
  }
  return undefined;
}
