// All that reconcile knows of tables. A row's table is the one component with a key that it has.

import { type Entity, NONE } from '../../ecs/columns.ts';
import type { ComponentSchema } from '../../ecs/schema.ts';
import { describeValue } from '../../problems/describe-value.ts';
import { PLACELESS } from '../../world/tables/placeless.ts';
import { keyInColumn, removeRow } from '../../world/tables/rows.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { SavedComponents } from '../characters/saved.ts';
import { isWorldEntityId } from '../image/world-state.ts';
import { heirOf } from './fit-value.ts';
import type { Report } from './report.ts';

/** What a change of schemas does to tables. */
export class TableChanges {
  private readonly former: readonly ComponentSchema[];
  private readonly present: readonly ComponentSchema[];

  constructor(
    before: readonly ComponentSchema[],
    private readonly now: readonly ComponentSchema[],
  ) {
    this.former = before.filter(({ key }) => key);
    this.present = now.filter(({ key }) => key);
  }

  /** Compares one thing as it was saved with what migrations and conversions have made of it. */
  check(saved: SavedComponents, converted: SavedComponents, report: Report): void {
    const isRow = saved.Thing.archetype === PLACELESS.key && !isWorldEntityId(Number(saved.Thing.id));
    const tables = this.present.filter(({ name }) => converted[name]);
    if (!isRow) {
      for (const { name } of tables)
        report.lose(
          `${name} is a table now, but ${saved.Thing.archetype} has it and is no row.`,
          'Give the table another name, or take the component away in a migration.',
        );
      return;
    }
    if (tables.length > 1) {
      const names = tables.map(({ name }) => name).join(' and ');
      report.lose(`a row would be in both ${names}.`, 'Take one of them away in a migration.');
    }
    const was = this.former.find(({ name }) => saved[name]);
    const heir = was && heirOf(this.now, was.name);
    if (!was?.key || !heir || !converted[heir.name]) return;
    if (!heir.key)
      report.lose(
        `${heir.name} has lost its key, so its rows could not be found.`,
        `Write "key: ${was.key}" again, or give the rows up with "discarded: true".`,
      );
    else if (heirOf(heir.fields, was.key)?.name !== heir.key)
      report.cost(`a row of ${heir.name} is found by its ${heir.key}, and no longer by its ${was.key}.`);
  }
}

/** Files a loaded row, which has its contents, under its key. One whose table was given up goes with it. */
export function indexRow(world: CoreWorld, row: Entity, report: Report): void {
  const table = [...world.tables.values()].find(({ component }) => component.has[row] === 1);
  if (!table) {
    if (removeRow(world, row).kind === 'done') report.note('a row goes with its table.');
    else
      report.lose('a row holds things, but its table is gone.', 'Keep the table until its rows are empty.');
    return;
  }
  const [key, path] = [
    keyInColumn(world, table, row),
    `${table.component.schema.name}.${table.keyField.name}`,
  ];
  const fix = 'Give each row a key of its own in a migration.';
  if (key === '') report.lose(`${path} is a key, but would be empty.`, fix);
  else if (table.find(key) !== NONE)
    report.lose(`${path} is a key, but more than one row would have ${describeValue(key)}.`, fix);
  else table.set(row, key);
}
