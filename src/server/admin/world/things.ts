import type { Archetype } from '../../../content/archetype.ts';
import { type Entity, NONE } from '../../../ecs/columns.ts';
import type { AnyComponent } from '../../../ecs/component.ts';
import type { ComponentSchema, FieldSchema } from '../../../ecs/schema.ts';
import { useOf } from '../../../world/containment/body.ts';
import { archetypeOf } from '../../../world/containment/tree.ts';
import { isPlaceless } from '../../../world/tables/placeless.ts';
import { nameOf } from '../../../world/text/names.ts';
import { valuesOf } from '../../../world/values/values.ts';
import type { CoreWorld } from '../../../world/world.ts';
import { USUAL_ROWS } from './paging.ts';
import type {
  ComponentInfo,
  FieldInfo,
  FoundThing,
  Page,
  Paging,
  ThingDetail,
  ThingKind,
  ThingRef,
  ThingRow,
  Values,
} from './types.ts';

/** A location may hold a million things, so its list is counted only this far past the page. */
const MOST_COUNTED = 10_000;

export function kindOfRecord({ location, isPlayer, isNpc, isContainer }: Archetype): ThingKind {
  if (location) return 'location';
  if (isPlayer) return 'player';
  if (isNpc) return 'npc';
  return isContainer ? 'container' : 'item';
}

export function refOf(world: CoreWorld, thing: Entity): ThingRef {
  const { Thing, Vault } = world.components;
  const [id, record] = [Thing.id[thing], archetypeOf(world, thing)];
  if (isPlaceless(world, thing)) {
    const table = world.tables.of(thing);
    if (!table) return { id, name: 'the world', record: '', kind: 'world' };
    return { id, name: `${table.component.schema.name} ${table.keyOf(thing)}`, record: '', kind: 'row' };
  }
  if (Vault.has[thing] === 1)
    return { id, name: `vault ${world.texts.read(Vault.bank[thing])}`, record: record.key, kind: 'vault' };
  return { id, name: nameOf(world, thing), record: record.key, kind: kindOfRecord(record) };
}

function rowOf(world: CoreWorld, thing: Entity): ThingRow {
  const { Thing, Locate, Inventory } = world.components;
  return {
    ...refOf(world, thing),
    amount: Thing.amount[thing],
    looks: archetypeOf(world, thing).looks,
    x: Locate.x[thing],
    y: Locate.y[thing],
    outOfPlay: Locate.outOfPlay[thing] === 1,
    use: useOf(world, thing) ?? 'none',
    holds: Inventory.count[thing],
  };
}

export function foundOf(world: CoreWorld, thing: Entity): FoundThing {
  const { parent } = world.components.Locate;
  const holders: ThingRef[] = [];
  for (let holder = parent[thing]; holder !== NONE; holder = parent[holder])
    holders.push(refOf(world, holder));
  return { ...rowOf(world, thing), holders };
}

export function contentsPage(world: CoreWorld, holder: Entity, paging: Paging): Page<ThingRow> {
  const { Inventory, Locate } = world.components;
  const { offset = 0, limit = USUAL_ROWS } = paging;
  const rows: ThingRow[] = [];
  let seen = 0;
  let child = Inventory.first[holder];
  for (; child !== NONE && seen < offset + limit + MOST_COUNTED; child = Locate.next[child])
    if (seen++ >= offset && rows.length < limit) rows.push(rowOf(world, child));
  return { rows, total: Math.max(seen, Inventory.count[holder]) };
}

function fieldInfoOf({ name, type, doc, min, max, values, seenBy, fields, ...rest }: FieldSchema): FieldInfo {
  return {
    name,
    type,
    doc,
    default: rest.default,
    min,
    max,
    values,
    seenBy,
    fields: fields?.map(fieldInfoOf),
  };
}

export function componentInfoOf({ name, doc, managed, saved, key, fields }: ComponentSchema): ComponentInfo {
  return { name, doc, managed, saved, key, fields: fields.map(fieldInfoOf) };
}

/** The links of containment hold entity numbers, which would be mistaken for ids. */
function shownValuesOf(world: CoreWorld, thing: Entity, component: AnyComponent): Values {
  const { Thing, Locate, Inventory } = world.components;
  const values = valuesOf(world, thing, component);
  const links =
    component === Locate ? ['parent', 'previous', 'next'] : component === Inventory ? ['first', 'last'] : [];
  for (const link of links) values[link] = Thing.id[Number(values[link])];
  return values;
}

export function detailOf(world: CoreWorld, thing: Entity): ThingDetail {
  const { file, line } = archetypeOf(world, thing).at;
  return {
    ...foundOf(world, thing),
    tick: world.tick,
    source: isPlaceless(world, thing) ? undefined : { file, line },
    components: world.entities.componentsOf(thing).map((component) => ({
      ...componentInfoOf(component.schema),
      values: shownValuesOf(world, thing, component),
    })),
    contents: contentsPage(world, thing, {}),
  };
}
