import { componentCalled } from '../../../game/edits/naming.ts';
import { Failure } from '../../../problems/failure.ts';
import { keyInColumn } from '../../../world/tables/rows.ts';
import { valuesOf } from '../../../world/values/values.ts';
import type { CoreWorld } from '../../../world/world.ts';
import { matcherOf, scanPage } from './paging.ts';
import type { Asked, Page, TableRow } from './types.ts';

export function listRows(world: CoreWorld, asked: Asked<'world/rows'>): Promise<Page<TableRow>> {
  const { Thing, Inventory } = world.components;
  const component = componentCalled(world, asked.table);
  const table = world.tables.get(component);
  if (!table) throw new Failure(`${component.schema.name} is not a table.`);
  const matches = matcherOf(asked);
  return scanPage(
    world.entities.highest + 1,
    asked,
    (row) => component.has[row] === 1 && Thing.has[row] === 1 && matches(`${keyInColumn(world, table, row)}`),
    (row) => ({
      id: Thing.id[row],
      key: keyInColumn(world, table, row),
      values: valuesOf(world, row, component),
      holds: Inventory.count[row],
    }),
  );
}
