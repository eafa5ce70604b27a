import type { WorldView } from '../public-world.ts';
import { coreOf } from '../public-world.ts';
import type { CoreView } from '../world.ts';
import { english, type Language } from './language.ts';
import { parseTemplate, render, type Template } from './template.ts';

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Uncapitalize<Name> | Placeholders<Rest>
  : never;

type Given<Text> = [Placeholders<Text>] extends [never]
  ? []
  : [values: Readonly<Record<Placeholders<Text>, string | number>>];

export interface Keyed {
  /** Such as `shops.youPay`. */
  readonly key: string;
  readonly template: string;
}

/** What a game says in place of the usual sentences. */
export interface Words {
  readonly language: Language;
  /** By a sentence's key. */
  readonly rewordings: ReadonlyMap<string, Template>;
}

export const usualWords: Words = { language: english, rewordings: new Map() };

/** The words of whichever world is running, for what outlives a reload. */
export function wordsOfRunning(world: () => CoreView): Words {
  return {
    get language() {
      return world().extensions.words.language;
    },
    get rewordings() {
      return world().extensions.words.rewordings;
    },
  };
}

/** A world, or just its words for code that runs outside one. */
export type WordSource = WorldView | CoreView | Words;

/** Gives its text, in the game's own words if it has any for this key. */
export type Sentence<Text = ''> = Keyed & ((world: WordSource, ...values: Given<Text>) => string);

/** Gives each template the key `prefix.name`, by which a game can reword it. */
export function defineSentences<const Templates extends Readonly<Record<string, string>>>(
  prefix: string,
  templates: Templates,
): { readonly [Name in keyof Templates]: Sentence<Templates[Name]> } {
  const sentences = Object.entries(templates).map(([name, template]) => {
    const [key, usual] = [`${prefix}.${name}`, parseTemplate(template)];
    const sentence = (source: WordSource, values?: Record<string, string | number>): string => {
      const words = coreOf(source as CoreView)?.extensions.words ?? (source as Words);
      const own = words.rewordings.get(key);
      return own ? render(own, words.language, values) : render(usual, english, values);
    };
    return [name, Object.assign(sentence, { key, template })];
  });
  return Object.fromEntries(sentences);
}
