import { foldName } from '../../protocol/names.ts';
import { isLongerThan } from '../../protocol/text.ts';
import { ClientRefused } from '../sessions/messages.ts';

const LONGEST_NAME = 32;
/** A letter may carry a few marks, as many scripts need, but not a tower of them. */
const WORD = /^(?!-)(?:\p{L}\p{M}{0,4}|[\p{Nd}_-])+$/u;
/** Some letters and marks, such as the Hangul filler, draw nothing. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/u;

/** The name as it will be shown. */
export function checkedName(written: string): string {
  const name = written.trim().normalize();
  const isWord = WORD.test(name) && WORD.test(foldName(name)) && !INVISIBLE.test(name);
  if (isWord && !isLongerThan(name, LONGEST_NAME)) return name;
  throw new ClientRefused('bad-name', `A name is one word of up to ${LONGEST_NAME} letters, digits, _ or -.`);
}
