// A sleeping instance is a small image of its own, packed as two lines of JSON: a header, and then the columns.
// It names its records and components, so it stays good through any edit that touches none of them.
import type { Archetype, Key } from '../../content/archetype.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import { type AnyComponent, columnOf } from '../../ecs/component.ts';
import { isInterned } from '../../ecs/interned-values.ts';
import type { ComponentSchema, FieldSchema } from '../../ecs/schema.ts';
import { isCompound, plainValuesIn } from '../../protocol/field-values.ts';
import { thingsIn } from '../../world/instances/close.ts';
import type { CoreInstance } from '../../world/instances/instances.ts';
import { readField } from '../../world/values/values.ts';
import type { CoreWorld } from '../../world/world.ts';
import { saveTrees } from '../characters/saved.ts';
import { checkColumnsOf } from '../column-check.ts';
import { savedColumns } from '../image/capture.ts';
import { ImageTree } from '../image/image-tree.ts';
import { terrainHashOf } from './terrain-hash.ts';

/** What can be learnt of a sleeping instance without unpacking it. */
export interface PackedHeader {
  readonly id: number;
  readonly zone: string;
  readonly key: string;
  readonly tickMs: number;
  /** How many entities it is. */
  readonly size: number;
  /** Every record that it names, by the numbers in its columns. Its locations come first, from 1. */
  readonly keys: readonly Key[];
  readonly locations: number;
  readonly components: readonly string[];
  /** Of its zone's maps when it was packed. */
  readonly terrainHash: number;
}

/** The columns are `has` and then each saved field, for each of the header's components. */
type Contents = [parents: string, columns: string[][], texts: string[], retired: readonly Archetype[]];

/** Their fields are read without asking whether a row has them. */
const READ_OF_ANY_ROW = ['Locate', 'Holding'];

/** These count up from thing to thing, so their differences repeat. */
const COUNTED_UP = ['Thing.id', 'Locate.order'];

/** `7,0*3,2` is 7, 0, 0, 0, 2. Unlike JSON's, these numbers can be infinite. */
function packRuns(values: readonly number[], name: string): string {
  const numbers = COUNTED_UP.includes(name) ? values.map((each, at) => each - (values[at - 1] ?? 0)) : values;
  const runs: string[] = [];
  for (let start = 0, end = 1; start < numbers.length; start = end++) {
    while (numbers[end] === numbers[start]) end++;
    runs.push(end - start > 1 ? `${numbers[start]}*${end - start}` : `${numbers[start]}`);
  }
  return runs.join();
}

/** Rows count from 1. */
function unpackRuns(runs: string, name: string, size: number): Float64Array {
  const column = new Float64Array(size + 1);
  let row = 1;
  for (const run of runs.split(',')) {
    const star = run.indexOf('*');
    const end = row + (star < 0 ? 1 : Number(run.slice(star + 1)));
    const value = Number(star < 0 ? run : run.slice(0, star));
    while (row < end) column[row++] = value;
  }
  if (COUNTED_UP.includes(name)) for (row = 1; row <= size; row++) column[row] += column[row - 1];
  return column;
}

/** Numbers values in the order that they are first met. `none` is 0. */
class Numbering<Value> {
  private readonly numbers = new Map<Value, number>();

  constructor(none: Value, first: readonly Value[] = []) {
    for (const value of [none, ...first]) this.of(value);
  }

  get values(): Value[] {
    return [...this.numbers.keys()];
  }

  of(value: Value): number {
    if (!this.numbers.has(value)) this.numbers.set(value, this.numbers.size);
    return this.numbers.get(value) as number;
  }
}

export function packInstance(world: CoreWorld, instance: CoreInstance): string {
  const { FarSide, Locate } = world.components;
  const things = thingsIn(world, instance).filter((thing) => FarSide.has[thing] === 0);
  for (const thing of things) checkColumnsOf(world, thing);
  const rows = new Numbering(NONE, things);
  const keys = new Numbering('', [...instance.locationsByKey.keys()]);
  const texts = new Numbering('');

  const numberOf = (thing: Entity, component: AnyComponent, field: FieldSchema): number => {
    const number = component.has[thing] === 1 ? columnOf(component, field.name)[thing] : 0;
    if (number === 0) return 0;
    if (field.type === 'ref') return keys.of(world.archetypes.all[number]?.key ?? '');
    if (isCompound(field))
      for (const key of plainValuesIn(field, readField(world, thing, component, field), 'ref'))
        keys.of(String(key));
    return isInterned(field) ? texts.of(world.texts.read(number)) : number;
  };
  const packColumn = (name: string, read: (thing: Entity) => number): string =>
    packRuns(things.map(read), name);

  const components = world.entities.allComponents.filter(
    ({ schema, has }) => schema.saved && things.some((thing) => has[thing] === 1),
  );
  const columns = components.map((component) => [
    packColumn('has', (thing) => component.has[thing]),
    ...component.schema.fields
      .filter(({ saved }) => saved)
      .map((field) =>
        packColumn(`${component.schema.name}.${field.name}`, (thing) => numberOf(thing, component, field)),
      ),
  ]);
  const hasRetired = keys.values.some((key) => key !== '' && !world.content.archetypes.has(key));
  const roots = [...instance.locationsByKey.values()].map(({ entity }) => entity);
  const contents: Contents = [
    packColumn('parent', (thing) => rows.of(Locate.parent[thing])),
    columns,
    texts.values,
    hasRetired ? saveTrees(world, roots).retired : [],
  ];
  const { id, zone, key } = instance;
  const header: PackedHeader = {
    ...{ id, zone, key, tickMs: world.rules.tickMs, size: things.length },
    keys: keys.values,
    locations: roots.length,
    components: components.map(({ schema }) => schema.name),
    terrainHash: terrainHashOf(world, zone),
  };
  return [JSON.stringify(header), JSON.stringify(contents)].join('\n');
}

export function headerOf(packed: string): PackedHeader {
  return JSON.parse(packed.slice(0, packed.indexOf('\n')));
}

/** `schemas` are those that its world was saved with. Its timers have run until `tick`, though none has fired. */
export function unpackInstance(packed: string, schemas: readonly ComponentSchema[], tick: number): ImageTree {
  const { size, keys, tickMs, components } = headerOf(packed);
  const [parents, runs, texts, retired]: Contents = JSON.parse(packed.slice(packed.indexOf('\n')));
  const used = schemas.filter(({ name }) => components.includes(name));

  const columns: Record<string, Float64Array> = {};
  const zeros = new Float64Array(size + 1);
  for (const { name } of schemas) columns[`${name}.has`] = zeros;
  for (const { name } of savedColumns(schemas.filter(({ name }) => READ_OF_ANY_ROW.includes(name))))
    columns[name] = zeros;
  columns['Locate.parent'] = unpackRuns(parents, 'parent', size);
  for (const { name, fields } of used) {
    const names = ['has', ...fields.map((field) => field.name)].map((field) => `${name}.${field}`);
    for (const [index, column] of runs[components.indexOf(name)].entries())
      columns[names[index]] = unpackRuns(column, names[index], size);
  }
  return new ImageTree({
    head: { tick, random: [], nextId: 0, size: size + 1, things: size },
    legend: { tickMs, components: used, keys, retired, spent: [] },
    columns,
    texts: new Map(texts.entries()),
  });
}
