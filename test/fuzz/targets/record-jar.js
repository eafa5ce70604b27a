import assert from 'node:assert/strict';
import { readRecordJar } from '../../../dist/content/parse/record-jar.js';

export { samples } from './zones.js';
export const words = ['%%', '\n%%\n', '//', ':', '\n\n', '\n '];

const valuesIn = (text) =>
  readRecordJar('a.wrj', text, { freeText: 'TEXT' }).map(({ fields }) =>
    [...fields].map(([name, { value }]) => name + value),
  );

export function read(bytes) {
  const text = bytes.toString();
  assert.deepEqual(valuesIn(text.replaceAll('\n', ' \r\n')), valuesIn(text), 'line ends change what is read');
}
