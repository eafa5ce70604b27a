import { boundary } from '../api/checks/boundary.ts';
import type { Key } from '../content/archetype.ts';
import type { Content } from '../content/content.ts';
import { NONE } from '../ecs/columns.ts';
import { Entities } from '../ecs/entities.ts';
import { Random } from '../ecs/random.ts';
import { Texts } from '../ecs/texts.ts';
import { Timers } from '../ecs/timers.ts';
import { Failure } from '../problems/failure.ts';
import { defaultLimits, type Limits } from '../problems/limits.ts';
import { CellLists } from '../space/cell-lists.ts';
import { Cells } from '../space/cells.ts';
import { Planner } from '../space/planner.ts';
import { WatchedCells } from '../space/watched-cells.ts';
import { base } from '../types/base.ts';
import { coreTypes } from '../types/index.ts';
import { Archetypes, zoneOf } from '../world/archetypes.ts';
import { Changes } from '../world/changes.ts';
import { History } from '../world/history/history.ts';
import { Instances, isTemplate } from '../world/instances/instances.ts';
import { createLocation, indexLocation, sizeOfLocation } from '../world/locations/create-location.ts';
import { callSafely } from '../world/methods/calls.ts';
import type { MethodSource } from '../world/methods/method-tables.ts';
import { MethodTables } from '../world/methods/method-tables.ts';
import { Players } from '../world/players.ts';
import { publicWorldOf, shippedAmong } from '../world/public-world.ts';
import type { Rules } from '../world/rules.ts';
import { createPlaceless } from '../world/tables/rows.ts';
import { Tables } from '../world/tables/table.ts';
import type { CoreLocation, CoreWorld, VerbRegistry } from '../world/world.ts';
import { bindExtensions, rulesOf } from './definition/bind-extensions.ts';
import type { GameDefinition, Plugin } from './definition/plugin.ts';
import { declaringPlugins, GAME, labelIn, pluginsOf } from './definition/plugin.ts';
import { worldEntityId } from './image/world-state.ts';
import { wakerFor } from './instances/sleep.ts';
import { bindInputHooks } from './parcels/input-hooks.ts';

/** A handle on the wire is an entity id in 24 bits. */
const MOST_ENTITIES = 2 ** 24 - 1;

/** What NPCs may search in a tick, on top of what players may. */
const NPC_SEARCH_SHARE = 0.25;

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

/** A world that has its locations and nothing in them. It is then populated from zones, or from a store. */
export function createWorld(options: WorldOptions): CoreWorld {
  const { content, definition = {} } = options;
  const limits = { ...defaultLimits, ...options.limits };
  const rules = { ...rulesOf(declaringPlugins(content, definition)), ...options.rules };
  if (limits.entities > MOST_ENTITIES) throw new Failure(`limits.entities can be ${MOST_ENTITIES} at most.`);

  const entities = new Entities(content.schemas.components, limits.entities, options.firstId ?? 1);
  const archetypes = new Archetypes(content.archetypes.values());
  const places = [...content.archetypes.values()].filter(({ location }) => location);
  const cells = new Cells(
    places.map((place) => sizeOfLocation(content, place)),
    rules.viewDistance,
    limits.instanceCells,
  );
  const locationsByKey = new Map<Key, CoreLocation>();
  const locationsByZone = new Map<string, CoreLocation[]>();
  const starts: CoreLocation[] = [];
  const lists = (): CellLists => new CellLists(cells.count, entities.columnLength);
  const plugins = pluginsOf(content, definition);
  const keyOf = (ref: string): Key => archetypes.all[archetypes.named(ref)].key;

  const world: CoreWorld = {
    tick: 0,
    isRunning: false,
    entity: NONE,
    public: undefined as never,
    verbs: NO_VERBS,
    inputHooks: bindInputHooks(plugins),
    extensions: bindExtensions(content, definition, entities),
    rules,
    limits,
    content,
    components: entities.components,
    shipped: shippedAmong(entities.components, content),
    entities,
    archetypes,
    texts: new Texts(),
    timers: new Timers(entities.allComponents, entities.copies),
    random: new Random(options.seed ?? 0),
    locations: [],
    locationsByKey,
    locationsByZone,
    instances: new Instances(wakerFor(definition)),
    starts,
    cells,
    floor: { players: lists(), npcs: lists(), piles: lists(), triggers: lists() },
    watch: new WatchedCells(cells),
    npcPlanner: new Planner(limits.searchTilesPerTick * NPC_SEARCH_SHARE),
    methods: new MethodTables(base, methodSourcesOf(plugins), keyOf, options.onError),
    players: new Players(entities.columnLength),
    ledger: { present: new Map(), made: new Map() },
    crossings: { sent: [], taken: [], keys: [] },
    history: new History(),
    lastOrder: 0,
    tables: new Tables(entities.allComponents),
    away: new Map(),
    obstacles: new Map(),
    otherSide: new Map(),

    changes: new Changes(entities.columnLength),
    reports: [],
    tileEntries: [],
    tileChanges: [],
    events: [],
    publicEvents: [],
    deferred: [],
    calls: { depth: 0, isCut: false, openDeals: [], waited: 0, boundary, onError: options.onError },
  };
  for (const [index, place] of places.entries()) {
    const location = createLocation(world, place, cells.areas[index], options.locationIds?.get(place.key));
    locationsByKey.set(place.key, location);
    if (!locationsByZone.get(zoneOf(place.key))?.push(location))
      locationsByZone.set(zoneOf(place.key), [location]);
    if (location.starts.length > 0 && !isTemplate(location)) starts.push(location);
  }
  // No entity is 0. The first location stands in there, for code that asks where nothing is.
  indexLocation(world, NONE, world.locations[1]);
  world.entity = createPlaceless(world, worldEntityId(entities.nextId));
  world.public = publicWorldOf(world);
  for (const plugin of plugins)
    callSafely(world, labelIn(plugin, 'setup'), () => plugin.setup?.(world.public));
  world.tables.isOpen = true;
  return world;
}

/** A world has verbs from the time that a `Game` runs it. */
const NO_VERBS: VerbRegistry = {
  requests: [],
  has: () => false,
  helpFor: () => [],
  menuFor: () => [],
  runLine() {},
};

function methodSourcesOf(plugins: readonly Plugin[]): MethodSource[] {
  return [{ name: GAME, types: coreTypes }, ...plugins].map((plugin: Plugin) => ({
    types: plugin.types ?? [],
    hooks: plugin.hooks ?? {},
    labelOf: (part) => labelIn(plugin, part),
  }));
}
