import type { FieldType, FieldValue } from '../protocol/layouts.ts';
import { type Entity, reserve, type TypedArray } from './columns.ts';
import type { ComponentSchema } from './schema.ts';

export interface Column {
  [entity: Entity]: number;
}

export interface ReadonlyColumn {
  readonly [entity: Entity]: number;
}

/** Due ticks, 0 while stopped. Timers are indexed, so they are set with `startTimer` and `stopTimer`. */
export interface TimerColumn extends ReadonlyColumn {
  readonly isTimer: true;
}

/** A type, an enum's words, or what a list or a record holds. */
type FieldShape = FieldType | readonly string[] | { readonly list: FieldShape } | { readonly record: Shape };

/** By field name. */
export interface Shape {
  readonly [field: string]: FieldShape;
}

/** A game's generated types put here the fields that it adds to the engine's components, by component. */
// biome-ignore lint/suspicious/noEmptyInterface: it is there to be merged.
export interface AddedFields {}

type WithAdded<Fields, Name> = Name extends keyof AddedFields ? Fields & AddedFields[Name] : Fields;

export interface AnyComponent<Fields = unknown> {
  /** 1 for each entity that has the component. */
  readonly has: ReadonlyColumn;
  readonly schema: ComponentSchema & { readonly shape?: Fields };
}

type Columns<Fields, Kind> = {
  readonly [Name in keyof Fields]: Fields[Name] extends 'timer' ? TimerColumn : Kind;
};

export type Component<Fields extends Shape, Name = ''> = AnyComponent<WithAdded<Fields, Name>> &
  Columns<WithAdded<Fields, Name>, Column>;

/** A component with a key. Keys are indexed, so they are changed with `setValues`. */
export type Table<Fields extends Shape, Key extends keyof Fields, Name = ''> = AnyComponent<
  WithAdded<Fields, Name>
> &
  Columns<Omit<WithAdded<Fields, Name>, Key>, Column> &
  Record<Key, ReadonlyColumn>;

/** A component that may be read but not written. */
export type Managed<Fields> = AnyComponent<Fields> & Columns<Fields, ReadonlyColumn>;

export type ReadonlyComponents<All> = {
  readonly [Name in keyof All]: All[Name] extends AnyComponent<infer Fields> ? Managed<Fields> : never;
};

type ValueOf<Type> = Type extends readonly (infer Word)[]
  ? Word
  : Type extends 'bool'
    ? boolean
    : Type extends 'text' | 'ref'
      ? string
      : Type extends { readonly list: infer Item }
        ? readonly ValueOf<Item>[]
        : Type extends { readonly record: infer Fields }
          ? { readonly [Name in keyof Fields]: ValueOf<Fields[Name]> }
          : number;

/** A record's fields may be left out, and then take their defaults. */
type Given<Value> = Value extends readonly (infer Item)[] ? readonly Partial<Item>[] : Partial<Value>;

/** Some of a component's or a message's values, as code may give them. */
export type GivenValues<All> = { [Name in keyof All]?: Given<All[Name]> };

/** A component's fields as named values. */
export type ValuesOf<Fields> = unknown extends Fields
  ? Record<string, FieldValue>
  : { -readonly [Name in keyof Fields]: ValueOf<Fields[Name]> };

export function createComponent(schema: ComponentSchema, length: number): AnyComponent {
  const columns = schema.fields.map((field) => [field.name, reserve(field.type, length)]);
  return Object.fromEntries([['has', reserve('bool', length)], ['schema', schema], ...columns]);
}

/** For code that works on any component. `has` is a column too. */
export function columnOf(component: AnyComponent, field: string): TypedArray {
  return (component as unknown as Record<string, TypedArray>)[field];
}
