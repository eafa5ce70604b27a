import type { Archetype } from '../../content/archetype.ts';
import type { Values } from '../../protocol/layouts.ts';
import type { World } from '../../world/public-world.ts';

/** A thing as a simulated player's client knows it. */
export interface SeenThing {
  readonly id: number;
  /** Its zone record, as ZONE:REF. */
  readonly key: string;
  readonly name: string;
  readonly amount: number;
  /** Its tile, unless it is carried or in a container. */
  readonly x?: number;
  readonly y?: number;
  /** The words in its menu. */
  readonly verbs: readonly string[];
  readonly components: Readonly<Record<string, Readonly<Values>>>;
}

/** The open window, as the client knows it. */
export interface SeenWindow {
  readonly kind: string;
  readonly page: number;
  readonly options: readonly string[];
  readonly contents: readonly SeenThing[];
  readonly iAccepted: boolean;
}

interface SeenReply {
  readonly ok: boolean;
  readonly reason: string;
}

export interface SentRequest {
  /** What a report counts it as. */
  readonly kind: string;
  /** How a violation describes it. */
  readonly text: string;
  readonly pending: { readonly reply: SeenReply | undefined };
}

/**
 * Yielding a request gives its reply, or nothing if the player got tired of waiting. Yielding nothing lets a
 * tick go by.
 */
export type Steps = Generator<SentRequest | undefined, void, SeenReply | undefined>;

export interface ActOptions {
  readonly other?: SeenThing;
  readonly amount?: number;
  readonly text?: string;
  /** What a report counts it as. By default, its verb. */
  readonly kind?: string;
}

/** One random player. It knows only what its client was sent, and its choices come from the run's seed. */
export interface SimulatedPlayer {
  readonly self: SeenThing;
  readonly window: SeenWindow | undefined;
  /** What is in view, or only what has this word in its menu. */
  seen(verb?: string): SeenThing[];
  /** The same for what is carried, at any depth. */
  carried(verb?: string): SeenThing[];
  recordOf(thing: SeenThing): Archetype | undefined;

  readonly random: World['random'];
  oneIn(count: number): boolean;
  any<Choice>(choices: readonly Choice[]): Choice | undefined;
  /** A random thing in view, more likely a near one. */
  near(things: readonly SeenThing[]): SeenThing | undefined;
  /** An amount to ask for: all of a stack, a part, or a little more than there is. */
  someOf(thing: SeenThing): number | undefined;

  /** Asks for a verb on a thing: typed or by id, and now and then by a stale id. */
  doTo(verb: string, thing: SeenThing, options?: ActOptions): SentRequest;
  /** Sends one of the game's own requests, with the values of its fields. A report counts it by its name. */
  request(name: string, values?: Readonly<Values>, target?: SeenThing): SentRequest;
  /** Types a command. A report counts it as `kind`. */
  type(kind: string, line: string): SentRequest;
  /** Presses the open window's button with this index, on the page that is on show. */
  choose(option: number): SentRequest;
  /** Accepts the open window, by typing `word` or by a request. */
  accept(word: string): SentRequest;
  dismiss(): SentRequest;

  /** One of the core's own behaviours, for `yield*`. */
  play(behaviour: 'gather' | 'discard' | 'useContainer' | 'travel'): Steps;
  /** Has another player drop what they are doing, and play this. */
  prompt(other: SeenThing, play: Behaviour['play']): void;
}

/** Something that random players try under `tickwright simulate`. */
export interface Behaviour {
  /** How often it is picked. The weights of the core add up to 35. */
  readonly weight: number;
  readonly play: (player: SimulatedPlayer) => Steps;
}
