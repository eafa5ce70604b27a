import type { Schemas } from '../ecs/schema.ts';
import type { Archetype, Key, Placement } from './archetype.ts';
import type { Zone } from './content.ts';
import type { PluginChoice } from './extension/content-parts.ts';
import type { ZoneRecord, ZoneSources } from './parse/zone-file.ts';

/** What the steps of loading share, once every zone file is parsed. */
export interface LoadState extends ZoneSources {
  readonly choice: PluginChoice;
  /** The records that a plugin's field refers to, and that are therefore in use. */
  readonly namedByPlugins: Set<Key>;
  readonly schemas: Schemas;
  readonly zones: readonly Zone[];
  readonly zonesByFile: ReadonlyMap<string, string>;
  readonly records: ReadonlyMap<Key, ZoneRecord>;
}

/** An archetype while it is being linked, beside the record that it is read from. */
export interface LinkedRecord {
  readonly record: ZoneRecord;
  readonly archetype: { -readonly [Field in keyof Archetype]: Archetype[Field] };
  isPlaced: boolean;
  /** Most placements are in play and on no tile. Those of one record share this. */
  plainPlacement: Placement | undefined;
}

/** Every linked record. One is found through its zone record, since a second map of a million keys takes a second to fill. */
export class LinkedRecords {
  private readonly all: LinkedRecord[] = [];

  constructor(
    private readonly records: LoadState['records'],
    read: (record: ZoneRecord) => LinkedRecord,
  ) {
    for (const record of records.values()) record.number = this.all.push(read(record)) - 1;
  }

  values(): readonly LinkedRecord[] {
    return this.all;
  }

  get(key: Key): LinkedRecord | undefined {
    return this.of(this.records.get(key));
  }

  of(record: ZoneRecord | undefined): LinkedRecord | undefined {
    return record && this.all[record.number];
  }
}
