import type { Entity } from '../ecs/columns.ts';
import type { RequestSchema } from '../ecs/schema.ts';
import { blankRequest, type Request } from '../protocol/requests.ts';
import type { Range } from '../world/locations/sight.ts';
import type { ActorEffects } from '../world/methods/actor-effects.ts';
import type { Outcome, Refusal } from '../world/methods/outcome.ts';
import type { CoreView } from '../world/world.ts';
import type { MenuTest } from './verb-definition.ts';

/** One thing to do. A typed command becomes the same acts that a client would have asked for by id. */
export type Act = Omit<Request, 'verb'> & { readonly verb: string };

/** An act, or the complaint about words that named none. */
export type Step = Act | Refusal;

/** A typed command, split into words. */
export interface Phrase {
  /** Its first word, in lower case. */
  readonly word: string;
  /** The other words, in upper case. */
  readonly words: readonly string[];
  /** All after the first word, as it was typed. */
  readonly text: string;
}

/** Where an actor must get to before an act fires. */
export type Approach =
  | { readonly kind: 'tile'; readonly x: number; readonly y: number }
  | { readonly kind: 'thing'; readonly thing: Entity; readonly toLift: boolean; readonly range?: Range };

/** Verbs run while others are moving. One that must touch more than this answers `later(…)`. */
export interface VerbContext {
  readonly world: CoreView;
  readonly actor: Entity;
  readonly effects: ActorEffects;
}

export type HelpLine = string | ((world: CoreView) => string);

export interface Verb {
  /** The words that start it when typed. */
  readonly words: readonly string[];
  /** Its line in `help`, or '' for none. */
  readonly usage: HelpLine;
  /** Looking, listing and speaking interrupt nothing. */
  readonly isQuiet?: boolean;
  /** Only accounts with this role may use it. */
  readonly role?: string;
  /** The keys of `Veto` that it heeds. */
  readonly vetoes?: readonly string[];
  readonly menu?: MenuTest;
  readonly menuOrder?: number;
  /** Its layout, if a client can ask for it by name. */
  readonly schema?: RequestSchema;
  /** Any other act closes the open window, unless it is one of that window's own. */
  keepsWindow?(context: VerbContext, act: Act): boolean;
  parse(context: VerbContext, phrase: Phrase): Step[];
  /** Without one, the act fires where the actor stands. */
  approach?(context: VerbContext, act: Act): Approach | Refusal | undefined;
  perform(context: VerbContext, act: Act): Outcome;
}

export function actOf(verb: string, fields: Partial<Act> = {}): Act {
  return Object.assign({ ...blankRequest }, fields, { verb });
}

export function isRefusal(value: object): value is Refusal {
  return 'kind' in value && value.kind === 'refused';
}
