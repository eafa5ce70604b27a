import type { Archetype, Key } from '../../content/archetype.ts';
import type { Content } from '../../content/content.ts';
import type { ContentVersion } from '../image/world-state.ts';
import { Converter } from './convert.ts';
import { Report } from './report.ts';

/** Without what would lead to other records, which may have gone with it. */
function retire(record: Archetype, { fieldsNamingRecords }: Content): Archetype {
  const kept = Object.entries(record).filter(
    ([name]) => name !== 'location' && !fieldsNamingRecords.includes(name),
  );
  return { ...(Object.fromEntries(kept) as Archetype), contents: [], equipment: [], waitsFor: [] };
}

/** The records that things were saved under, beside the present ones. */
export class Records {
  readonly converter: Converter;
  private readonly saved = new Map<Key, Archetype>();
  private readonly wereRetired = new Set<Key>();
  private readonly heirs = new Map<Key, Key>();
  private readonly converted = new Map<Key, Archetype>();
  private readonly retiredByKey = new Map<Key, Archetype>();

  constructor(
    before: ContentVersion,
    readonly content: Content,
  ) {
    for (const record of before.records) this.saved.set(record.key, record);
    for (const { key, was } of content.archetypes.values())
      for (const former of was) this.heirs.set(former, key);
    this.converter = new Converter(before.components, content.schemas, (key) => this.present(key)?.key);
  }

  /** Adds the retired records that a world or a character was saved with. */
  learn(retired: readonly Archetype[]): void {
    for (const record of retired) {
      if (this.saved.has(record.key)) continue;
      this.saved.set(record.key, record);
      this.wereRetired.add(record.key);
    }
  }

  keyFor(key: Key): Key {
    return this.heirs.get(key) ?? key;
  }

  asSaved(key: Key): Archetype | undefined {
    return this.saved.get(key);
  }

  /** As it was, but under the present schemas. A value that cannot be converted is a loss only where a thing has it. */
  former(key: Key): Archetype | undefined {
    const record = this.saved.get(key);
    if (!record || this.converted.has(key)) return this.converted.get(key);
    // Entered first, since records can name each other.
    const converted = { ...record, components: {} };
    this.converted.set(key, converted);
    Object.assign(converted.components, this.converter.convert(record.components, new Report()));
    return converted;
  }

  /** What things saved under this key are now made from. */
  present(key: Key): Archetype | undefined {
    return this.content.archetypes.get(this.keyFor(key)) ?? this.retired(key);
  }

  retired(key: Key): Archetype | undefined {
    if (this.content.archetypes.has(this.keyFor(key))) return undefined;
    const former = this.former(key);
    if (former && !this.retiredByKey.has(key)) this.retiredByKey.set(key, retire(former, this.content));
    return this.retiredByKey.get(key);
  }

  /** By this change, not an earlier one: what players have put down since then stays where it is. */
  isRemoved(key: Key): boolean {
    return !this.content.archetypes.has(key) && this.saved.has(key) && !this.wereRetired.has(key);
  }
}
