import { isComplaint, readValue } from '../../ecs/schemas/read-value.ts';
import { didYouMean, type Problems, quoted } from '../../problems/problems.ts';
import type { Archetype } from '../archetype.ts';
import type { Fields, JarField } from '../parse/jar-fields.ts';
import { placeIn } from '../parse/record-jar.ts';
import { keywordOf, keywordsOf, NONE, unfolded, type Word } from '../parse/values.ts';
import { LONGEST_NAME, type ZoneRecord } from '../parse/zone-file.ts';

type Identity = Pick<
  Archetype,
  'name' | 'description' | 'aliases' | 'qualifiers' | 'writing' | 'looks' | 'gender' | 'type'
>;

const genders = ['male', 'female', 'neutral', 'it'] as const;

export function readIdentity({ fields }: ZoneRecord, problems: Problems): Identity {
  const { aliases, qualifiers } = readAliases(fields, problems);
  return {
    name: readShort(fields.get('NAME'), trimmed, problems),
    description: unfolded(fields.get('DESCRIPTION')),
    aliases,
    qualifiers,
    writing: fields.get('WRITING')?.value.trim(),
    looks: readShort(fields.get('LOOKS'), lowerCase, problems),
    gender: readGender(fields.get('GENDER'), problems),
    type: readShort(fields.get('TYPE'), lowerCase, problems) || undefined,
  };
}

function readAliases(fields: Fields, problems: Problems): Pick<Identity, 'aliases' | 'qualifiers'> {
  const words = keywordsOf(fields.get('ALIAS'), fields.get('ALIASES'));
  // Most records have plain aliases only, which are all different already.
  if (!fields.has('PLAYER') && !words.some(isQualified))
    return { aliases: words.map((word) => capped(word, 'An alias', problems)), qualifiers: NONE };

  const aliases = new Set(fields.has('PLAYER') ? ['PLAYER'] : []);
  const qualifiers = new Set<string>();
  for (const word of words) {
    const parts = capped(word, 'An alias', problems).replace(/^\+/, '').split(':');
    if (parts.length > 2 || parts.includes('')) {
      const fix = 'Write ALIAS, +QUALIFIER or +QUALIFIER:ALIAS.';
      problems.warn({ at: word.at, what: `${quoted(word.text)} is not an alias, so it is ignored.`, fix });
      continue;
    }
    if (parts.length === 2 || word.text.startsWith('+')) qualifiers.add(parts.join(':'));
    if (parts.length === 2 || !word.text.startsWith('+')) aliases.add(parts[parts.length - 1]);
  }
  return { aliases: [...aliases], qualifiers: qualifiers.size > 0 ? [...qualifiers] : NONE };
}

function isQualified({ text }: Word): boolean {
  return text.startsWith('+') || text.includes(':');
}

function trimmed({ value }: JarField): string {
  return value.trim();
}

function lowerCase(field: JarField): string {
  return keywordOf(field).toLowerCase();
}

function readShort(
  field: JarField | undefined,
  read: (field: JarField) => string,
  problems: Problems,
): string {
  return field ? capped({ text: read(field), at: placeIn(field) }, field.name, problems) : '';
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
  problems.error({ at: placeIn(field), what: `${field.name}: ${reading.what}.`, fix: reading.fix });
  return undefined;
}

function capped({ text, at }: Word, subject: string, problems: Problems): string {
  if (text.length > LONGEST_NAME)
    problems.error({ at, what: `${subject} is limited to ${LONGEST_NAME} characters.` });
  return text;
}

function readGender(field: JarField | undefined, problems: Problems): Archetype['gender'] {
  if (!field) return 'it';
  const word = lowerCase(field);
  const gender = genders.find((each) => each === word);
  if (word && !gender) {
    const fix = didYouMean(word, genders) ?? `It may be ${genders.join(', ')}.`;
    problems.unreadable({ at: placeIn(field), what: `${quoted(word)} is not a gender.`, fix });
  }
  return gender ?? 'it';
}
