import type { Archetype, Key } from '../content/archetype.ts';
import { didYouMean } from '../problems/problems.ts';

/** The world's archetypes by number, as `ref` columns and the wire hold them. 0 is none. */
export class Archetypes {
  readonly all: Archetype[] = new Array(1);
  private readonly byKey = new Map<Key, number>();
  private readonly byRef = new Map<string, number[]>();

  constructor(archetypes: Iterable<Archetype>) {
    for (const archetype of archetypes) {
      const [index, ref] = [this.adopt(archetype), refOf(archetype.key)];
      if (!this.byRef.get(ref)?.push(index)) this.byRef.set(ref, [index]);
    }
  }

  /** Adds one that only a stored thing still needs, and that no bare ref names. A known key keeps its own. */
  adopt(archetype: Archetype): number {
    const known = this.byKey.get(archetype.key);
    if (known !== undefined) return known;
    const index = this.all.push(archetype) - 1;
    this.byKey.set(archetype.key, index);
    return index;
  }

  indexOf(key: Key): number {
    return this.byKey.get(key) ?? 0;
  }

  /** For a player's word, in upper case: the record of that key, or the first with that ref. */
  firstNamed(word: string): Archetype | undefined {
    return this.all[this.byKey.get(word) ?? this.byRef.get(word)?.[0] ?? 0];
  }

  /** For a game's code: `ZONE:REF` in any case, or a bare ref that only one zone has. */
  named(name: string): number {
    const upper = name.toUpperCase();
    const found = this.byKey.has(upper) ? [this.indexOf(upper)] : (this.byRef.get(upper) ?? []);
    if (found.length === 1) return found[0];
    const advice =
      found.length === 0
        ? didYouMean(upper, [...this.byKey.keys(), ...this.byRef.keys()])
        : `Say which: ${found.map((index) => this.all[index].key).join(' or ')}.`;
    throw new RangeError(`No one zone record is called "${name}". ${advice ?? ''}`.trim());
  }
}

export function zoneOf(key: Key): string {
  return key.slice(0, key.indexOf(':'));
}

function refOf(key: Key): string {
  return key.slice(key.indexOf(':') + 1);
}
