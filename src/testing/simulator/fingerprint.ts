import type { ReadonlyColumn } from '../../ecs/component.ts';
import type { FieldSchema } from '../../ecs/schema.ts';
import { type Image, savedSchemas } from '../../game/image/world-state.ts';
import type { CoreWorld } from '../../world/world.ts';

type Columns = (component: string, field: string) => ReadonlyColumn;

interface TableField {
  readonly table: string;
  readonly field: FieldSchema;
}

const tableFields = new WeakMap<CoreWorld, TableField[]>();

/** The saved fields of every table, but for timers, which a rebuild counts anew. */
export function tableFieldsOf(world: CoreWorld): TableField[] {
  const found =
    tableFields.get(world) ??
    savedSchemas(world.content).flatMap(({ name: table, key, fields }) =>
      key ? fields.filter(({ type }) => type !== 'timer').map((field) => ({ table, field })) : [],
    );
  tableFields.set(world, found);
  return found;
}

/** A hash of which things exist, their amounts and places, and the values in tables. It does not depend on entity numbers, which each start changes. */
function fingerprintOf(columns: Columns, size: number, fields: readonly TableField[]): number {
  const [has, id, amount] = ['has', 'id', 'amount'].map((field) => columns('Thing', field));
  const [parent, x, y, outOfPlay] = ['parent', 'x', 'y', 'outOfPlay'].map((field) =>
    columns('Locate', field),
  );
  const isFarSide = columns('FarSide', 'has');
  const mix = (hash: number, value: number): number => Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);
  let sum = 0;
  for (let row = 1; row < size; row++) {
    if (has[row] === 0 || isFarSide[row] === 1) continue;
    const what = mix(mix(mix(1, id[row]), amount[row]), outOfPlay[row]);
    sum = (sum + mix(mix(mix(what, id[parent[row]]), x[row]), y[row])) | 0;
  }
  for (const { table, field } of fields) {
    const [isRow, values] = [columns(table, 'has'), columns(table, field.name)];
    for (let row = 1; row < size; row++)
      if (isRow[row] === 1) sum = (sum + mix(mix(2, id[row]), values[row])) | 0;
  }
  return sum;
}

export function fingerprintOfWorld(world: CoreWorld): number {
  const columns: Columns = (name, field) =>
    (world.entities.componentNamed(name) as unknown as Record<string, ReadonlyColumn>)[field];
  return fingerprintOf(columns, world.entities.highest + 1, tableFieldsOf(world));
}

/** `world` has the schemas that the image was saved with. */
export function fingerprintOfImage({ columns, head }: Image, world: CoreWorld): number {
  return fingerprintOf((name, field) => columns[`${name}.${field}`], head.size, tableFieldsOf(world));
}
