import type { Entity } from '../ecs/columns.ts';
import { keyInColumn } from '../world/tables/rows.ts';
import type { CoreWorld } from '../world/world.ts';

/** Returns the world's own entity and every row, having checked that each row is found by its key. */
export function checkTables(world: CoreWorld, report: (thing: Entity, what: string) => void): Entity[] {
  const { Thing } = world.components;
  const placeless = [world.entity];
  for (const [{ has, schema }, table] of world.tables) {
    const before = placeless.length;
    for (let row = 1; row <= world.entities.highest; row++) {
      if (has[row] === 0 || Thing.has[row] === 0) continue;
      placeless.push(row);
      if (table.find(keyInColumn(world, table, row)) !== row)
        report(row, `is not found by its key in ${schema.name}`);
    }
    if (placeless.length - before !== table.size)
      report(world.entity, `miscounts the rows of ${schema.name}`);
  }
  return placeless;
}
