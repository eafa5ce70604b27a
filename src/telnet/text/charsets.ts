import { isUtf8 } from 'node:buffer';

export type Charset = 'utf-8' | 'latin1' | 'ascii';

const NAMES = new Map<string, Charset>([
  ['utf8', 'utf-8'],
  ['latin1', 'latin1'],
  ['iso88591', 'latin1'],
  ['ascii', 'ascii'],
  ['usascii', 'ascii'],
]);
const BEYOND = { latin1: /[^\0-\xff]/gu, ascii: /\P{ASCII}/gu };
/** The engine's own sentences, and typeset descriptions, use these. */
const PLAIN_MARKS: Readonly<Record<string, string>> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '–': '-',
  '—': '-',
  '×': 'x',
  '→': '->',
};
const ERASERS = ['\b', '\x7f'];

export function charsetNamed(name: string): Charset | undefined {
  return NAMES.get(name.toLowerCase().replace(/[-_]/g, ''));
}

function plainFormOf(character: string): string {
  const bare = character.normalize('NFKD').replace(/\p{M}/gu, '');
  return PLAIN_MARKS[character] ?? (/^[ -~]*$/.test(bare) ? bare : '?');
}

/** Replaces each character that the charset lacks with its nearest in ASCII, or with a question mark. */
export function fitTo(charset: Charset, text: string): string {
  return charset === 'utf-8' ? text : text.normalize().replace(BEYOND[charset], plainFormOf);
}

export function encode(charset: Charset, text: string): Buffer {
  return Buffer.from(text, charset === 'utf-8' ? 'utf8' : 'latin1');
}

/** A typed line with its backspaces applied, or undefined if it is not in that charset. ASCII is read as UTF-8, of which it is a part. */
export function decode(charset: Charset, bytes: Buffer): string | undefined {
  if (charset !== 'latin1' && !isUtf8(bytes)) return undefined;
  const kept: string[] = [];
  for (const character of bytes.toString(charset === 'latin1' ? 'latin1' : 'utf8')) {
    if (ERASERS.includes(character)) kept.pop();
    else kept.push(character);
  }
  return kept.join('');
}
