import type { Entity } from '../ecs/columns.ts';
import { PAGE_SIZE } from '../ecs/entities.ts';
import { archetypeOf } from '../world/containment/tree.ts';
import { ticksFor } from '../world/values/timers.ts';
import type { CoreWorld } from '../world/world.ts';

/** No page is compared more often than this. */
const SWEEP_MS = 5000;

const ON_A_TILE = 'Call teleport, or transfer for an item.';
const IN_AND_OUT = 'Call transfer, or teleport for a creature.';

/** What a game should do instead, by the column or else the component that it wrote to. */
const ADVICE: Readonly<Record<string, string>> = {
  'Thing.amount': 'Call spawn, consume or exchange.',
  'Thing.archetype': 'Call become.',
  'Thing.has': 'Call spawn or junk.',
  'Locate.x': ON_A_TILE,
  'Locate.y': ON_A_TILE,
  'Locate.parent': IN_AND_OUT,
  'Locate.outOfPlay': 'Call junk.',
  Inventory: IN_AND_OUT,
  FarSide: 'Call addFarSide or removeFarSide.',
};

function report(world: CoreWorld, component: string, field: string, thing: Entity): void {
  const column = `${component}.${field}`;
  const record = archetypeOf(world, thing);
  const owner = record ? `${record.key} (id ${world.components.Thing.id[thing]})` : 'no thing';
  const sentences = [
    `${column} of ${owner} was written to directly, but a game may only read it.`,
    ADVICE[column] ?? ADVICE[component],
    'The write has been undone.',
  ];
  world.calls.onError(column, new TypeError(sentences.filter(Boolean).join(' ')));
}

function undoInPage(world: CoreWorld, page: number): void {
  const { entities } = world;
  const first = page * PAGE_SIZE;
  const end = Math.min(first + PAGE_SIZE, entities.highest + 1);
  for (const [{ schema }, fields] of entities.copies.fieldsOf) {
    for (const field in fields) {
      const written = fields[field].undoWrites(first, end);
      if (written !== undefined) report(world, schema.name, field, written);
    }
  }
}

/** Undoes and reports what a game wrote to its copies of the managed columns, in at most one page a tick. */
export function sweepManagedWrites(world: CoreWorld): void {
  const pages = world.entities.pageCount;
  const page = world.tick % Math.max(pages, ticksFor(world, SWEEP_MS));
  if (page < pages) undoInPage(world, page);
}

/** The same for every page, so it is for a scenario or a simulation. */
export function undoManagedWrites(world: CoreWorld): void {
  for (let page = 0; page < world.entities.pageCount; page++) undoInPage(world, page);
}
