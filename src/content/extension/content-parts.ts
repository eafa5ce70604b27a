import type { NamedValues } from '../../ecs/schema.ts';
import type { WrittenComponent, WrittenMessage } from '../../ecs/schemas/read-shapes.ts';
import type { Values } from '../../protocol/layouts.ts';
import type { JarField } from '../parse/jar-fields.ts';
import type { Pair } from '../parse/pairs.ts';
import type { LinkContext, WrittenRecord, ZoneContext } from './zone-context.ts';

/** What a plugin adds to the files that a world is made from. */
export interface ContentParts {
  readonly name: string;
  /** A folder with `components/` and `messages/` in it. */
  readonly schemas?: URL | string;
  /** Schemas in the shape of their YAML, for a plugin of one file. */
  readonly components?: readonly WrittenComponent[];
  readonly messages?: readonly WrittenMessage[];
  /** Fields of a record that are not components, by name. */
  readonly zoneFields?: Readonly<Record<string, ZoneField>>;
  /** What a component means in a zone beyond its schema, by the component's name. */
  readonly zoneComponents?: Readonly<Record<string, ZoneComponent>>;
  /** Records that are not things, by the field that they have in place of `Ref`. */
  readonly recordKinds?: Readonly<Record<string, RecordKind>>;
  /** The text of records that every world has, in the zone `TICKWRIGHT`. */
  readonly records?: string;
  /** The text of fields that the player's record has unless it gives its own. */
  readonly playerFields?: string;
  /** Checks and completes the records, once all are read and placed. */
  linkZones?(context: LinkContext): void;
}

/** What a field or a component makes of the record that has it. Only `true` has an effect. */
export interface RecordTraits {
  readonly isNpc?: boolean;
  readonly isContainer?: boolean;
  readonly isFixture?: boolean;
}

/** Its value is stored on the archetype, under the field's name with a lower-case first letter. */
export interface ZoneField {
  /** Gives the value, as plain JSON. Without this, the plugin's `linkZones` sets it. */
  read?(field: JarField, record: WrittenRecord, context: ZoneContext): unknown;
  /** The value holds keys of records, so it is dropped once its own record has left the zones. */
  readonly namesRecords?: boolean;
  traits?(record: WrittenRecord): RecordTraits;
}

export interface ZoneComponent {
  /** It is read as WolfMUD reads it: timers have no key, durations are whole seconds, and `N` is `north`. */
  readonly isWolfMud?: boolean;
  /** Further keys, by the name of the field that they set. */
  readonly aliases?: Readonly<Record<string, readonly string[]>>;
  /** Turns a notation of its own into plain pairs of key and value. */
  rewritePairs?(pairs: readonly Pair[], field: JarField): readonly Pair[];
  /** Advice for a value that cannot be read. */
  suggestFix?(fieldName: string, text: string): string | undefined;
  /** Changes the values that were read. Records with the same text share the result. */
  complete?(values: Values): void;
  traits?(values: NamedValues): RecordTraits;
}

export interface RecordKind {
  /** The fields that it may have, besides its name and a description. */
  readonly fields: readonly string[];
  /** Those of them that may be written many times. Each use is a line of the value. */
  readonly repeatable?: readonly string[];
}

/** The plugins that a game's files are read with. */
export interface PluginChoice {
  readonly plugins: readonly ContentParts[];
  /** The standard plugins that the game does without, so that their zone fields are not taken for typos. */
  readonly leftOut: readonly ContentParts[];
  /** The words of the verbs, in upper case. Directions and the commands of requests need not be among them. */
  readonly commandWords: readonly string[];
  /** What a `Veto` may name besides directions and requests, in upper case. */
  readonly vetoKeys: readonly string[];
}
