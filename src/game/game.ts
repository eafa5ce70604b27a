import { Vocabulary } from '../actions/vocabulary.ts';
import { Npcs } from '../npc/advance.ts';
import { Pilots } from '../player/pilots.ts';
import { BrokenInvariant } from '../problems/failure.ts';
import { Views } from '../scene/views.ts';
import type { EventKind } from '../things/events.ts';
import { refuseAsync } from '../things/guard.ts';
import type { World } from '../things/world.ts';
import { watchColumn } from './column-check.ts';
import type { GameDefinition } from './definition.ts';
import type { Engine } from './engine.ts';
import type { Departure, Input } from './inputs.ts';
import { noticeChanges } from './notice-changes.ts';
import { type Step, scheduleWith } from './schedule.ts';

/** A world and the schedule that runs it. It reads no clock, socket or file: its caller says when to tick. */
export class Game {
  /** For connecting players' outlets. */
  readonly views: Views;
  readonly schedule: readonly Step[];
  private readonly engine: Engine;
  private submitted: Input[] = [];

  /** `otherHelp` describes commands that are answered outside the world. */
  constructor(
    readonly world: World,
    definition: GameDefinition = {},
    otherHelp: readonly string[] = [],
  ) {
    const vocabulary = new Vocabulary(world.content.schemas, otherHelp);
    const pilots = new Pilots(world, vocabulary);
    this.views = new Views(world, pilots);
    this.schedule = scheduleWith(definition.systems ?? []);
    this.engine = {
      world,
      hooks: definition.hooks ?? {},
      vocabulary,
      pilots,
      npcs: new Npcs(world),
      views: this.views,
      visibleFields: this.views.details.views.flatMap(({ component, fields }) =>
        fields.map(({ name }) => watchColumn(world, component, name)),
      ),
      inputs: [],
      departures: [],
      eventCounts: new Map(),
    };
    // A reloaded world comes with its players in it.
    for (const player of world.players.all()) {
      pilots.add(player);
      this.views.add(player);
    }
    // So that the first tick has only its own changes to look at.
    noticeChanges(this.engine);
    this.views.snapshot.take();
  }

  /** Who left in the last tick. */
  get departures(): readonly Departure[] {
    return this.engine.departures;
  }

  get eventCounts(): ReadonlyMap<EventKind, number> {
    return this.engine.eventCounts;
  }

  /** It takes effect in the next tick. */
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
    engine.inputs = this.submitted;
    engine.departures.length = 0;
    this.submitted = [];

    for (let index = 0; index < schedule.length; index++) {
      const step = schedule[index];
      // Called straight from here, so that in a flame graph each system is one frame under the tick.
      try {
        if (step.owner === 'engine') step.run(engine);
        else refuseAsync(world.calls, step.name, step.run(world));
      } catch (error) {
        if (step.owner === 'engine' || error instanceof BrokenInvariant) throw error;
        world.calls.onError(step.name, error);
      }
      afterEach?.(index);
    }
    world.entities.recycle();
    world.texts.sweep(world.entities);
  }
}
