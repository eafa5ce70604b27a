import { didYouMean } from '../../problems/problems.ts';
import type { FieldSchema } from '../schema.ts';
import type { Report } from './read-yaml.ts';

/** Text, a whole number or a thing's id. */
const KEY_TYPES = /^(text|entity|[ui]\d+)$/;

export function checkKey(
  key: string,
  fields: readonly FieldSchema[],
  isSaved: boolean,
  report: Report,
): void {
  const field = fields.find(({ name }) => name === key);
  const names = fields.map(({ name }) => name);
  if (!field) report(['key'], `The key "${key}" is none of the fields.`, didYouMean(key, names));
  else if (!KEY_TYPES.test(field.type))
    report(['key'], `The key "${key}" has the type ${field.type}.`, 'Use text, a whole number or entity.');
  else if (!isSaved || !field.saved)
    report(['key'], `A table and its key "${key}" are always saved.`, 'Remove "saved: false".');
}
