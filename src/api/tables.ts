import { type Entity, NONE } from '../ecs/columns.ts';
import type { AnyComponent, GivenValues, ValuesOf } from '../ecs/component.ts';
import type { NamedValues } from '../ecs/schema.ts';
import { exists } from '../world/containment/tree.ts';
import { type Outcome, type Refusal, refused } from '../world/methods/outcome.ts';
import { coreOf, type World, type WorldView } from '../world/public-world.ts';
import * as rows from '../world/tables/rows.ts';
import type { RowKey, Table } from '../world/tables/table.ts';
import * as ranking from '../world/tables/top-rows.ts';
import { badArgument, checkEntity, checkedComponent, checkWorld } from './checks/arguments.ts';
import { checkedKey, keyError } from './checks/row-keys.ts';
import { checkValues } from './components.ts';

const UNORDERED_TYPES = ['text', 'ref', 'list', 'record'];

function tableFor(call: string, world: WorldView, component: AnyComponent): Table {
  checkWorld(call, world);
  checkedComponent(call, world, 'table', component);
  return (
    coreOf(world).tables.get(component) ??
    badArgument(call, 'table', 'a component whose schema has a key', component.schema.name)
  );
}

/** Why a row with this key cannot be added, in words for a player. */
export function refuseRow(world: WorldView, table: AnyComponent, key: RowKey): Refusal | undefined {
  const index = tableFor('refuseRow', world, table);
  return rows.refuseRow(coreOf(world), index, checkedKey('refuseRow', index, key));
}

/** Adds a row, and gives its entity. It throws where `refuseRow` would refuse. */
export function addRow<Fields>(
  world: World,
  table: AnyComponent<Fields>,
  values: GivenValues<ValuesOf<Fields>>,
): Entity {
  const [index, core] = [tableFor('addRow', world, table), coreOf(world)];
  if (!core.tables.isOpen)
    throw new RangeError('addRow: setup runs before the saved rows are loaded. Add rows in a system.');
  checkValues('addRow', world, NONE, table, values);
  const key = checkedKey('addRow', index, (values as NamedValues)[index.keyField.name]);
  const refusal = rows.refuseRow(core, index, key);
  if (refusal) throw keyError('addRow', world, index, key, refusal);
  return rows.addRow(core, index, values as NamedValues);
}

/** The row with this key, or none. Text is found in any case. */
export function findRow(world: WorldView, table: AnyComponent, key: RowKey): Entity {
  const index = tableFor('findRow', world, table);
  return index.find(checkedKey('findRow', index, key));
}

/** Ends a row. It is refused while the row holds things. */
export function removeRow(world: World, row: Entity): Outcome {
  checkEntity('removeRow', world, 'row', row);
  const core = coreOf(world);
  if (!exists(core, row)) return refused('gone');
  if (!core.tables.of(row)) badArgument('removeRow', 'row', 'a row of a table', row);
  return rows.removeRow(core, row);
}

/** Up to `count` rows with the highest values of a field, or the lowest. Of two equals, the older comes first. */
export function topRows<Fields>(
  world: WorldView,
  table: AnyComponent<Fields>,
  field: keyof ValuesOf<Fields> & string,
  count: number,
  order: 'highest' | 'lowest' = 'highest',
): Entity[] {
  tableFor('topRows', world, table);
  const { name, fields } = table.schema;
  if (!fields.some((each) => each.name === field && !UNORDERED_TYPES.includes(each.type)))
    badArgument('topRows', 'field', `the name of a field of ${name} that holds a number`, field);
  if (!Number.isInteger(count) || count < 0)
    badArgument('topRows', 'count', 'a whole number of 0 or more', count);
  if (order !== 'highest' && order !== 'lowest') badArgument('topRows', 'order', 'highest or lowest', order);
  return ranking.topRows(coreOf(world), table, field, count, order === 'highest' ? 1 : -1);
}
