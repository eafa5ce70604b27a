import type { FieldSchema } from '../../ecs/schema.ts';
import { type Bounds, findMisfit, isWholeType, rangeWithin } from '../../ecs/schemas/check-value.ts';
import { LONGEST_TEXT } from '../../problems/limits.ts';
import { membersOf } from '../../protocol/field-values.ts';
import type { Values } from '../../protocol/layouts.ts';
import { commandSentences } from '../text/core-sentences/commands.ts';
import { listSentences } from '../text/core-sentences/lists.ts';
import type { WordSource } from '../text/sentences.ts';
import { usualWords } from '../text/sentences.ts';

export function rangeOf(field: FieldSchema): readonly [least: number, most: number] {
  return rangeWithin(field, 'field');
}

/** What is wrong with a value, as the end of a sentence. */
export function complaintAbout(
  outer: FieldSchema,
  value: unknown,
  bounds: Bounds,
  words: WordSource = usualWords,
): string | undefined {
  const misfit = findMisfit(outer, value, bounds);
  return misfit && needOf(misfit.field, outer.name + misfit.path, bounds, words);
}

/** What a value of this schema must be. `field` is what the sentence calls it. */
export function needOf(schema: FieldSchema, field: string, bounds: Bounds, words: WordSource): string {
  switch (schema.type) {
    case 'list':
      return listSentences.needsList(words, { field, count: Number(schema.max) });
    case 'record':
      return listSentences.needsFields(words, {
        field,
        names: membersOf(schema)
          .map(({ name }) => name)
          .join(', '),
      });
    case 'bool':
      return commandSentences.needsBoolean(words, { field });
    case 'enum': {
      const choices = schema.values.reduce((list, next) => commandSentences.choices(words, { list, next }));
      return commandSentences.needsChoice(words, { field, choices });
    }
    case 'text':
    case 'ref':
      return commandSentences.needsText(words, { field, count: LONGEST_TEXT });
    default: {
      const [least, most] = rangeWithin(schema, bounds);
      return commandSentences[isWholeType(schema) ? 'needsWholeNumber' : 'needsNumber'](words, {
        field,
        least,
        most,
      });
    }
  }
}

/** What is wrong with the first value that does not suit its field, as the end of a sentence. */
export function checkFields(
  fields: readonly FieldSchema[],
  values: Values,
  words: WordSource = usualWords,
): string | undefined {
  for (const field of fields) {
    const complaint = complaintAbout(field, values[field.name], 'field', words);
    if (complaint) return complaint;
  }
  return undefined;
}
