import type { WorldView } from '../public-world.ts';
import { coreOf } from '../public-world.ts';
import type { CoreView } from '../world.ts';
import { isPlural } from './grammar.ts';
import { raised } from './names.ts';

// A template has `{name}` for a value, `{Name}` for the same with a capital, and `[opens|open]` for a verb that agrees
// with the value before it.

type Placeholders<Template> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Uncapitalize<Name> | Placeholders<Rest>
  : never;

type Given<Template> = [Placeholders<Template>] extends [never]
  ? []
  : [values: Readonly<Record<Placeholders<Template>, string | number>>];

export interface Keyed {
  /** Such as `shops.pay`. */
  readonly key: string;
  readonly template: string;
}

/** Gives its text, in the game's own words if it has any for this key. */
export type Sentence<Template> = Keyed &
  ((world: WorldView | CoreView, ...values: Given<Template>) => string);

type Part =
  | string
  | { readonly name: string; readonly isRaised: boolean }
  | { readonly singular: string; readonly plural: string };

/** A template cut up, so that no tick parses one. */
export type Template = readonly Part[];

export function parseTemplate(text: string): Template {
  return text.split(/(\{\w+\}|\[[^[\]|]*\|[^[\]|]*\])/).flatMap((piece, index): Part[] => {
    if (index % 2 === 0) return piece === '' ? [] : [piece];
    const inner = piece.slice(1, -1);
    const [singular, plural] = inner.split('|');
    if (piece[0] === '[') return [{ singular, plural }];
    return [{ name: inner[0].toLowerCase() + inner.slice(1), isRaised: /^[A-Z]/.test(inner) }];
  });
}

export function placeholdersIn(template: Template): string[] {
  return template.flatMap((part) => (typeof part === 'object' && 'name' in part ? [part.name] : []));
}

function render(template: Template, values: Readonly<Record<string, string | number>> | undefined): string {
  let text = '';
  let latest: string | number = '';
  for (const part of template) {
    if (typeof part === 'string') {
      text += part;
    } else if ('name' in part) {
      latest = values?.[part.name] ?? '';
      text += part.isRaised ? raised(String(latest)) : latest;
    } else {
      text += (typeof latest === 'number' ? latest !== 1 : isPlural(latest)) ? part.plural : part.singular;
    }
  }
  return text;
}

/** Gives each template the key `prefix.name`, by which a game can reword it. */
export function defineSentences<const Templates extends Readonly<Record<string, string>>>(
  prefix: string,
  templates: Templates,
): { readonly [Name in keyof Templates]: Sentence<Templates[Name]> } {
  const sentences = Object.entries(templates).map(([name, template]) => {
    const [key, usual] = [`${prefix}.${name}`, parseTemplate(template)];
    const sentence = (world: WorldView, values?: Record<string, string | number>): string =>
      render(coreOf(world).extensions.rewordings.get(key) ?? usual, values);
    return [name, Object.assign(sentence, { key, template })];
  });
  return Object.fromEntries(sentences);
}
