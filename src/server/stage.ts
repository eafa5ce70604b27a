import type { GameDefinition } from '../game/definition.ts';
import { Game } from '../game/game.ts';
import type { Departure, Input } from '../game/inputs.ts';
import type { Request } from '../protocol/requests.ts';
import { socialHelp } from '../social/commands.ts';
import type { World } from '../things/world.ts';

const OTHER_HELP = [...socialHelp, 'worlds - List the worlds.', 'hop WORLD - Move to another of them.'];

/** A function stands for an input that a reload may change while it waits. */
type Queued = Input | (() => Input);

/** The running game. Every input reaches it through `submit`, and every tick is run by `tick`. */
export class Stage {
  game: Game;
  /** Kept here until their tick, so that they outlast a reload. */
  private queue: Queued[] = [];

  constructor(
    world: World,
    private readonly definition: GameDefinition,
  ) {
    this.game = new Game(world, definition, OTHER_HELP);
  }

  submit(input: Queued): void {
    this.queue.push(input);
  }

  tick(): readonly Departure[] {
    const { game, queue } = this;
    this.queue = [];
    for (const input of queue) game.submit(typeof input === 'function' ? input() : input);
    game.tick();
    return game.departures;
  }

  /** Swaps in a reloaded world. `carried` is what it must be told again, ahead of whatever came since. */
  replace(world: World, carried: readonly Input[]): void {
    const requestIn = (input: Queued): Request | undefined =>
      'request' in input ? input.request : undefined;
    const queued = new Set(this.queue.flatMap((input) => requestIn(input) ?? []));
    this.queue = [...carried.filter((input) => !queued.has(requestIn(input) as Request)), ...this.queue];
    this.game = new Game(world, this.definition, OTHER_HELP);
  }
}
