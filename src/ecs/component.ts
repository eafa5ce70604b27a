import type { FieldType } from '../protocol/layouts.ts';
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

/** Field name to type, or to an enum's words. */
export type Shape = Record<string, FieldType | readonly string[]>;

export interface AnyComponent<Fields = unknown> {
  /** 1 for each entity that has the component. */
  readonly has: ReadonlyColumn;
  readonly schema: ComponentSchema & { readonly shape?: Fields };
}

type Columns<Fields, Kind> = {
  readonly [Name in keyof Fields]: Fields[Name] extends 'timer' ? TimerColumn : Kind;
};

export type Component<Fields extends Shape> = AnyComponent<Fields> & Columns<Fields, Column>;

/** A component that may be read but not written. */
export type Managed<Fields> = AnyComponent<Fields> & Columns<Fields, ReadonlyColumn>;

export type ReadonlyComponents<All> = {
  readonly [Name in keyof All]: All[Name] extends AnyComponent<infer Fields> ? Managed<Fields> : never;
};

export type WritableComponents<All> = {
  readonly [Name in keyof All]: All[Name] extends AnyComponent<infer Fields>
    ? AnyComponent<Fields> & Columns<Fields, Column>
    : never;
};

type ValueOf<Type> = Type extends readonly (infer Word)[]
  ? Word
  : Type extends 'bool'
    ? boolean
    : Type extends 'text' | 'ref'
      ? string
      : number;

/** A component's fields as named values. */
export type ValuesOf<Fields> = unknown extends Fields
  ? Record<string, number | boolean | string>
  : { -readonly [Name in keyof Fields]: ValueOf<Fields[Name]> };

export function createComponent(schema: ComponentSchema, length: number): AnyComponent {
  const columns = schema.fields.map((field) => [field.name, reserve(field.type, length)]);
  return Object.fromEntries([['has', reserve('bool', length)], ['schema', schema], ...columns]);
}

/** For code that works on any component. `has` is a column too. */
export function columnOf(component: AnyComponent, field: string): TypedArray {
  return (component as unknown as Record<string, TypedArray>)[field];
}
