// Nothing can stop a game from writing to an array. So a game is handed a copy of each managed column, which the
// engine writes to and never reads. A slip can then mislead only the game's own code, until it is undone.
import { Buffer } from 'node:buffer';
import { type Entity, reserve, type TypedArray } from './columns.ts';
import { type AnyComponent, columnOf } from './component.ts';
import type { Components } from './generated.ts';

/** A managed column and a game's copy of it. The engine writes to both or to neither. */
export class ManagedColumn {
  private readonly ownBytes: Buffer;
  private readonly copyBytes: Buffer;

  constructor(
    private readonly own: TypedArray,
    readonly copy: TypedArray,
  ) {
    this.ownBytes = Buffer.from(own.buffer, 0, own.byteLength);
    this.copyBytes = Buffer.from(copy.buffer, 0, copy.byteLength);
  }

  set(entity: Entity, value: number): void {
    this.own[entity] = value;
    this.copy[entity] = value;
  }

  /** Puts the copy right from `first` to just before `end`. Gives the first entity that was wrong, if any. */
  undoWrites(first: Entity, end: Entity): Entity | undefined {
    const { own, copy } = this;
    const [from, to] = [first * own.BYTES_PER_ELEMENT, end * own.BYTES_PER_ELEMENT];
    if (this.ownBytes.compare(this.copyBytes, from, to, from, to) === 0) return undefined;
    let written = first;
    while (written < end - 1 && Object.is(own[written], copy[written])) written++;
    this.ownBytes.copy(this.copyBytes, from, from, to);
    return written;
  }
}

/** By field name, and `has`. */
export type ManagedFields = Readonly<Record<string, ManagedColumn>>;

export type ManagedColumns = {
  readonly [Name in keyof Components]: Record<Exclude<keyof Components[Name], 'schema'>, ManagedColumn>;
};

function managedFieldsOf(component: AnyComponent, length: number): ManagedFields {
  return Object.fromEntries(
    [{ name: 'has', type: 'bool' as const }, ...component.schema.fields].map(({ name, type }) => [
      name,
      new ManagedColumn(columnOf(component, name), reserve(type, length)),
    ]),
  );
}

function withCopies(component: AnyComponent, fields: ManagedFields): AnyComponent {
  const copies = Object.entries(fields).map(([name, { copy }]) => [name, copy]);
  return { ...component, ...Object.fromEntries(copies) };
}

export class ManagedCopies {
  /** Every component as a game is handed it. One that is not managed is the engine's own. */
  readonly components: Components;
  readonly columns: ManagedColumns;
  /** By the engine's own component. */
  readonly fieldsOf = new Map<AnyComponent, ManagedFields>();
  /** The engine's own component, by its copy. */
  readonly originals = new Map<AnyComponent, AnyComponent>();

  constructor(components: readonly AnyComponent[], length: number) {
    const handed = components.map((own) => [
      own.schema.name,
      own.schema.managed ? this.add(own, length) : own,
    ]);
    const columns = Array.from(this.fieldsOf, ([{ schema }, fields]) => [schema.name, fields]);
    this.components = Object.fromEntries(handed);
    this.columns = Object.fromEntries(columns);
  }

  private add(own: AnyComponent, length: number): AnyComponent {
    const fields = managedFieldsOf(own, length);
    const copy = withCopies(own, fields);
    this.fieldsOf.set(own, fields);
    this.originals.set(copy, own);
    return copy;
  }
}
