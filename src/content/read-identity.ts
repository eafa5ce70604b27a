import { isComplaint, readValue } from '../ecs/read-value.ts';
import { didYouMean, type Problems, quoted } from '../problems/problems.ts';
import type { Archetype } from './archetype.ts';
import type { JarField } from './record-jar.ts';
import { keywordOf, keywordsOf, NONE, unfolded, type Word } from './values.ts';
import { LONGEST_NAME, type ZoneRecord } from './zone-file.ts';

type Identity = Pick<
  Archetype,
  'name' | 'description' | 'aliases' | 'qualifiers' | 'writing' | 'looks' | 'gender' | 'type'
>;

const genders = ['male', 'female', 'neutral', 'it'] as const;

export function readIdentity({ fields }: ZoneRecord, problems: Problems): Identity {
  const short = (name: string, read: (field: JarField) => string): string => {
    const field = fields.get(name);
    return field ? capped({ text: read(field), at: field.at }, field.name, problems) : '';
  };
  const lowerCase = (field: JarField): string => keywordOf(field).toLowerCase();

  const aliases = new Set(fields.has('PLAYER') ? ['PLAYER'] : []);
  const qualifiers = new Set<string>();
  for (const word of keywordsOf(fields.get('ALIAS'), fields.get('ALIASES'))) {
    const parts = capped(word, 'An alias', problems).replace(/^\+/, '').split(':');
    if (parts.length > 2 || parts.includes('')) {
      const fix = 'Write ALIAS, +QUALIFIER or +QUALIFIER:ALIAS.';
      problems.warn({ at: word.at, what: `${quoted(word.text)} is not an alias, so it is ignored.`, fix });
      continue;
    }
    if (parts.length === 2 || word.text.startsWith('+')) qualifiers.add(parts.join(':'));
    if (parts.length === 2 || !word.text.startsWith('+')) aliases.add(parts[parts.length - 1]);
  }

  return {
    name: short('NAME', (field) => field.value.trim()),
    description: unfolded(fields.get('DESCRIPTION')),
    aliases: [...aliases],
    qualifiers: qualifiers.size > 0 ? [...qualifiers] : NONE,
    writing: fields.get('WRITING')?.value.trim(),
    looks: short('LOOKS', lowerCase),
    gender: readGender(fields.get('GENDER'), problems),
    type: short('TYPE', lowerCase) || undefined,
  };
}

/** A field that holds one number or duration. */
export function readNumber(
  field: JarField | undefined,
  rules: { readonly type: 'u32' | 'duration'; readonly min?: number; readonly max?: number },
  problems: Problems,
): number | undefined {
  if (!field) return undefined;
  const reading = readValue({ ...rules, values: [] }, field.value.trim());
  if (!isComplaint(reading)) return Number(reading);
  problems.error({ at: field.at, what: `${field.name}: ${reading.what}.`, fix: reading.fix });
  return undefined;
}

function capped({ text, at }: Word, subject: string, problems: Problems): string {
  if (text.length > LONGEST_NAME)
    problems.error({ at, what: `${subject} is limited to ${LONGEST_NAME} characters.` });
  return text;
}

function readGender(field: JarField | undefined, problems: Problems): Archetype['gender'] {
  const word = keywordOf(field).toLowerCase();
  const gender = genders.find((each) => each === word);
  if (field && word && !gender) {
    const fix = didYouMean(word, genders) ?? `It may be ${genders.join(', ')}.`;
    problems.warn({ at: field.at, what: `${quoted(word)} is not a gender, so "it" is used.`, fix });
  }
  return gender ?? 'it';
}
