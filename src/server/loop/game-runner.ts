import type { GameDefinition } from '../../game/definition/plugin.ts';
import { Game } from '../../game/game.ts';
import type { Departure, Input } from '../../game/inputs.ts';
import type { GameRuntime } from '../../game/runtime/runtime-state.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { TickTimings } from '../instruments/tick-timings.ts';
import { services } from '../services.ts';
import type { RunListener } from './run-listener.ts';

/** A function stands for an input that a reload may change while it waits. */
type Queued = Input | (() => Input);

/** The running game. Every input reaches it through `submit`, and every tick is run by `tick`. */
export class GameRunner {
  game: Game;
  /** When the last tick began, by the clock of the server that runs it. */
  tickedAtMs: number | undefined = undefined;
  /** Inputs wait here, not in the game, so that they outlast a reload. */
  private queue: Queued[] = [];

  constructor(
    world: CoreWorld,
    public definition: GameDefinition,
    private readonly timings?: TickTimings,
    private readonly listener?: RunListener,
    runtime?: GameRuntime,
  ) {
    this.game = new Game(world, definition, services, runtime);
  }

  submit(input: Queued): void {
    this.queue.push(input);
  }

  /** Runs one tick, and begins its timing. The caller ends the timing. */
  tick(): readonly Departure[] {
    const { game, timings, listener } = this;
    timings?.begin(game);
    const inputs = this.queue.splice(0).map((input) => (typeof input === 'function' ? input() : input));
    for (const input of inputs) game.submit(input);
    timings?.lapOf('other');
    listener?.beforeTick(game.world, inputs);
    timings?.lapOf('record');
    game.tick(timings?.lap);
    timings?.lapOf('other');
    listener?.afterTick(game.world);
    timings?.lapOf('record');
    return game.departures;
  }

  /** Swaps in a reloaded world, in which every request goes on where it was. */
  replace(world: CoreWorld, definition = this.definition): void {
    this.definition = definition;
    this.game = new Game(world, this.definition, services, this.game.captureRuntime());
  }
}
