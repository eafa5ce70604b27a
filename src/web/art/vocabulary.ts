/** Lower-case words, the last first: in "a sweet flower girl" it is the girl that counts. */
function wordsOf(text: string): string[] {
  return (text.toLowerCase().match(/\p{L}+/gu) ?? []).reverse();
}

/** The names of things that can be drawn, each with the other words that mean it. */
export class Vocabulary<Name extends string> {
  private readonly meanings = new Map<string, Name>();

  constructor(names: readonly Name[], synonyms: Partial<Record<Name, string>>) {
    for (const name of names) {
      for (const word of [name, ...wordsOf(synonyms[name] ?? '')]) this.meanings.set(word, name);
    }
  }

  /** What the text's last known word means, singular or plural. */
  find(text: string): Name | undefined {
    return wordsOf(text)
      .map((word) => this.meanings.get(word) ?? this.meanings.get(word.replace(/s$/, '')))
      .find(Boolean);
  }
}

export const namesIn = <Name extends string>(table: Record<Name, unknown>): Name[] =>
  Object.keys(table) as Name[];
