import { boundary, withCheckedOutcomes } from '../api/boundary.ts';
import type { Archetype, Key, LocationRecord } from '../content/archetype.ts';
import type { Content } from '../content/content.ts';
import { Entities } from '../ecs/entities.ts';
import { Random } from '../ecs/random.ts';
import { Texts } from '../ecs/texts.ts';
import { Timers } from '../ecs/timers.ts';
import { Failure } from '../problems/failure.ts';
import { defaultLimits, type Limits } from '../problems/limits.ts';
import { CellLists } from '../space/cell-lists.ts';
import { Cells } from '../space/cells.ts';
import { Grid } from '../space/grid.ts';
import { Watch } from '../space/watch.ts';
import { Archetypes } from '../things/archetypes.ts';
import { Changes } from '../things/changes.ts';
import { createLocation } from '../things/create.ts';
import { MethodTables } from '../things/method-tables.ts';
import { Players } from '../things/players.ts';
import { defaultRules, type Rules } from '../things/rules.ts';
import type { Location, World } from '../things/world.ts';
import { base } from '../types/base.ts';
import { objectTypes } from '../types/index.ts';
import type { GameDefinition } from './definition.ts';

/** A handle on the wire is an entity id in 24 bits. */
const MOST_ENTITIES = 2 ** 24 - 1;

export interface WorldOptions {
  readonly content: Content;
  readonly definition?: GameDefinition;
  readonly seed?: number;
  readonly limits?: Partial<Limits>;
  /** These win over the definition's. */
  readonly rules?: Partial<Rules>;
  /** The first permanent id to give out. */
  readonly firstId?: number;
  /** The ids that a stored world's locations had. */
  readonly locationIds?: ReadonlyMap<Key, number>;
  /** Told of each exception in the game's code. */
  readonly onError: (name: string, error: unknown) => void;
}

type LocationArchetype = Archetype & { readonly location: LocationRecord };

/** A world that has its locations and nothing in them. It is then populated from zones, or from a store. */
export function createWorld(options: WorldOptions): World {
  const { content, definition = {} } = options;
  const limits = { ...defaultLimits, ...options.limits };
  const rules = { ...defaultRules, ...definition.rules, ...options.rules };
  if (limits.entities > MOST_ENTITIES) throw new Failure(`limits.entities can be ${MOST_ENTITIES} at most.`);

  const entities = new Entities(content.schemas.components, limits.entities, options.firstId ?? 1);
  const archetypes = new Archetypes(content.archetypes.values());
  const places = [...content.archetypes.values()].filter(
    (each): each is LocationArchetype => each.location !== undefined,
  );
  const cells = new Cells(
    places.map(({ key }) => content.maps.get(key) ?? { width: 1, height: 1 }),
    rules.viewDistance,
  );
  const locations = places.map((archetype, index) => locationOf(content, archetype, cells, index));
  const lists = (): CellLists => new CellLists(cells.count, entities.columnLength);
  const types = [...Object.values(objectTypes), ...(definition.types ?? [])];
  const keyOf = (ref: string): Key => archetypes.all[archetypes.named(ref)].key;

  const world: World = {
    tick: 0,
    rules,
    limits,
    content,
    components: entities.components,
    entities,
    archetypes,
    texts: new Texts(),
    timers: new Timers(entities.allComponents),
    random: new Random(options.seed ?? 0),
    // No entity is 0. The first location stands in there, so that the array has no hole.
    locations: [locations[0], ...locations],
    locationsByKey: new Map(locations.map((location) => [location.archetype.key, location])),
    starts: locations.filter(({ starts }) => starts.length > 0),
    cells,
    floor: { players: lists(), npcs: lists(), piles: lists(), triggers: lists() },
    watch: new Watch(cells),
    methods: new MethodTables(base, types, definition.hooks ?? {}, keyOf, options.onError),
    players: new Players(entities.columnLength),
    ledger: { present: new Map(), made: new Map() },
    lastOrder: 0,
    away: new Map(),
    obstacles: new Map(),
    otherSide: new Map(),
    attackersOf: new Map(),
    changes: new Changes(entities.columnLength),
    reports: [],
    footfalls: [],
    events: [],
    happenings: [],
    calls: { depth: 0, isCut: false, openDeals: [], waited: 0, boundary, onError: options.onError },
    requestHandlers: withCheckedOutcomes(definition.requests),
    dialogueHooks: withCheckedOutcomes(definition.hooks?.dialogue),
  };
  for (const location of locations)
    createLocation(world, location, options.locationIds?.get(location.archetype.key));
  return world;
}

function locationOf(
  content: Content,
  archetype: LocationArchetype,
  cells: Cells,
  index: number,
): Location<Grid> {
  const map = content.maps.get(archetype.key);
  const { exits, starts, privateDropsMs } = archetype.location;
  const grid = new Grid(map?.width ?? 1, map?.height ?? 1, map?.blocked);
  return { entity: index + 1, archetype, map, grid, area: cells.areas[index], exits, starts, privateDropsMs };
}
