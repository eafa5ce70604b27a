import { type Entity, NONE } from '../../ecs/columns.ts';
import type { NamedValues } from '../../ecs/schema.ts';
import { PLACED } from '../changes.ts';
import { managed } from '../managed.ts';
import { done, type Outcome, type Refusal, refused } from '../methods/outcome.ts';
import { tableSentences } from '../text/core-sentences/tables.ts';
import { thingSentences } from '../text/core-sentences/things.ts';
import { readField, setValues, writeField } from '../values/values.ts';
import type { CoreWorld } from '../world.ts';
import { PLACELESS } from './placeless.ts';
import type { RowKey, Table } from './table.ts';

export function createPlaceless(world: CoreWorld, id?: number): Entity {
  const entity = world.entities.create(id);
  managed(world).Thing.archetype.set(entity, world.archetypes.adopt(PLACELESS));
  return entity;
}

/** A row that is in no table yet. */
export function createBareRow(world: CoreWorld, id?: number): Entity {
  const row = createPlaceless(world, id);
  setValues(world, row, world.components.Inventory);
  return row;
}

/** What the key's column holds now. */
export function keyInColumn(world: CoreWorld, { component, keyField }: Table, row: Entity): RowKey {
  return readField(world, row, component, keyField) as RowKey;
}

/** Why `row`, or a new row, cannot have this key. */
export function refuseKey(world: CoreWorld, table: Table, key: RowKey, row = NONE): Refusal | undefined {
  const count = world.limits.keyCharacters;
  if (key === '') return refused('bad-key', tableSentences.emptyKey(world));
  if (typeof key === 'string' && key.length > count)
    return refused('bad-key', tableSentences.longKey(world, { count }));
  const holder = table.find(key);
  return holder === NONE || holder === row ? undefined : refused('key-taken', tableSentences.takenKey(world));
}

export function refuseRow(world: CoreWorld, table: Table, key: RowKey): Refusal | undefined {
  if (table.size >= world.limits.tableRows) return refused('table-full', tableSentences.tableFull(world));
  return refuseKey(world, table, key) ?? (world.entities.hasRoomFor(1) ? undefined : refused('world-full'));
}

/** `values` has a key that `refuseRow` has passed. */
export function addRow(world: CoreWorld, table: Table, values: NamedValues): Entity {
  const row = createBareRow(world);
  setValues(world, row, table.component, values);
  table.set(row, keyInColumn(world, table, row));
  return row;
}

export function removeRow(world: CoreWorld, row: Entity): Outcome {
  if (world.components.Inventory.first[row] !== NONE)
    return refused('not-empty', thingSentences.notEmpty(world));
  world.tables.of(row)?.delete(row);
  world.changes.mark(row, PLACED);
  world.entities.destroy(row);
  return done;
}

/** Undoes a write that went straight to the key's column, and so past the index. */
export function restoreKey(world: CoreWorld, table: Table, row: Entity): void {
  const key = table.keyOf(row);
  if (key === undefined || key === keyInColumn(world, table, row)) return;
  writeField(world, row, table.component, table.keyField, key);
  const name = `${table.component.schema.name}.${table.keyField.name}`;
  const what = `${name} was written to, but only setValues changes a key. It is ${JSON.stringify(key)} again.`;
  world.calls.onError(name, new RangeError(what));
}
