// A world that is rebuilt from a checkpoint numbers its entities, records and texts anew. So a hash is a sum over
// things, in any order, of what their values mean: permanent ids, records' keys and the texts themselves.
import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import type { TypedArray } from '../../ecs/columns.ts';
import { type AnyComponent, columnOf, type ReadonlyColumn } from '../../ecs/component.ts';
import { IntList } from '../../ecs/int-list.ts';
import { isInterned } from '../../ecs/interned-values.ts';
import type { FieldSchema } from '../../ecs/schema.ts';
import type { CoreWorld } from '../../world/world.ts';

const THINGS_IN_A_PART = 32_768;
/** Parts are made of runs of ids, whose things tend to lie together in memory. */
const RUN_BITS = 6;

const float = new Float64Array(1);
const floatWords = new Int32Array(float.buffer);

/** Of every component's values, the dice and the ids, between two ticks. It is promised on the same build. */
export function hashWorld(world: CoreWorld): string {
  return hashThings(world, thingsIn(world, 0, 1));
}

/** All of a small world. A large one is covered a part at a time, by `turn`, so that no tick waits for the whole. */
export function checkpointOf(world: CoreWorld, turn: number): string {
  const parts = 2 ** Math.ceil(Math.log2(Math.max(1, world.entities.count / THINGS_IN_A_PART)));
  return hashThings(world, thingsIn(world, turn % parts, parts));
}

/** `parts` is a power of two. */
function thingsIn({ components, entities }: CoreWorld, part: number, parts: number): Int32Array {
  const { has, id } = components.Thing;
  const things = new IntList();
  for (let thing = 1, { highest } = entities; thing <= highest; thing++)
    if (((id[thing] >>> RUN_BITS) & (parts - 1)) === part && has[thing] === 1) things.push(thing);
  return things.items.subarray(0, things.length);
}

function hashThings(world: CoreWorld, things: Int32Array): string {
  const { entities, tick, random } = world;
  const hash = createHash('sha256').update(`${[tick, entities.nextId, entities.count, ...random.state]}`);
  const scratch = new Int32Array(things.length);
  for (const component of entities.allComponents) {
    if (entities.pagesOf(component).size === 0) continue;
    const holders = holdersOf(component, things, scratch);
    if (holders.length > 0) hash.update(`${component.schema.name}:${sumsOf(world, component, holders)};`);
  }
  return hash.digest('hex').slice(0, 16);
}

function holdersOf({ has }: AnyComponent, things: Int32Array, into: Int32Array): Int32Array {
  let count = 0;
  for (let index = 0; index < things.length; index++)
    if (has[things[index]] === 1) into[count++] = things[index];
  return into.subarray(0, count);
}

/** One for having the component, and one for each field. */
function sumsOf(world: CoreWorld, component: AnyComponent, holders: Int32Array): number[] {
  const { Thing, Locate } = world.components;
  const { managed, saved, fields } = component.schema;
  const sum = (field: string, meaningOf?: Meaning): number =>
    sumOf(holders, Thing.id, columnOf(component, field), meaningOf);
  // These are links and counts, which the engine works out again from where each thing is.
  const isIndex = (field: FieldSchema): boolean => managed && field.type === 'u32' && !(saved && field.saved);
  return [
    component === Locate ? sum('parent', (parent) => Thing.id[parent]) : sum('has'),
    ...fields.filter((field) => !isIndex(field)).map((field) => sum(field.name, meaningIn(world, field))),
  ];
}

type Meaning = (value: number) => number;

function meaningIn({ texts, archetypes }: CoreWorld, field: FieldSchema): Meaning | undefined {
  if (field.type === 'ref') return checksumsOf((number) => archetypes.all[number]?.key ?? '');
  return isInterned(field) ? checksumsOf((number) => texts.read(number)) : undefined;
}

function checksumsOf(textOf: (number: number) => string): Meaning {
  const known = new Map<number, number>();
  return (number) => {
    let checksum = known.get(number);
    if (checksum === undefined) {
      checksum = crc32(textOf(number));
      known.set(number, checksum);
    }
    return checksum;
  };
}

/** Zeros add nothing, and -0 is 0, as it is to a save. */
function sumOf(holders: Int32Array, ids: ReadonlyColumn, column: TypedArray, meaningOf?: Meaning): number {
  let sum = 0;
  for (let index = 0; index < holders.length; index++) {
    const thing = holders[index];
    const value = column[thing];
    if (value !== 0) sum = (sum + mix(mix(1, ids[thing]), meaningOf ? meaningOf(value) : value)) | 0;
  }
  return sum;
}

function mix(hash: number, value: number): number {
  float[0] = Number.isNaN(value) ? Number.MAX_VALUE : value;
  return scramble(scramble(hash ^ floatWords[0]) ^ floatWords[1]);
}

/** MurmurHash3's finaliser. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85eb_ca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2_ae35);
  return twice ^ (twice >>> 16);
}
