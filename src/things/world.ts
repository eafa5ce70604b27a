import type { Archetype, LocationRecord } from '../content/archetype.ts';
import type { Content, TileMap } from '../content/content.ts';
import type { Entity } from '../ecs/columns.ts';
import type { ReadonlyComponents } from '../ecs/component.ts';
import type { Entities } from '../ecs/entities.ts';
import type { Components } from '../ecs/generated.ts';
import type { Random } from '../ecs/random.ts';
import type { Texts } from '../ecs/texts.ts';
import type { Timers } from '../ecs/timers.ts';
import type { Limits } from '../problems/limits.ts';
import type { Values } from '../protocol/layouts.ts';
import type { CellLists, ReadonlyCellLists } from '../space/cell-lists.ts';
import type { Area, Cells } from '../space/cells.ts';
import type { Grid, ReadonlyGrid } from '../space/grid.ts';
import type { Watch } from '../space/watch.ts';
import type { Archetypes } from './archetypes.ts';
import type { Changes } from './changes.ts';
import type { Footfall } from './effects.ts';
import type { Happening, WorldEvent } from './events.ts';
import type { Calls } from './guard.ts';
import type { MethodTables } from './method-tables.ts';
import type { ActContext } from './methods.ts';
import type { Obstacle } from './obstacles.ts';
import type { Outcome } from './outcome.ts';
import type { Player, Players } from './players.ts';
import type { Rules } from './rules.ts';
import type { Ledger } from './units.ts';

/** A room is a location of one tile, with no map. */
export interface Location<Collision = ReadonlyGrid> extends LocationRecord {
  readonly entity: Entity;
  readonly archetype: Archetype;
  readonly map: TileMap | undefined;
  readonly grid: Collision;
  readonly area: Area;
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

/** The world, to be read and not changed. */
export interface WorldView {
  readonly tick: number;
  readonly rules: Rules;
  readonly limits: Limits;
  readonly content: Content;
  readonly components: ReadonlyComponents<Components>;
  readonly entities: Pick<Entities, 'find' | 'hasRoomFor' | 'componentsOf' | 'componentNamed' | 'query'>;
  readonly archetypes: Pick<Archetypes, 'indexOf' | 'named'> & { readonly all: readonly Archetype[] };
  readonly texts: Pick<Texts, 'read'>;
  /** By entity: locations are the first entities, from 1. */
  readonly locations: readonly Location[];
  readonly locationsByKey: ReadonlyMap<string, Location>;
  /** Those where new players appear. */
  readonly starts: readonly Location[];
  readonly cells: Cells;
  readonly floor: Floor<ReadonlyCellLists>;
  readonly methods: MethodTables;
  readonly obstacles: ReadonlyMap<Entity, Obstacle>;
  readonly attackersOf: ReadonlyMap<Entity, ReadonlySet<Entity>>;
  readonly players: {
    readonly count: number;
    readonly bySlot: readonly (Readonly<Player> | undefined)[];
    of(entity: Entity): Readonly<Player> | undefined;
    named(name: string): Readonly<Player> | undefined;
    all(): Iterable<Readonly<Player>>;
  };
}

export type DialogueHook = (world: World, player: Entity, speaker: Entity) => Outcome | undefined;

/** `target` is none unless the request's schema asks for one. */
export type RequestHandler<Fields> = (
  context: ActContext,
  actor: Entity,
  values: Fields,
  target: Entity,
) => Outcome;

/** All the state of one running world. Several can live in one process. */
export interface World extends WorldView {
  tick: number;
  readonly components: Components;
  readonly entities: Entities;
  readonly archetypes: Archetypes;
  readonly texts: Texts;
  readonly timers: Timers;
  readonly random: Random;
  readonly locations: readonly Location<Grid>[];
  readonly floor: Floor<CellLists>;
  readonly watch: Watch;
  readonly players: Players;
  readonly ledger: Ledger;
  /** The highest `Locate.order` so far. */
  lastOrder: number;

  // Indexes, which are rebuilt when a world is loaded.
  /** Things that are out of play, by archetype. */
  readonly away: Map<number, Set<Entity>>;
  readonly obstacles: Map<Entity, Obstacle>;
  /** Each way round, a door and its far side. */
  readonly otherSide: Map<Entity, Entity>;
  readonly attackersOf: Map<Entity, Set<Entity>>;

  // Emptied each tick.
  readonly changes: Changes;
  /** Acts that wait until everyone has moved. */
  readonly reports: (() => void)[];
  readonly footfalls: Footfall[];
  readonly events: WorldEvent[];
  readonly happenings: Happening[];

  readonly calls: Calls;
  readonly requestHandlers: Readonly<Record<string, RequestHandler<Values>>>;
  readonly dialogueHooks: Readonly<Record<string, DialogueHook>>;
}
