import type { LoadState } from '../load-state.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { extend } from '../parse/record-jar.ts';
import type { ZoneRecord } from '../parse/zone-file.ts';
import { allVetoKeys } from '../records/read-sentences.ts';
import { type Entry, type KeyedField, keyedFields } from './keyed-fields.ts';
import type { Inheritance } from './read-extends.ts';

/** These say which record it is, and no two records can share them. */
const NOT_INHERITED = ['REF', 'WAS', 'PLAYER', 'EXTENDS'];

/** What an inherited entry costs beyond its text, since it is kept apart with its place. */
const BYTES_PER_ENTRY = 128;

function withEntries(field: JarField, entries: readonly Entry[], joiner: string): JarField {
  const longer = { ...field, lines: [...(field.lines ?? [])] };
  for (const { text, at } of entries) extend(longer, joiner, text, at);
  return longer;
}

/** Gives records the fields of those that they extend. */
export class FieldMerger {
  private readonly keyed: ReadonlyMap<string, KeyedField>;
  private readonly entries = new Map<JarField, Entry[]>();

  constructor(private readonly state: LoadState) {
    this.keyed = keyedFields(allVetoKeys(state.choice.vetoKeys, state.schemas));
  }

  /** The parent must have all its own fields by now. It gives how many bytes were inherited. */
  merge(record: ZoneRecord, { parent, without }: Inheritance): number {
    const { vocabulary } = this.state;
    const fields = new Map(record.fields);
    const ownNames = new Map(
      record.fields.keys.toReversed().map((name) => [vocabulary.identify(name), name]),
    );
    const ownKeys = this.keysOf(fields);
    let bytes = 0;

    for (const name of parent.fields.keys) {
      // A name that means nothing has had its warning at the parent.
      const identity = vocabulary.identify(name);
      if (!identity || NOT_INHERITED.includes(identity) || without.includes(identity)) continue;
      const inherited = parent.fields.edit(name) as JarField;
      const keyed = this.keyed.get(name);
      const ownName = ownNames.get(identity);

      if (keyed) {
        const merged = this.mergeKeys(fields.get(name), inherited, keyed, ownKeys);
        if (merged) fields.set(name, merged);
        bytes += merged === inherited ? 0 : (merged?.lines?.length ?? 0) * BYTES_PER_ENTRY;
      } else if (!ownName) {
        fields.set(name, inherited);
      } else {
        if (vocabulary.componentOf(name))
          fields.set(ownName, { ...(fields.get(ownName) as JarField), base: inherited });
        continue;
      }
      bytes += name.length + inherited.value.length;
    }
    record.fields = record.fields.replacedBy([...fields]);
    return bytes;
  }

  private keysOf(fields: ReadonlyMap<string, JarField>): Set<string> {
    const entries = [...fields].flatMap(([name, field]) => this.keyed.get(name)?.entriesOf(field) ?? []);
    return new Set(entries.map(({ key }) => key));
  }

  private mergeKeys(
    own: JarField | undefined,
    inherited: JarField,
    { entriesOf, joiner }: KeyedField,
    ownKeys: ReadonlySet<string>,
  ): JarField | undefined {
    if (!own && ownKeys.size === 0) return inherited;
    const entries = this.entries.get(inherited) ?? entriesOf(inherited);
    this.entries.set(inherited, entries);
    const kept = entries.filter(({ key }) => !ownKeys.has(key));
    if (!own && kept.length === entries.length) return inherited;
    // Even with no entry left, `Exits` makes a location. A message that is one whole field has no joiner.
    if (!joiner) return own;
    return withEntries(own ?? { name: inherited.name, at: inherited.at, value: '' }, kept, joiner);
  }
}
