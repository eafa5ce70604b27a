import type { Schemas } from '../../ecs/schema.ts';
import { didYouMean, type Place, type Problems, quoted } from '../../problems/problems.ts';
import type { Messages } from '../archetype.ts';
import { directionNamed, directions } from '../directions.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { firstUses } from '../parse/overrides.ts';
import { placeIn } from '../parse/record-jar.ts';
import { ARROW, SEPARATOR, type Word } from '../parse/values.ts';
import type { ZoneRecord } from '../parse/zone-file.ts';

interface Keyed extends Word {
  readonly key: string;
  text: string;
}

export const MESSAGE_KEYS = ['OnReset', 'OnCleanup', 'OnEnter', 'OnExit'];
/** Each field in upper case, and its name in an archetype's `messages`. */
const MESSAGES = MESSAGE_KEYS.map((key) => [key.toUpperCase(), key.slice('On'.length).toLowerCase()]);
const MESSAGE_FIELDS = ['MESSAGES', ...MESSAGES.map(([key]) => key)];
const NOTHING = {};
const KEYED = new RegExp(
  String.raw`^([\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*)\s*(?:(${ARROW})|${SEPARATOR}|$)`,
  'u',
);

/** All that a veto may name: the verbs' keys, the directions and a game's own requests. */
export function allVetoKeys(ofVerbs: readonly string[], { requests }: Schemas): string[] {
  const others = [...directions, ...requests.flatMap(({ name, commands }) => [name, ...commands])];
  return [...ofVerbs, ...others.map((word) => word.toUpperCase())];
}

export function readVetoes(
  { fields }: ZoneRecord,
  known: readonly string[],
  problems: Problems,
): Record<string, string> {
  if (!fields.has('VETO') && !fields.has('VETOES')) return NOTHING;

  const entries = ['VETO', 'VETOES'].flatMap((name) => vetoEntries(fields.get(name), known, problems));
  const vetoes = [...firstUses(entries, (entry) => entry.key, problems).values()];
  return Object.fromEntries(vetoes.filter(({ text }) => text !== '').map(({ key, text }) => [key, text]));
}

export function readMessages({ fields }: ZoneRecord, problems: Problems): Messages {
  if (!fields.hasAny(MESSAGE_FIELDS)) return NOTHING;
  const entries = messageEntries(fields.get('MESSAGES'), problems);
  const listed = firstUses(entries, (entry) => entry.key, problems);
  const messages: Record<string, string> = {};
  for (const [key, name] of MESSAGES) {
    const text = fields.get(key)?.value.trim() ?? listed.get(key)?.text;
    if (text !== undefined) messages[name] = text;
  }
  return messages;
}

export function vetoEntries(
  field: JarField | undefined,
  known: readonly string[],
  problems: Problems,
): Keyed[] {
  const canonical = (key: string): string =>
    key === 'HIT' ? 'COMBAT' : (directionNamed(key)?.toUpperCase() ?? key);
  return keyedEntries(field, known, canonical, problems);
}

export function messageEntries(field: JarField | undefined, problems: Problems): Keyed[] {
  return keyedEntries(field, MESSAGE_KEYS, (key) => key, problems);
}

/** Whether both places are in one cell of a column such as `Veto.get`. */
function areInOneKeyCell(one: Place, other: Place): boolean {
  const isOneCell = one.file === other.file && one.line === other.line && one.column === other.column;
  return isOneCell && one.heading?.includes('.') === true;
}

/** As `entriesOf`, but a colon in a spreadsheet's cell for one key is part of its sentence. */
function partedAtColons(field: JarField): Word[] {
  const { value } = field;
  const entries: Word[] = [];
  let start = 0;
  for (const { index: end } of value.matchAll(/:|$/g)) {
    const written = value.slice(start, end);
    const at = placeIn(field, start + written.search(/\S|$/));
    if (end < value.length && areInOneKeyCell(at, placeIn(field, end))) continue;
    if (written.trim()) entries.push({ text: written.trim(), at });
    start = end + 1;
  }
  return entries;
}

/** Reads `KEY→text : KEY→text`. */
function keyedEntries(
  field: JarField | undefined,
  known: readonly string[],
  canonical: (key: string) => string,
  problems: Problems,
): Keyed[] {
  const entries: Keyed[] = [];
  let last: Keyed | undefined;
  for (const { text, at } of field ? partedAtColons(field) : []) {
    const [head = '', word = '', arrow] = KEYED.exec(text) ?? [];
    const key = canonical(word.toUpperCase());
    const isKnown = head !== '' && known.some((each) => each.toUpperCase() === key);

    if (isKnown) {
      last = { key, text: text.slice(head.length).trim(), at };
      entries.push(last);
    } else if (arrow || !last) {
      const fix = didYouMean(word, known) ?? `Write KEY→text, where the key is one of ${known.join(', ')}.`;
      problems.warn({
        at,
        what: `${field?.name} has no key ${quoted(word || text)}, so it is ignored.`,
        fix,
      });
      last = { key, text, at };
    } else if (last.text === '') {
      last.text = text;
    } else {
      const what = `A colon starts a new entry, but ${quoted(text)} has no key. It is kept in the entry before.`;
      problems.warn({ at, what, fix: 'Start it with KEY→, or reword the text without the colon.' });
      last.text += `: ${text}`;
    }
  }
  return entries;
}
