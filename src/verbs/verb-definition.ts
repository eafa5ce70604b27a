import type { Archetype } from '../content/archetype.ts';
import type { Entity } from '../ecs/columns.ts';
import type { WrittenField } from '../ecs/schemas/read-shapes.ts';
import type { ActContext, MethodName } from '../world/methods/methods.ts';
import type { Outcome, Refusal } from '../world/methods/outcome.ts';
import type { WorldView } from '../world/public-world.ts';
import type { Sentence } from '../world/text/sentences.ts';

/** Where a command's words are sought, and in what order. */
export const scopes = ['carried', 'seen', 'carried, then seen', 'seen, then carried'] as const;

export type Scope = (typeof scopes)[number];

/** Whether a verb could act on a thing. Of several things with one name, those that pass are meant. */
export type ThingTest = (world: WorldView, thing: Entity) => boolean;

/** One act that a typed command stands for. */
export interface Intent {
  /** By default, the verb whose word was typed. */
  readonly verb?: string;
  readonly thing?: Entity;
  readonly other?: Entity;
  /** Without one, all of it. */
  readonly amount?: number;
  readonly text?: string;
  /** Of the window that it answers. */
  readonly revision?: number;
}

/** A typed line, for a verb with a grammar of its own. */
export interface Command {
  readonly world: WorldView;
  readonly actor: Entity;
  /** Its first word, in lower case. */
  readonly word: string;
  /** All after that, as it was typed. */
  readonly text: string;
  /** Each thing that the words name, or a refusal for words that name none. `where` ends that refusal. */
  match(
    among: Scope | readonly Entity[],
    options?: { prefers?: ThingTest; where?: string },
  ): (Intent | Refusal)[];
  /** What the same words would mean to another verb. */
  parseAs(verb: string): (Intent | Refusal)[];
}

/** What a verb with no `fields` is given, as a client's request or an `Intent` had it. */
export interface ActValues {
  /** Permanent ids, or 0. */
  readonly thing: number;
  readonly other: number;
  /** `Infinity` is all. */
  readonly amount: number;
  readonly text: string;
  readonly revision: number;
}

/** `target` is none unless the verb names a thing. */
export type RequestHandler<Fields> = (
  context: ActContext,
  actor: Entity,
  values: Fields,
  target: Entity,
) => Outcome;

/** Whether things of a record belong in a verb's menu. `hasMethod` leaves out the methods that every thing has. */
export type MenuTest = (record: Archetype, hasMethod: (method: MethodName) => boolean) => unknown;

export interface VerbDefinition<Values = ActValues> {
  /** What clients ask for it by. */
  readonly name: string;
  /** What starts it when typed. By default, its name. */
  readonly words?: readonly string[];
  /** Its line in `help`. By default, its first word and its fields. */
  readonly help?: string | Sentence;
  /** It interrupts nothing, as looking and speaking do not. */
  readonly quiet?: boolean;
  /** Only accounts with this role may use it, or see it in `help`. */
  readonly role?: string;

  /** It names a thing: one to walk up to or carry, one in view, or only one that is carried. */
  readonly reach?: 'touch' | 'sight' | 'carried';
  /** The player comes only within this many tiles of the thing. A function may answer 0, for touching it. */
  readonly range?: number | ((world: WorldView, actor: Entity) => number);
  /** The player comes on until nothing hides the thing. */
  readonly needsSight?: boolean;
  readonly among?: Scope;
  readonly prefers?: ThingTest;
  /** One command may name several things, each an act of its own. */
  readonly several?: boolean;
  /** The key of the thing's `Veto` that refuses it. By default, its name in upper case. */
  readonly veto?: string;
  /** It leaves open a window that is about its thing. */
  readonly keepsWindow?: boolean;
  /** As in a request's schema. They are typed in order, after the thing. */
  readonly fields?: Readonly<Record<string, WrittenField>>;

  readonly menu?: MenuTest;
  /** Its place in a menu, lowest first. `get` has 40, `use` 60 and `examine` 100. By default, 50. */
  readonly menuOrder?: number;

  /** A grammar of its own. It only reads the world. */
  readonly parse?: (command: Command) => readonly (Intent | Refusal)[];
  /** Runs once everyone has moved. A verb whose `parse` gives only other verbs' acts needs none. */
  readonly run?: RequestHandler<Values>;
}

export function wordsOf({ name, words = [name] }: Pick<VerbDefinition, 'name' | 'words'>): string[] {
  return words.map((word) => word.toLowerCase());
}

export function vetoKeyOf({ name, veto = name }: Pick<VerbDefinition, 'name' | 'veto'>): string {
  return veto.toUpperCase();
}

/** A verb with a range, or that needs sight, names a thing to go towards. */
export function reachOf({
  reach,
  range,
  needsSight,
}: Pick<VerbDefinition, 'reach' | 'range' | 'needsSight'>): VerbDefinition['reach'] {
  return range !== undefined || needsSight ? 'touch' : reach;
}
