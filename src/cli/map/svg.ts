type Attributes = Readonly<Record<string, string | number | undefined>>;

/** Designers' text stays text. XML has no way to write control characters, so they become spaces. */
export function escaped(text: string): string {
  return text
    .replace(/[\p{Cc}\uFFFE\uFFFF]/gu, ' ')
    .replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `children` is markup. */
export function element(tag: string, attributes: Attributes, ...children: string[]): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(
      ([name, value]) =>
        ` ${name}="${typeof value === 'number' ? +value.toFixed(3) : escaped(String(value))}"`,
    )
    .join('');
  return children.length > 0 ? `<${tag}${written}>${children.join('')}</${tag}>` : `<${tag}${written}/>`;
}

/** Breaks text between words, and cuts what does not fit. */
export function wrapped(text: string, width: number, most: number): string[] {
  const lines = text.match(new RegExp(String.raw`\S.{0,${width - 1}}(?=\s|$)|\S{${width}}`, 'gu')) ?? [];
  return lines
    .slice(0, most)
    .map((line, index) => (index === most - 1 && lines.length > most ? `${line}…` : line));
}
