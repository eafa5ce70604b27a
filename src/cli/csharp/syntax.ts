// The pieces of C# source that a schema's names and texts become.

/** What every type inherits, and so no member of it may be called. */
const INHERITED = 'Equals Finalize GetHashCode GetType MemberwiseClone ReferenceEquals ToString'.split(' ');

/** Any character but these is spelt as its number, since C# compilers differ on the rest of Unicode. */
const UNSPELLABLE =
  /[^\w\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u017f\u0391-\u03a1\u03a3-\u03c9\u0410-\u044f\u3041-\u3094\u30a1-\u30fa\u4e00-\u9fa5]/g;

const hex = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0');

function spelt(name: string): string {
  return name.replace(UNSPELLABLE, (character) => `u${hex(character)}`).replace(/^(?=\d|$)/, '_');
}

/** Every keyword of C# is in lower case, so none comes out of this. */
function pascalCase(name: string): string {
  return spelt(name.replace(/(?:^|[-_]+)(\p{L}?)/gu, (_, first: string) => first.toUpperCase()));
}

/**
 * Gives each name an identifier in one scope. Names that would share one all keep their own spelling, with an
 * underscore after it, so that code which used the shared one stops compiling and never reads another field.
 */
export function identifiersFor(names: readonly string[], reserved: readonly string[]): string[] {
  const preferred = names.map(pascalCase);
  const taken = new Set([...reserved, ...INHERITED]);
  return names.map((name, index) => {
    let identifier = preferred[index];
    const isShared = preferred.indexOf(identifier) !== preferred.lastIndexOf(identifier);
    if (isShared) identifier = `${spelt(name.replaceAll('-', '_'))}_`;
    while (taken.has(identifier)) identifier += '_';
    taken.add(identifier);
    return identifier;
  });
}

export function stringLiteral(text: string): string {
  return `"${text.replace(/[^ -~]|["\\]/g, (character) => `\\u${hex(character)}`)}"`;
}

/** On one line, whatever C# would take for the end of one. */
export function summary(doc: string): string {
  const line = doc.replace(/[\s\p{Cc}\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}]+/gu, ' ').trim();
  return `/// <summary>${line.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;')}</summary>`;
}

/** A declaration with its parts in braces, and a blank line between parts. */
export function block(head: readonly string[], parts: readonly (readonly string[])[], end = '}'): string[] {
  const body = parts.flatMap((part, index) => (index === 0 ? part : ['', ...part]));
  return [...head, '{', ...body.map((line) => line && `    ${line}`), end];
}
