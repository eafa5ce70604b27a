import { posix } from 'node:path';
import type { Key } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import { Failure } from '../../problems/failure.ts';
import { uses } from '../../protocol/layouts.ts';
import { zoneOf } from '../../world/archetypes.ts';
import { archetypeOf, childrenOf } from '../../world/containment/tree.ts';
import { isTemplate } from '../../world/instances/instances.ts';
import { openInstance } from '../../world/instances/open.ts';
import type { CoreLocation, CoreView, CoreWorld } from '../../world/world.ts';

const COUNTED = [
  'locations',
  'startLocations',
  'exits',
  'things',
  'thingsOutOfPlay',
  'narratives',
  'npcs',
  'farSideDoors',
] as const;

type Counts = Record<(typeof COUNTED)[number], number>;

export interface Census {
  readonly totals: Counts;
  readonly zones: Record<string, Counts & { file: string; name: string; disabled: boolean; records: number }>;
  readonly locations: Record<Key, object>;
}

/** A flag is there only when it is true. */
interface Listed {
  readonly ref: Key;
  readonly [flag: string]: unknown;
}

function noCounts(): Counts {
  return Object.fromEntries(COUNTED.map((what) => [what, 0])) as Counts;
}

export function emptyCensus(): Census {
  return { totals: noCounts(), zones: {}, locations: {} };
}

const SAMPLE_KEY = 'the census';

/** A zone with `Instance` holds nothing until it is copied, so one copy of each is made to be counted. */
export function openSampleInstances(world: CoreWorld): CoreWorld {
  for (const [zone, [first]] of world.locationsByZone) {
    if (isTemplate(first) && !openInstance(world, zone, SAMPLE_KEY, false))
      throw new Failure(`The world's limits leave no room for an instance of ${zone}.`);
  }
  return world;
}

/** What a newly built world holds, read from its entities. */
export function censusOf(world: CoreView): Census {
  const census = emptyCensus();
  // A disabled zone may be an old copy of an enabled one, which then comes last and is the one listed.
  for (const { ref, file, name, disabled, records } of world.content.zones.toSorted(
    (a, b) => +b.disabled - +a.disabled,
  )) {
    census.zones[ref] = { file: posix.basename(file), name, disabled, records, ...noCounts() };
  }
  for (const [key, location] of world.locationsByKey) {
    const zone = census.zones[zoneOf(key)];
    const count = (what: keyof Counts, many: number | boolean): void => {
      census.totals[what] += Number(many);
      zone[what] += Number(many);
    };
    const sample = world.instances.find(zoneOf(key), SAMPLE_KEY)?.locationsByKey.get(key);
    census.locations[key] = describeLocation(world, sample ?? location, count);
  }
  return census;
}

type Count = (what: keyof Counts, many: number | boolean) => void;

function describeLocation(
  world: CoreView,
  { entity, archetype, exits, starts, map }: CoreLocation,
  count: Count,
): object {
  const doors = childrenOf(world, entity).filter((thing) => world.components.FarSide.has[thing] === 1);
  const farSideDoors = describeThings(world, doors, () => {});
  count('locations', 1);
  count('startLocations', starts.length > 0);
  count('exits', exits.length);
  count('farSideDoors', farSideDoors.length);

  return {
    name: archetype.name,
    start: starts.length > 0 || undefined,
    exits: Object.fromEntries(
      exits.map(({ direction, to, from }) => [from ? `${direction} ${from.x},${from.y}` : direction, to]),
    ),
    things: describeThings(world, ownContents(world, entity), count),
    farSideDoors: farSideDoors.length > 0 ? farSideDoors : undefined,
    map: map && {
      width: map.width,
      height: map.height,
      blocked: map.blocked.reduce((sum, each) => sum + each, 0),
    },
  };
}

function ownContents(world: CoreView, holder: Entity): Entity[] {
  return childrenOf(world, holder).filter((thing) => world.components.FarSide.has[thing] === 0);
}

function describeThings(world: CoreView, all: readonly Entity[], count: Count): Listed[] {
  const { Holding, Locate, Thing } = world.components;
  return all
    .map((thing): Listed => {
      const { key, name, isNarrative, isNpc, isStackable } = archetypeOf(world, thing);
      const things = describeThings(world, ownContents(world, thing), count);
      count('things', 1);
      count('thingsOutOfPlay', Locate.outOfPlay[thing]);
      count('narratives', isNarrative);
      count('npcs', isNpc);
      return {
        ref: key,
        name,
        amount: isStackable ? Thing.amount[thing] : undefined,
        narrative: isNarrative || undefined,
        outOfPlay: Locate.outOfPlay[thing] === 1 || undefined,
        ...(Holding.use[thing] !== 0 && { [uses[Holding.use[thing]]]: true }),
        things: things.length > 0 ? things : undefined,
      };
    })
    .sort((a, b) => (a.ref < b.ref ? -1 : Number(a.ref > b.ref)));
}
