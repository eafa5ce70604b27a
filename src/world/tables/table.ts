import { type Entity, NONE } from '../../ecs/columns.ts';
import type { AnyComponent } from '../../ecs/component.ts';
import type { FieldSchema } from '../../ecs/schema.ts';
import { foldName } from '../../protocol/names.ts';

export type RowKey = string | number;

/** Text keys are compared as players' names are, so a table can be keyed by those. */
function foldKey(key: RowKey): RowKey {
  return typeof key === 'string' ? foldName(key) : key;
}

/** The index of one table. It keeps its own copy of each key, since a game can write anything to the key's column. */
export class Table {
  readonly keyField: FieldSchema;
  private readonly byKey = new Map<RowKey, Entity>();
  private readonly keys = new Map<Entity, RowKey>();

  constructor(readonly component: AnyComponent) {
    const { fields, key } = component.schema;
    this.keyField = fields.find(({ name }) => name === key) as FieldSchema;
  }

  get size(): number {
    return this.keys.size;
  }

  find(key: RowKey): Entity {
    return this.byKey.get(foldKey(key)) ?? NONE;
  }

  keyOf(row: Entity): RowKey | undefined {
    return this.keys.get(row);
  }

  /** In place of any key that the row had. No other row may have this one. */
  set(row: Entity, key: RowKey): void {
    this.delete(row);
    this.byKey.set(foldKey(key), row);
    this.keys.set(row, key);
  }

  delete(row: Entity): void {
    const key = this.keys.get(row);
    if (key === undefined) return;
    this.byKey.delete(foldKey(key));
    this.keys.delete(row);
  }
}

/** A world's tables, by component. */
export class Tables extends Map<AnyComponent, Table> {
  /** False during plugins' `setup`, which runs before the saved rows are loaded. */
  isOpen = false;

  constructor(components: readonly AnyComponent[]) {
    super(components.filter(({ schema }) => schema.key).map((each) => [each, new Table(each)]));
  }

  /** The table that it is a row of. */
  of(row: Entity): Table | undefined {
    for (const table of this.values()) if (table.keyOf(row) !== undefined) return table;
    return undefined;
  }
}
