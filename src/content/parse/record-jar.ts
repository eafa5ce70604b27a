import type { Place } from '../../problems/problems.ts';
import { type EditableField, type FieldPart, type Fields, FieldTable, type JarField } from './jar-fields.ts';

export interface JarRecord {
  readonly at: Place;
  fields: Fields;
  /** Set once an `@ref` or an `Extends` has drawn on it. */
  isTemplate?: boolean;
}

export interface JarOptions {
  /** The field that takes a record's free text. */
  readonly freeText: string;
  /** Otherwise a blank line before any field makes the whole record free text. */
  readonly skipsLeadingBlanks?: boolean;
  /** Fields whose repeats are joined by a line break, not a space, so that they can be told apart. */
  readonly repeatable?: readonly string[];
  /** What cannot be a field's name, so that a line which starts with it and a colon continues the field above. */
  readonly notAName?: RegExp;
  /** A field stops growing once it is longer than this, since it will only be refused. */
  readonly longestField?: number;
}

/** One way to write a field's name. A file repeats a few a million times, so each is worked out once. */
interface Spelling {
  readonly written: string;
  readonly key: string;
  readonly isName: boolean;
  /** Where in the table the last field with this key is. All its spellings share it. */
  readonly latest: { index: number };
}

const FIELD_START = /^[^\s:]+:/;
const REF_START = /^[^\s:]+:\S/;

/** Whether a line ends where a list in square brackets needs another item. */
function awaitsItem(line: string, isInList: boolean): boolean {
  if (!line.endsWith(',') && !line.endsWith('[')) return false;
  const [opened, closed] = [line.lastIndexOf('['), line.lastIndexOf(']')];
  return opened > closed || (isInList && closed < 0);
}

class JarReader {
  readonly records: JarRecord[] = [];
  private readonly table: FieldTable;
  private readonly spellings = new Map<string, Spelling>();
  private readonly latestByKey = new Map<string, Spelling['latest']>();
  private readonly longestField: number;
  private line = 0;
  /** Of the record that is being read: its fields so far, the last of them, and its free text. */
  private keys: string[] = [];
  private field: Spelling | undefined;
  /** The next line is an item of a list, so `ZONE:REF` at its start is no field. */
  private awaitsItem = false;
  private free: { readonly line: number; readonly lines: string[] } | undefined;

  constructor(
    private readonly file: string,
    private readonly options: JarOptions,
  ) {
    this.table = new FieldTable(file);
    this.longestField = options.longestField ?? Infinity;
  }

  read(whole: string): void {
    this.line++;
    const content = this.free ? whole : whole.trimStart();
    if (content === '%%') this.endRecord();
    else if (!this.free) this.readAmongFields(content, whole);
    else if (this.free.lines.length <= this.longestField + 1) this.free.lines.push(whole);
  }

  endRecord(): void {
    const { free, table, keys } = this;
    if (free?.lines.length)
      this.write(this.spellingOf(this.options.freeText), free.lines.join('\n'), free.line, '\n');
    this.field = this.free = undefined;
    this.awaitsItem = false;
    if (keys.length === 0) return;
    this.records.push({ at: table.placeOf(table.length - keys.length), fields: table.group(keys) });
    this.keys = [];
  }

  private readAmongFields(content: string, whole: string): void {
    const { field, line, options } = this;
    const isItem = this.awaitsItem && REF_START.test(content);
    const start =
      !isItem && FIELD_START.test(content) && this.spellingOf(content.slice(0, content.indexOf(':')));
    if (start && (start.isName || !field)) {
      const value = content.slice(start.written.length + 1).trimStart();
      this.write(start, value, line, options.repeatable?.includes(start.key) ? '\n' : ' ');
      this.field = start;
      this.awaitsItem = awaitsItem(value, false);
    } else if (content.startsWith('//')) {
      // A comment.
    } else if (field && content === '') {
      this.free = { line: line + 1, lines: [] };
    } else if (field) {
      this.write(field, content, line, ' ');
      this.awaitsItem = awaitsItem(content, this.awaitsItem);
    } else if (content !== '' || !options.skipsLeadingBlanks) {
      this.free = { line, lines: [whole] };
    }
  }

  private write({ written, key, latest }: Spelling, value: string, line: number, joiner: string): void {
    const { table, keys } = this;
    const isRepeat = latest.index >= table.length - keys.length;
    if (isRepeat) {
      const earlier = table.edit(latest.index);
      if (earlier.value.length <= this.longestField)
        extend(earlier, joiner, value, { file: this.file, line });
      return;
    }
    latest.index = table.length;
    table.add(written, value, line);
    keys.push(key);
  }

  private spellingOf(written: string): Spelling {
    const known = this.spellings.get(written);
    if (known) return known;
    const key = written.toUpperCase();
    const latest = this.latestByKey.get(key) ?? { index: -1 };
    const spelling = { written, key, isName: !this.options.notAName?.test(written), latest };
    this.latestByKey.set(key, latest);
    this.spellings.set(written, spelling);
    return spelling;
  }
}

export function readRecordJar(file: string, text: string, options: JarOptions): JarRecord[] {
  const reader = new JarReader(file, options);
  for (const line of linesOf(text)) reader.read(line);
  reader.endRecord();
  return reader.records;
}

export interface ValuePlace extends Place {
  /** The `@ref` that brought the text in, if it is not the record's own. */
  readonly template?: string;
}

/** The line that a character of a field's value was written on, which may be a template's. By default, its first. */
export function placeIn({ at, value, lines = [] }: JarField, offset = value.search(/\S/)): ValuePlace {
  let low = 0;
  let high = lines.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (lines[middle].offset <= offset) low = middle + 1;
    else high = middle;
  }
  if (low === 0) return at;
  const part = lines[low - 1];
  if (!part.template) return part.at;
  return { ...placeIn(part.template.field, offset - part.offset), template: part.template.ref };
}

/** As `placeIn`, for free text, whose lines are not listed one by one. */
export function placeInText({ value, at, lines }: JarField, offset: number): Place {
  const part = lines?.findLast((each) => each.offset < offset);
  const linesAbove = value.slice(part ? part.offset + 1 : 0, offset).split('\n').length - 1;
  return { ...at, line: (part?.at ?? at).line + linesAbove };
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

export function extend(
  field: EditableField,
  joiner: string,
  text: string,
  at: Place,
  template?: FieldPart['template'],
): void {
  field.lines ??= [];
  field.lines.push({ offset: field.value.length, at, template });
  field.value += joiner + text;
}
