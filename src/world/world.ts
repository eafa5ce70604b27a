import type { Archetype, LocationRecord } from '../content/archetype.ts';
import type { Content, TileMap } from '../content/content.ts';
import type { Entity } from '../ecs/columns.ts';
import type { ReadonlyComponents } from '../ecs/component.ts';
import type { Entities } from '../ecs/entities.ts';
import type { Components, ShippedComponents } from '../ecs/generated.ts';
import type { Random } from '../ecs/random.ts';
import type { NamedValues, RequestSchema } from '../ecs/schema.ts';
import type { Texts } from '../ecs/texts.ts';
import type { Timers } from '../ecs/timers.ts';
import type { Limits } from '../problems/limits.ts';
import type { CellLists, ReadonlyCellLists } from '../space/cell-lists.ts';
import type { Area, Cells } from '../space/cells.ts';
import type { Grid, ReadonlyGrid } from '../space/grid.ts';
import type { Planner } from '../space/planner.ts';
import type { WatchedCells } from '../space/watched-cells.ts';
import type { Archetypes } from './archetypes.ts';
import type { Changes } from './changes.ts';
import type { PublicEvent, WorldEvent } from './events/events.ts';
import type { Extensions, Labelled } from './extensions.ts';
import type { History } from './history/history.ts';
import type { CoreInstance, Instances } from './instances/instances.ts';
import type { Obstacle } from './locations/obstacles.ts';
import type { TileChange } from './locations/tiles.ts';
import type { Calls } from './methods/calls.ts';
import type { TileEntry } from './methods/effects.ts';
import type { MethodTables } from './methods/method-tables.ts';
import type { Deferred } from './methods/observers.ts';
import type { Crossings, InputHook } from './parcels.ts';
import type { Player, Players } from './players.ts';
import type { Location, World, WorldView } from './public-world.ts';
import type { Rules } from './rules.ts';
import type { Tables } from './tables/table.ts';
import type { Ledger } from './units/units.ts';

/** A room has no map. */
export interface CoreLocation<Collision = ReadonlyGrid> extends Location, LocationRecord {
  /** The content's, until a tile is changed. */
  map: TileMap | undefined;
  readonly grid: Collision;
  readonly area: Area;
  readonly instance: CoreInstance | undefined;
  /** What saves each changed tile, by the tile's index in the map. */
  changedTiles: Map<number, Entity> | undefined;
}

/** What is in play directly in a location, by cell. */
export interface Floor<Lists> {
  readonly players: Lists;
  readonly npcs: Lists;
  /** Everything that is no creature, scenery included. */
  readonly piles: Lists;
  /** Those that answer `moveOn`, listed again so that a step need not search. */
  readonly triggers: Lists;
}

/** The core's own state, to be read and not changed. */
export interface CoreView {
  readonly tick: number;
  readonly rules: Rules;
  readonly limits: Limits;
  readonly content: Content;
  /** It holds the components of the whole world. */
  readonly entity: Entity;
  /** The same world, as plugins are handed it. */
  readonly public: WorldView;
  readonly components: ReadonlyComponents<Components>;
  readonly shipped: ReadonlyComponents<ShippedComponents>;
  readonly extensions: Extensions;
  /** By `inputs.NAME` or `returnedParcels.NAME`. */
  readonly inputHooks: ReadonlyMap<string, Labelled<InputHook<NamedValues>>>;
  readonly verbs: VerbRegistry;
  readonly calls: Calls;
  readonly entities: Pick<Entities, 'find' | 'hasRoomFor' | 'componentsOf' | 'componentNamed' | 'query'>;
  readonly archetypes: Pick<Archetypes, 'indexOf' | 'named' | 'firstNamed'> & {
    readonly all: readonly Archetype[];
  };
  readonly texts: Pick<Texts, 'read' | 'readCompound'>;
  /** By entity. The shared world's are the first, from 1. Other entities have nothing here. */
  readonly locations: readonly CoreLocation[];
  /** The shared world's. */
  readonly locationsByKey: ReadonlyMap<string, CoreLocation>;
  readonly locationsByZone: ReadonlyMap<string, readonly CoreLocation[]>;
  readonly instances: Instances;
  /** Those where new players appear. */
  readonly starts: readonly CoreLocation[];
  readonly cells: Cells;
  readonly floor: Floor<ReadonlyCellLists>;
  readonly methods: MethodTables;
  readonly obstacles: ReadonlyMap<Entity, Obstacle>;

  readonly players: {
    readonly count: number;
    readonly bySlot: readonly (Readonly<Player> | undefined)[];
    of(entity: Entity): Readonly<Player> | undefined;
    named(name: string): Readonly<Player> | undefined;
    all(): readonly Readonly<Player>[];
    [Symbol.iterator](): Iterator<Readonly<Player>>;
  };
}

/** What the layers below the verbs need of them. */
export interface VerbRegistry {
  /** The layouts of those that a client asks for by name. */
  readonly requests: readonly RequestSchema[];
  has(name: string): boolean;
  helpFor(actor: Entity): string[];
  menuFor(record: Archetype): string[];
  runLine(actor: Entity, line: string): void;
}

/** All the state of one running world. Several can live in one process. */
export interface CoreWorld extends CoreView {
  tick: number;
  /** False while it is being filled, when no observer is told of moves. */
  isRunning: boolean;
  entity: Entity;
  public: World;
  verbs: VerbRegistry;
  readonly components: Components;
  readonly shipped: ShippedComponents;
  readonly entities: Entities;
  readonly archetypes: Archetypes;
  readonly texts: Texts;
  readonly timers: Timers;
  readonly random: Random;
  readonly locations: readonly CoreLocation<Grid>[];
  readonly floor: Floor<CellLists>;
  readonly watch: WatchedCells;
  readonly npcPlanner: Planner;
  readonly players: Players;
  readonly ledger: Ledger;
  readonly crossings: Crossings;
  readonly history: History;
  /** The highest `Locate.order` so far. */
  lastOrder: number;

  // Indexes, which are rebuilt when a world is loaded.
  readonly tables: Tables;
  /** Things that are out of play, by archetype. */
  readonly away: Map<number, Set<Entity>>;
  readonly obstacles: Map<Entity, Obstacle>;
  /** Each way round, a thing and its far side. */
  readonly otherSide: Map<Entity, Entity>;

  // Emptied each tick.
  readonly changes: Changes;
  /** Acts that wait until everyone has moved. */
  readonly reports: (() => void)[];
  readonly tileEntries: TileEntry[];
  readonly tileChanges: TileChange[];
  readonly events: WorldEvent[];
  readonly publicEvents: PublicEvent[];
  /** Observers that wait for the act in hand to end. */
  readonly deferred: Deferred[];
}
