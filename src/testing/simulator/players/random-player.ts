import type { Client } from '../../../client/client.ts';
import type { Random } from '../../../ecs/random.ts';
import type { SentRequest, Steps } from '../../../game/definition/simulated-player.ts';
import { sendGameRequests } from './game-requests.ts';
import { discard, equip, gather, operate, sendAnything, useContainer } from './handling.ts';
import { stroll, travel } from './moving.ts';
import { PlayerActions } from './player-actions.ts';
import type { Population } from './population.ts';
import { chat, socialise } from './talking.ts';
import { typeAnyVerb } from './verbs.ts';
import { answerWindows, wantsToAnswer } from './windows.ts';

/** Ticks that a player waits for a reply before doing the next thing, which interrupts the last. */
const PATIENCE = [0, 2, 10, 60, 60, 60, 60, 60];
/** A script's steps follow from each other, so its player waits out even a long walk. */
const SCRIPT_PATIENCE = 600;

interface Choice {
  readonly weight: number;
  readonly play: (player: PlayerActions) => Steps;
}

const coreBehaviours: readonly Choice[] = [
  { weight: 8, play: gather },
  { weight: 5, play: discard },
  { weight: 4, play: useContainer },
  { weight: 3, play: operate },
  { weight: 3, play: equip },
  { weight: 3, play: travel },
  { weight: 1, play: stroll },
  { weight: 2, play: chat },
  { weight: 1, play: socialise },
  { weight: 3, play: sendGameRequests },
  { weight: 2, play: typeAnyVerb },
  { weight: 1, play: sendAnything },
  { weight: 1, play: answerWindows },
];

/** Behaviours that find nothing to do are passed over, but at most this many in a tick. */
const MOST_PICKS = 50;

function pickByWeight(choices: readonly Choice[], random: Random): Choice {
  let left = random.fraction() * choices.reduce((sum, { weight }) => sum + weight, 0);
  for (const choice of choices) {
    left -= choice.weight;
    if (left < 0) return choice;
  }
  return choices[0];
}

/** Plays any game through one client, from what that client is shown. It knows of no server, fault or check. */
export class RandomPlayer {
  readonly actions: PlayerActions;
  private readonly behaviours: readonly Choice[];
  private steps: Steps | undefined;
  private request: SentRequest | undefined;
  private ticksToWait = 0;

  /** With a `script`, the player does nothing else. */
  constructor(
    client: Client,
    population: Population,
    onRequest: (request: SentRequest) => void = () => {},
    private readonly script?: readonly Choice[],
  ) {
    this.actions = new PlayerActions(client, population, onRequest, {
      gather,
      discard,
      useContainer,
      travel,
    });
    this.behaviours = script ?? [...coreBehaviours, ...population.pluginBehaviours];
  }

  /** Call it once a tick. */
  act(): void {
    const { actions: player } = this;
    const { client, population, random } = player;
    if (client.status !== 'playing') return;
    const prompted = population.prompts.get(client.self.id);
    if (population.prompts.delete(client.self.id) && prompted) this.begin(prompted);
    if (this.request && !this.request.pending.reply && this.ticksToWait-- > 0) return;

    let next = this.steps?.next(this.request?.pending.reply);
    for (let picks = 0; picks < MOST_PICKS && (!next || next.done); picks++) {
      const isAnswering = picks === 0 && !this.script && wantsToAnswer(player);
      next = this.begin(isAnswering ? answerWindows : pickByWeight(this.behaviours, random).play).next();
    }
    this.request = next?.value || undefined;
    if (this.request && !this.request.pending)
      throw new TypeError('A behaviour in `simulate` may yield only a request. Use `yield*` for steps.');
    this.ticksToWait = this.script ? SCRIPT_PATIENCE : random.pick(PATIENCE);
  }

  logOut(): void {
    this.interruptWith(this.actions.do('logout', { verb: 'logout' }, 'quit'));
  }

  hop(world: string): void {
    this.interruptWith(this.actions.do('hop', { verb: 'hop', name: world }, `hop ${world}`));
  }

  private interruptWith(request: SentRequest): void {
    this.steps = undefined;
    this.request = request;
    this.ticksToWait = this.actions.random.pick(PATIENCE);
  }

  private begin(play: Choice['play']): Steps {
    const steps = play(this.actions);
    if (!steps?.[Symbol.iterator] || !steps.next)
      throw new TypeError('A behaviour in `simulate` needs a generator, as in `*play(player) { … }`.');
    this.steps = steps;
    this.request = undefined;
    return steps;
  }
}
