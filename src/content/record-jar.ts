import type { Place } from '../problems/problems.ts';

export interface JarField {
  /** As it was written. */
  readonly name: string;
  readonly at: Place;
  value: string;
  /** Where in `value` each line after the first starts. */
  lines?: { readonly offset: number; readonly at: Place }[];
}

export interface JarRecord {
  readonly at: Place;
  /** By name in upper case. */
  readonly fields: Map<string, JarField>;
  /** Set once an `@ref` has drawn on it. */
  isTemplate?: boolean;
}

export interface JarOptions {
  /** The field that takes a record's free text. */
  readonly freeText: string;
  /** Otherwise a blank line before any field makes the whole record free text. */
  readonly skipsLeadingBlanks?: boolean;
  /** A field whose repeats are joined by a line break, not a space, so that they can be told apart. */
  readonly repeatable?: string;
  /** What cannot be a field's name, so that a line which starts with it and a colon continues the field above. */
  readonly notAName?: RegExp;
  /** A field stops growing once it is longer than this, since it will only be refused. */
  readonly longestField?: number;
}

const FIELD_START = /^([^\s:]+):\s*/;

export function readRecordJar(file: string, text: string, options: JarOptions): JarRecord[] {
  const records: JarRecord[] = [];
  let fields = new Map<string, JarField>();
  let field: JarField | undefined;
  let free: { at: Place; lines: string[] } | undefined;
  let line = 0;
  const { longestField = Infinity } = options;

  // A file repeats a few names a million times, so each is kept once.
  const spellings = new Map<string, { written: string; key: string }>();
  const spellingOf = (written: string): { written: string; key: string } => {
    const spelling = spellings.get(written) ?? { written, key: written.toUpperCase() };
    spellings.set(written, spelling);
    return spelling;
  };
  const write = (name: string, value: string, at: Place, joiner: string): JarField => {
    const { written, key } = spellingOf(name);
    const earlier = fields.get(key);
    if (earlier) return earlier.value.length > longestField ? earlier : extend(earlier, joiner, value, at);
    const added = { name: written, at, value, lines: undefined };
    fields.set(key, added);
    return added;
  };
  const endRecord = (): void => {
    if (free?.lines.length) write(options.freeText, free.lines.join('\n'), free.at, '\n');
    const [first] = fields.values();
    if (first) {
      records.push({ at: first.at, fields });
      fields = new Map();
    }
    field = free = undefined;
  };

  for (const whole of linesOf(text)) {
    line++;
    const content = free ? whole : whole.trimStart();
    const start = free ? null : FIELD_START.exec(content);
    if (content === '%%') {
      endRecord();
    } else if (free) {
      if (free.lines.length <= longestField + 1) free.lines.push(whole);
    } else if (start && !(field && options.notAName?.test(start[1]))) {
      const joiner = spellingOf(start[1]).key === options.repeatable ? '\n' : ' ';
      field = write(start[1], content.slice(start[0].length), { file, line }, joiner);
    } else if (content.startsWith('//')) {
      // A comment.
    } else if (field && content === '') {
      free = { at: { file, line: line + 1 }, lines: [] };
    } else if (field) {
      write(field.name, content, { file, line }, ' ');
    } else if (content !== '' || !options.skipsLeadingBlanks) {
      free = { at: { file, line }, lines: [whole] };
    }
  }
  endRecord();
  return records;
}

/** The line that a character of a field's value was written on. */
export function placeIn({ at, lines = [] }: JarField, offset: number): Place {
  let low = 0;
  let high = lines.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (lines[middle].offset <= offset) low = middle + 1;
    else high = middle;
  }
  return low === 0 ? at : lines[low - 1].at;
}

/** One at a time and without trailing white space: a file of nothing but line ends makes no huge list. */
export function* linesOf(text: string): Generator<string> {
  for (let start = 0; start < text.length; ) {
    const found = text.indexOf('\n', start);
    const end = found < 0 ? text.length : found;
    yield text.slice(start, end).trimEnd();
    start = end + 1;
  }
}

function extend(field: JarField, joiner: string, text: string, at: Place): JarField {
  field.lines ??= [];
  field.lines.push({ offset: field.value.length, at });
  field.value += joiner + text;
  return field;
}
