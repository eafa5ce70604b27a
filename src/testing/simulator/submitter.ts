import { Failure } from '../../problems/failure.ts';
import { makeUpValues } from './players/game-requests.ts';
import type { PlayerActions } from './players/player-actions.ts';
import { describeError, isInjected, type ServerProcess } from './server-process.ts';

/** A key is drawn from this many recent ones, so that most are submitted again, to any world. */
const RECENT_KEYS = 3;

/** Submits a game's inputs as a payment service would, more than once, and checks that each key runs once. */
export class Submitter {
  private readonly ranKeys = new Set<string>();
  private count = 0;

  constructor(private readonly violate: (what: string) => void) {}

  /** The values are made up from what `player` can see. Gives whether the game has an input. */
  submit({ core, world }: ServerProcess, player: PlayerActions): boolean {
    const { inputs } = world.content.schemas;
    const schema = player.any(inputs.filter(({ name }) => world.inputHooks.has(`inputs.${name}`)));
    if (!schema || player.client.status !== 'playing') return false;
    const key = `key ${Math.floor(this.count++ / RECENT_KEYS) + player.random.below(RECENT_KEYS)}`;
    core.submissions.submit(schema.name, makeUpValues(player, schema.fields), { key }).then(
      ({ isRepeat }) => {
        if (!isRepeat && this.ranKeys.has(key)) this.violate(`The input with the key "${key}" ran twice.`);
        this.ranKeys.add(key);
      },
      (error) => {
        // A value may be just past its limit, and the server may be stopping.
        const isExpected = error instanceof RangeError || error instanceof Failure || isInjected(error);
        if (!isExpected) this.violate(describeError(error));
      },
    );
    return true;
  }
}
