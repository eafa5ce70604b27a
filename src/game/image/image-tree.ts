import type { Key } from '../../content/archetype.ts';
import type { ReadonlyColumn } from '../../ecs/component.ts';
import { compoundFromText } from '../../ecs/interned-values.ts';
import type { ComponentSchema, FieldSchema, NamedValues } from '../../ecs/schema.ts';
import type { FieldValue } from '../../protocol/layouts.ts';
import { PLACELESS } from '../../world/tables/placeless.ts';
import type { SavedThing } from '../characters/saved.ts';
import type { Image, Row } from './world-state.ts';

type Columns<Field extends string> = Readonly<Record<Field, ReadonlyColumn>>;

/** The columns that are read for every row of a large image, which is too often to look each up by name. */
export interface EngineColumns {
  readonly Thing: Columns<'has' | 'id' | 'archetype' | 'amount' | 'placement'>;
  readonly Locate: Columns<
    'has' | 'parent' | 'order' | 'x' | 'y' | 'outOfPlay' | 'origin' | 'originX' | 'originY'
  >;
  readonly Holding: Columns<'use'>;
  readonly Player: Columns<'has'>;
  readonly Reset: Columns<'has'>;
  readonly FarSide: Columns<'has'>;
}

function byComponent({ columns }: Image): EngineColumns {
  const components: Record<string, Record<string, ReadonlyColumn>> = {};
  for (const [name, column] of Object.entries(columns)) {
    const [component, field] = name.split('.');
    components[component] ??= {};
    components[component][field] = column;
  }
  return components as unknown as EngineColumns;
}

/** Reads an image as things inside things. It needs no content. */
export class ImageTree {
  readonly saved: EngineColumns;
  readonly locations: Row[] = [];
  /** The world's own entity, and the rows of tables. */
  readonly placeless: Row[] = [];
  /** Every thing, whether or not a location leads to it. */
  readonly rows: Uint32Array;
  private readonly managed: ReadonlyMap<string, ComponentSchema>;
  private readonly first: Uint32Array;
  private readonly next: Uint32Array;

  constructor(readonly image: Image) {
    this.saved = byComponent(image);
    const { head, legend } = image;
    const managed = legend.components.filter((schema) => schema.managed);
    this.managed = new Map(managed.map((schema) => [schema.name.split('Shipped')[0], schema]));
    const { Thing, FarSide, Locate } = this.saved;
    const { parent, order } = Locate;
    const rows = new Uint32Array(head.size);
    let count = 0;
    for (let row = 1; row < head.size; row++)
      if (Thing.has[row] === 1 && FarSide.has[row] === 0) rows[count++] = row;
    this.rows = rows.subarray(0, count).sort((one, other) => order[one] - order[other]);

    this.first = new Uint32Array(head.size);
    this.next = new Uint32Array(head.size);
    for (let index = count - 1; index >= 0; index--) {
      const row = this.rows[index];
      if (this.keyOf(row) === PLACELESS.key) this.placeless.push(row);
      else if (Locate.has[row] === 0) this.locations.push(row);
      this.next[row] = this.first[parent[row]];
      this.first[parent[row]] = row;
    }
    this.locations.reverse();
    this.placeless.reverse();
  }

  childrenOf(holder: Row): Row[] {
    const children: Row[] = [];
    for (let row = this.first[holder]; row !== 0; row = this.next[row]) children.push(row);
    return children;
  }

  /** A thing and all beneath it, each holder before what it holds. */
  treeOf(root: Row, found: Row[] = []): Row[] {
    found.push(root);
    for (const child of this.childrenOf(root)) this.treeOf(child, found);
    return found;
  }

  /** Any column's own number. */
  number(column: string, row: Row): number {
    return this.image.columns[column][row];
  }

  idOf(row: Row): number {
    return this.saved.Thing.id[row];
  }

  parentOf(row: Row): Row {
    return this.saved.Locate.parent[row];
  }

  keyOf(row: Row): Key {
    return this.image.legend.keys[this.saved.Thing.archetype[row]];
  }

  /** What a timer has left, in milliseconds. 0 when it is stopped. */
  timeLeft(dueTick: number): number {
    const { head, legend } = this.image;
    return dueTick === 0 ? 0 : Math.max(1, (dueTick - head.tick) * legend.tickMs);
  }

  read(row: Row): SavedThing {
    const components: Record<string, NamedValues> = {};
    for (const schema of this.image.legend.components)
      if (this.number(`${schema.name}.has`, row) !== 0) components[schema.name] = this.valuesOf(schema, row);
    return { parent: this.idOf(this.parentOf(row)), components };
  }

  /** The id of the instance that a location belongs to or that placed a thing, or 0. */
  instanceOf(row: Row): number {
    return Number(this.managedValues('Instanced', row)?.instance ?? 0);
  }

  /** One of the core's components, if the row has it. It was saved under another name if the game had taken its own. */
  managedValues(name: string, row: Row): NamedValues | undefined {
    const schema = this.managed.get(name);
    return schema && this.number(`${schema.name}.has`, row) === 1 ? this.valuesOf(schema, row) : undefined;
  }

  private valuesOf({ name, fields }: ComponentSchema, row: Row): NamedValues {
    const values: Record<string, FieldValue> = {};
    for (const field of fields)
      values[field.name] = this.named(field, this.number(`${name}.${field.name}`, row));
    return values;
  }

  /** A column's number as a named value. */
  named(field: FieldSchema, number: number): FieldValue {
    switch (field.type) {
      case 'bool':
        return number !== 0;
      case 'enum':
        return field.values[number] ?? field.default;
      case 'text':
        return this.image.texts.get(number) ?? '';
      case 'list':
      case 'record':
        return compoundFromText(field, this.image.texts.get(number) ?? '') ?? field.default;
      case 'ref':
        return this.image.legend.keys[number] ?? '';
      case 'timer':
        return this.timeLeft(number);
      default:
        return number;
    }
  }
}
