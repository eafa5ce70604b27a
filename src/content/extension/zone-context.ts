// What a plugin's code is handed while zones are read.
import type { ComponentSchema, FieldSchema, Schemas } from '../../ecs/schema.ts';
import type { Limits } from '../../problems/limits.ts';
import type { Complaint, Place, Problems } from '../../problems/problems.ts';
import type { PlainValue } from '../../protocol/layouts.ts';
import type { Archetype, Key, Tile } from '../archetype.ts';
import type { Fields, JarField } from '../parse/jar-fields.ts';
import type { Word } from '../parse/values.ts';

/** A record as its zone has it, with `@ref`s expanded and inherited fields added. Fields are asked for in upper case. */
export interface WrittenRecord {
  readonly key: Key;
  readonly zone: string;
  readonly at: Place;
  readonly fields: Pick<Fields, 'get' | 'has' | 'hasAny'>;
}

/** A thing's record, with the archetype that was read from it. */
export interface ThingRecord {
  readonly record: WrittenRecord;
  readonly archetype: Archetype;
  /** Whether something holds a copy of it. A record that is neither placed nor a location may be a mere template. */
  readonly isPlaced: boolean;
}

export interface ZoneContext {
  readonly problems: Pick<Problems, 'error' | 'warn' | 'suggest'>;
  readonly limits: Limits;
  readonly schemas: Schemas;
  /** Every word that starts a command, in upper case. */
  readonly commandWords: readonly string[];
  /** The words of a field, in upper case, each once. */
  keywords(field: JarField | undefined): readonly Word[];
  /** The parts of a field between its colons. */
  entries(field: JarField | undefined): readonly Word[];
  /** Each use of a repeatable field. */
  lines(field: JarField | undefined): readonly Word[];
  /** A field as prose, with its wrapped lines joined. */
  text(field: JarField | undefined): string;
  /** Where a field's value was written, which may be in a template. Without that field, the record's place. */
  placeOf(record: WrittenRecord, fieldName: string): Place;
  /** The zone in which a ref at this place is looked up. For an inherited field, it may not be the record's. */
  zoneOf(record: WrittenRecord, at: Place): string;
  /** The key of the thing that an upper-case ref names. One that names nothing is reported, by default as a warning. */
  resolve(from: WrittenRecord, ref: Word, subject: string, severity?: 'warn' | 'error'): Key | undefined;
  /** The field that a designer means by `Quest.stage`. It gives nothing once it has reported why. */
  findField(
    component: string,
    field: string,
    at: Place,
  ): { component: ComponentSchema; field: FieldSchema } | undefined;
  /** Reads a value as a component's field would be read. An object is a complaint. */
  readValue(field: FieldSchema, text: string): PlainValue | Complaint;
}

export interface LinkContext extends ZoneContext {
  readonly things: readonly ThingRecord[];
  thing(key: Key): ThingRecord | undefined;
  /** The records of one of the plugin's `recordKinds`. */
  recordsOf(kind: string): readonly WrittenRecord[];
  /** Whether a record is neither a location nor a creature. */
  isItem(key: Key): boolean;
  hasMap(location: Key): boolean;
  /** Reports a tile that is off a location's map. */
  checkTile(location: Key, tile: Tile, subject: string, at: Place): void;
  /** Sets the value of one of the plugin's `zoneFields`. */
  setField(thing: Key, fieldName: string, value: unknown): void;
  removeComponent(thing: Key, component: string): void;
  /** Takes every copy of a thing out of a holder. */
  removeContents(holder: Key, thing: Key): void;
}
