import { raised } from './grammar.ts';
import type { Language } from './language.ts';

// A template has `{name}` for a value, `{Name}` for the same with a capital, and `[opens|open]` for a word that agrees
// in number with the value before it.

type Part =
  string | { readonly name: string; readonly isRaised: boolean } | { readonly forms: readonly string[] };

/** A template that is already parsed, so that no tick parses one. */
export type Template = readonly Part[];

export function parseTemplate(text: string): Template {
  return text.split(/(\{\w+\}|\[[^[\]|]*\|[^[\]]*\])/).flatMap((piece, index): Part[] => {
    if (index % 2 === 0) return piece === '' ? [] : [piece];
    const inner = piece.slice(1, -1);
    if (piece[0] === '[') return [{ forms: inner.split('|') }];
    return [{ name: inner[0].toLowerCase() + inner.slice(1), isRaised: /^[A-Z]/.test(inner) }];
  });
}

export function placeholdersIn(template: Template): string[] {
  return template.flatMap((part) => (typeof part === 'object' && 'name' in part ? [part.name] : []));
}

export function render(
  template: Template,
  language: Language,
  values: Readonly<Record<string, string | number>> | undefined,
): string {
  let text = '';
  let latest: string | number = '';
  for (const part of template) {
    if (typeof part === 'string') {
      text += part;
    } else if ('name' in part) {
      latest = values?.[part.name] ?? '';
      text += part.isRaised ? raised(String(latest)) : latest;
    } else {
      text += part.forms[Math.min(language.formOf(latest), part.forms.length - 1)];
    }
  }
  return text;
}
