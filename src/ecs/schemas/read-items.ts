// Reads a list or a record as people write it: `COINS 10, ITEM→SWORD WEIGHT→5`.

import { type Complaint, didYouMean, quoted } from '../../problems/problems.ts';
import { copyOfValue, itemOf, membersOf } from '../../protocol/field-values.ts';
import type { FieldValue, PlainValue } from '../../protocol/layouts.ts';
import type { FieldSchema } from '../schema.ts';
import { byFoldedName, folded, isComplaint } from './read-value.ts';

/** `offset` is where the value starts in the whole text. */
export type ReadPlain = (field: FieldSchema, text: string, offset: number) => PlainValue | Complaint;

export type ItemsReading = { readonly value: FieldValue } | (Complaint & { readonly offset: number });

interface Token {
  readonly kind: 'comma' | 'arrow' | 'word' | 'quotation';
  readonly text: string;
  readonly offset: number;
  readonly end: number;
}

const TOKEN = /(,)|(->|=>|[→=])|"([^"]*(?:""[^"]*)*)"|“([^“”]*)”|((?:[^\s,→="“[\]-]|-(?!>))+)|\S/g;
const QUOTE_IT = 'Put text that has a comma, an arrow or a bracket in quotation marks.';

class Unreadable extends Error {
  constructor(
    readonly offset: number,
    what: string,
    readonly fix?: string,
  ) {
    super(what);
  }
}

/** Commas part a list's items. A record's values go in the order of its fields, or each after its key. */
export function readItems(field: FieldSchema, text: string, readPlain: ReadPlain): ItemsReading {
  try {
    const reader = new ItemReader(text, readPlain);
    const value = field.type === 'list' ? reader.list(field) : reader.record(field, [...tokensOf(text)]);
    return { value: copyOfValue(field, value) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { what: error.message, fix: error.fix, offset: error.offset };
  }
}

function* tokensOf(text: string): Generator<Token> {
  for (const { 0: written, 1: comma, 2: arrow, 3: straight, 4: curly, 5: word, index } of text.matchAll(
    TOKEN,
  )) {
    const quotation = straight?.replaceAll('""', '"') ?? curly;
    const place = { offset: index, end: index + written.length };
    if (quotation !== undefined) yield { kind: 'quotation', text: quotation, ...place };
    else if (comma ?? arrow ?? word)
      yield { kind: comma ? 'comma' : arrow ? 'arrow' : 'word', text: written, ...place };
    else if (/["“]/.test(written)) throw new Unreadable(index, 'a quotation mark is never closed');
    else throw new Unreadable(index, `${quoted(written)} is out of place`, QUOTE_IT);
  }
}

/** The tokens of each item. Only text and records have several, so other values need no commas. */
function* itemsOf(text: string, { type }: FieldSchema): Generator<Token[]> {
  let tokens: Token[] = [];
  for (const token of tokensOf(text)) {
    if (token.kind !== 'comma') tokens.push(token);
    if (tokens.length > 0 && (token.kind === 'comma' || (type !== 'text' && type !== 'record'))) {
      yield tokens;
      tokens = [];
    }
  }
  if (tokens.length > 0) yield tokens;
}

class ItemReader {
  constructor(
    private readonly text: string,
    private readonly readPlain: ReadPlain,
  ) {}

  list(field: FieldSchema): FieldValue {
    const item = itemOf(field);
    const items: FieldValue[] = [];
    for (const tokens of itemsOf(this.text, item)) {
      if (items.length === field.max)
        throw new Unreadable(tokens[0].offset, `it has more than its max of ${field.max} items`);
      items.push(item.type === 'record' ? this.record(item, tokens) : this.plain(item, this.joined(tokens)));
    }
    return items as FieldValue;
  }

  record(field: FieldSchema, written: readonly Token[]): FieldValue {
    const members = membersOf(field);
    const keys = byFoldedName(members);
    const tokens = written.filter(({ kind }) => kind !== 'comma');
    const values: Record<string, PlainValue> = {};
    const give = (member: FieldSchema, token: Token): void => {
      if (Object.hasOwn(values, member.name))
        throw new Unreadable(
          token.offset,
          `one item gives ${member.name} twice`,
          'Put a comma between items.',
        );
      values[member.name] = this.plain(member, token);
    };

    for (let at = 0, position = 0; at < tokens.length; at++) {
      const token = tokens[at];
      const named = token.kind === 'word' ? keys.get(folded(token.text)) : undefined;
      if (tokens[at + 1]?.kind === 'arrow') {
        const value = tokens[at + 2];
        if (!named) throw unknownKey(token, members);
        if (!value || tokens[at + 3]?.kind === 'arrow')
          throw new Unreadable(token.offset, `${named.name} has no value`);
        give(named, value);
        at += 2;
      } else if (named?.type === 'bool') {
        give(named, { ...token, text: 'true' });
      } else if (position < members.length) {
        give(members[position++], token);
      } else {
        const fix = 'Put a comma between items, and text of several words in quotation marks.';
        throw new Unreadable(token.offset, `${quoted(token.text)} is one value too many`, fix);
      }
    }
    return values;
  }

  /** In a list of text, the words between two commas are one item. */
  private joined(tokens: readonly Token[]): Token {
    const [first] = tokens;
    if (tokens.length === 1) return first;
    const text = this.text.slice(first.offset, tokens[tokens.length - 1].end);
    if (tokens.some(({ kind }) => kind !== 'word'))
      throw new Unreadable(
        first.offset,
        `${quoted(text)} is not one item`,
        `Put a comma between items. ${QUOTE_IT}`,
      );
    return { ...first, text };
  }

  private plain(field: FieldSchema, { kind, text, offset }: Token): PlainValue {
    if (kind === 'arrow') throw new Unreadable(offset, `${quoted(text)} is out of place`, QUOTE_IT);
    // `1,000` would otherwise pass for two items.
    if (/^0\d\d$/.test(text) && /\d,/.test(this.text.slice(Math.max(0, offset - 2), offset)))
      throw new Unreadable(offset, 'a comma parts items', 'Write no separator between thousands.');
    const reading = this.readPlain(field, text, offset);
    if (isComplaint(reading)) throw new Unreadable(offset, reading.what, reading.fix);
    return reading;
  }
}

function unknownKey({ text, offset }: Token, members: readonly FieldSchema[]): Unreadable {
  const names = members.map(({ name }) => name.toUpperCase());
  const fix = didYouMean(text.toUpperCase(), names) ?? `Its keys are ${names.join(', ')}.`;
  return new Unreadable(offset, `it has no key ${quoted(text)}`, fix);
}
