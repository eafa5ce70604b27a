import type { Place } from '../../problems/problems.ts';

export interface JarField {
  /** As it was written. */
  readonly name: string;
  readonly at: Place;
  readonly value: string;
  /** Where in `value` each line after the first starts, and each stretch that an `@ref` brought in. */
  readonly lines?: readonly FieldPart[];
  /** For a component: the same field of the record that this one extends, whose keys fill in the rest. */
  readonly base?: JarField;
}

export interface FieldPart {
  readonly offset: number;
  readonly at: Place;
  /** The `@ref` that this part stands for, and the field that it was copied from. */
  readonly template?: { readonly ref: string; readonly field: JarField };
}

export interface EditableField extends JarField {
  value: string;
  lines?: FieldPart[];
}

/** The names of a record's fields, in upper case. */
interface Layout {
  readonly keys: readonly string[];
  readonly indexes: ReadonlyMap<string, number>;
}

/**
 * Every field of one file, in columns. An object for each, and a map for each record, would take most of the time
 * and memory that a million records need. So a field is an object only while it is read, or once it is edited.
 */
export class FieldTable {
  private readonly names: string[] = [];
  private readonly lines: number[] = [];
  private readonly values: (string | EditableField)[] = [];
  private readonly layouts = new Map<string, Layout>();
  private latest: Layout | undefined;

  constructor(private readonly file: string) {}

  get length(): number {
    return this.values.length;
  }

  add(name: string, value: string | EditableField, line: number): void {
    this.names.push(name);
    this.lines.push(line);
    this.values.push(value);
  }

  /** The fields that were added last, as one record's. `keys` are their names in upper case. */
  group(keys: readonly string[]): Fields {
    return new Fields(this, this.length - keys.length, this.layoutOf(keys));
  }

  read(index: number): EditableField {
    const value = this.values[index];
    if (typeof value !== 'string') return value;
    const at = { file: this.file, line: this.lines[index] };
    return { name: this.names[index], at, value, lines: undefined };
  }

  textOf(index: number): string {
    const value = this.values[index];
    return typeof value === 'string' ? value : value.value;
  }

  /** For a place that is kept. Were it made by `read`, V8 would take all of those to be long-lived too. */
  placeOf(index: number): Place {
    return { file: this.file, line: this.lines[index] };
  }

  edit(index: number): EditableField {
    const field = this.read(index);
    this.values[index] = field;
    return field;
  }

  /** Records with the same fields share one, and such records tend to come together. */
  private layoutOf(keys: readonly string[]): Layout {
    const { latest, layouts } = this;
    if (latest?.keys.length === keys.length && latest.keys.every((key, index) => key === keys[index]))
      return latest;
    const identity = keys.join(':');
    this.latest = layouts.get(identity) ?? { keys, indexes: new Map(keys.map((key, index) => [key, index])) };
    layouts.set(identity, this.latest);
    return this.latest;
  }
}

/** One record's fields, by name in upper case, in the order written. */
export class Fields {
  constructor(
    private readonly table: FieldTable,
    private readonly first: number,
    private readonly layout: Layout,
  ) {}

  get size(): number {
    return this.keys.length;
  }

  get keys(): readonly string[] {
    return this.layout.keys;
  }

  has(key: string): boolean {
    return this.layout.indexes.has(key);
  }

  hasAny(keys: readonly string[]): boolean {
    for (const key of keys) if (this.has(key)) return true;
    return false;
  }

  get(key: string): JarField | undefined {
    const index = this.layout.indexes.get(key);
    return index === undefined ? undefined : this.table.read(this.first + index);
  }

  /** Unlike `get`, it gives the same object each time, and what is written to that stays. */
  edit(key: string): EditableField | undefined {
    const index = this.layout.indexes.get(key);
    return index === undefined ? undefined : this.table.edit(this.first + index);
  }

  /** A field's value alone, or the empty text. */
  text(key: string): string {
    const index = this.layout.indexes.get(key);
    return index === undefined ? '' : this.table.textOf(this.first + index);
  }

  *[Symbol.iterator](): Generator<[key: string, field: JarField]> {
    for (const [key, index] of this.layout.indexes) yield [key, this.table.read(this.first + index)];
  }

  /** These, and then more that have other names. */
  with(more: readonly (readonly [key: string, field: JarField])[]): Fields {
    return this.replacedBy([...this, ...more]);
  }

  replacedBy(all: readonly (readonly [key: string, field: JarField])[]): Fields {
    for (const [, field] of all) this.table.add(field.name, field as EditableField, field.at.line);
    return this.table.group(all.map(([key]) => key));
  }
}
