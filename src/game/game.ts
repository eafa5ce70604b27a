import { PlayerControllers } from '../player/controllers.ts';
import { BrokenInvariant } from '../problems/failure.ts';
import { Views } from '../scene/viewers/views.ts';
import type { Service, VerbSource } from '../verbs/vocabulary.ts';
import { Vocabulary } from '../verbs/vocabulary.ts';
import type { EventKind } from '../world/events/events.ts';
import { beginSystem, endAct } from '../world/history/acts.ts';
import { recycleLocations } from '../world/instances/close.ts';
import { refuseAsync } from '../world/methods/calls.ts';
import { runDeferred } from '../world/methods/observers.ts';
import type { CoreWorld } from '../world/world.ts';
import { watchColumn } from './column-check.ts';
import type { GameDefinition, Plugin } from './definition/plugin.ts';
import { labelIn, pluginsOf } from './definition/plugin.ts';
import type { EditReport } from './edits/edit.ts';
import type { Engine } from './engine.ts';
import type { Departure, Input } from './inputs.ts';
import { sweepManagedWrites } from './managed-writes.ts';
import { noticeChanges } from './notice-changes.ts';
import type { GameRuntime } from './runtime/runtime-state.ts';
import { type ScheduledSystem, scheduleWith } from './schedule.ts';
import { settle } from './settle.ts';

function verbSourceOf(plugin: Plugin): VerbSource {
  const { verbs = [], requests = {} } = plugin;
  return { verbs, requests: requests as VerbSource['requests'], labelOf: (part) => labelIn(plugin, part) };
}

/** A world and the schedule that runs it. It reads no clock, socket or file: its caller says when to tick. */
export class Game {
  /** For connecting players' outlets. */
  readonly views: Views;
  readonly vocabulary: Vocabulary;
  readonly schedule: readonly ScheduledSystem[];
  private readonly engine: Engine;
  private submitted: Input[] = [];

  constructor(
    readonly world: CoreWorld,
    definition: GameDefinition = {},
    services: readonly Service[] = [],
    runtime?: GameRuntime,
  ) {
    const plugins = pluginsOf(world.content, definition);
    const vocabulary = new Vocabulary(world, plugins.map(verbSourceOf), services);
    this.vocabulary = vocabulary;
    world.verbs = vocabulary;
    world.isRunning = true;
    const controllers = new PlayerControllers(world, vocabulary);
    this.views = new Views(world);
    this.schedule = scheduleWith(plugins);
    this.engine = {
      world,

      controllers,

      views: this.views,
      visibleFields: [
        ...Array.from(world.tables, ([component, { keyField }]) =>
          watchColumn(world, component, keyField.name),
        ),
        ...this.views.details.views.flatMap(({ component, fields }) =>
          fields.map(({ name }) => watchColumn(world, component, name)),
        ),
      ],
      inputs: [],
      departures: [],
      editReports: [],
      eventCounts: new Map(),
    };
    // A reloaded world comes with its players in it.
    for (const player of world.players.all()) {
      controllers.add(player);
      this.views.add(player);
    }
    if (runtime) {
      controllers.restore(runtime.controllers);
      this.views.restoreReplies(runtime.replies);
    }
    // Dealing with the changes that loading made leaves the first tick only its own.
    settle(world);
    noticeChanges(this.engine);
    this.views.snapshot.take();
  }

  /** Who left in the last tick. */
  get departures(): readonly Departure[] {
    return this.engine.departures;
  }

  /** How the last tick's edits ended. */
  get editReports(): readonly EditReport[] {
    return this.engine.editReports;
  }

  get eventCounts(): ReadonlyMap<EventKind, number> {
    return this.engine.eventCounts;
  }

  /** Between ticks. With it, a game on a rebuilt world goes on with every request where this one left off. */
  captureRuntime(): GameRuntime {
    return { controllers: this.captureControllers(), replies: this.views.captureReplies() };
  }

  /** The part of the runtime that decides what the world does next. */
  captureControllers(): GameRuntime['controllers'] {
    return this.engine.controllers.capture();
  }

  /** The input takes effect in the next tick. */
  submit(input: Input): void {
    this.submitted.push(input);
  }

  /**
   * Runs the schedule once, calling `afterEach` with each system's place in it.
   * If this throws, an invariant is broken: the world must be neither ticked again nor saved.
   */
  tick(afterEach?: (index: number) => void): void {
    const { engine, world, schedule } = this;
    world.tick++;
    world.npcPlanner.startTick();
    engine.inputs = this.submitted;
    engine.departures.length = 0;
    engine.editReports.length = 0;
    this.submitted = [];

    for (let index = 0; index < schedule.length; index++) {
      const system = schedule[index];
      beginSystem(world, system.name);
      // Called straight from here, so that in a flame graph each system is one frame under the tick.
      try {
        if (system.owner === 'engine') system.run(engine);
        else refuseAsync(world.calls, system.name, system.run(world.public));
      } catch (error) {
        if (system.owner === 'engine' || error instanceof BrokenInvariant) throw error;
        world.calls.onError(system.name, error);
      }
      runDeferred(world);
      afterEach?.(index);
    }
    endAct(world);
    sweepManagedWrites(world);
    recycleLocations(world);
    world.entities.recycle();
    world.texts.sweep(world.entities);
  }
}
