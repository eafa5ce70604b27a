import type { Archetype, Key } from '../../content/archetype.ts';
import type { Content } from '../../content/content.ts';
import type { TypedArray } from '../../ecs/columns.ts';
import type { ComponentSchema } from '../../ecs/schema.ts';
import { type MigrationLevels, migrationLevelsOf } from '../definition/migrations.ts';
import { type GameDefinition, pluginsOf } from '../definition/plugin.ts';

/** Each world of a store gives out ids from a range of its own, so a thing keeps its id wherever it is carried. */
export const IDS_PER_WORLD = 2 ** 40;

/** Ticks that were never saved may have shown ids to clients. A restart goes on from well past them. */
export const IDS_SKIPPED = 2 ** 21;

export function worldNumberOf(id: number): number {
  return Math.floor(id / IDS_PER_WORLD);
}

/** The world's own entity has the last id of the range, and so takes none from the things. */
export function worldEntityId(anyIdOfWorld: number): number {
  return (worldNumberOf(anyIdOfWorld) + 1) * IDS_PER_WORLD - 1;
}

export function isWorldEntityId(id: number): boolean {
  return id === worldEntityId(id);
}

/**
 * One version of a game's content: as much of it as is needed to bring what was saved under it up to date.
 * Stores and recordings call it `edition`, and so do the fields that they hold.
 */
export interface ContentVersion extends MigrationLevels {
  readonly components: readonly ComponentSchema[];
  readonly records: readonly Archetype[];
  readonly player: Key;
}

/** What changes at every save, beside the columns. */
export interface Head {
  readonly tick: number;
  readonly random: readonly number[];
  readonly nextId: number;
  /** The length of the columns. */
  readonly size: number;
  readonly things: number;
  /** How many instances sleep. Format 1 does not say. */
  readonly sleeping?: number;
}

/** What the numbers in an image's columns mean. Stores and recordings call it `legend`. */
export interface ImageMetadata {
  readonly tickMs: number;
  readonly components: readonly ComponentSchema[];
  /** By archetype number. */
  readonly keys: readonly Key[];
  /** Records that the content has lost, but that something still needs. */
  readonly retired: readonly Archetype[];
  /** Placements that the zones have dropped, whose things were used up or carried off. */
  readonly spent: readonly number[];
  /** Absent if it was saved by a version that let a game's slips damage the store, which must then be repaired. */
  readonly isSound?: true;
}

/** An entity's number in the world that an image was taken of. It means nothing outside that image. */
export type Row = number;

/** A world's saved columns at the end of one tick. */
export interface Image {
  readonly head: Head;
  readonly legend: ImageMetadata;
  /** By `Component.field`. */
  readonly columns: Readonly<Record<string, TypedArray>>;
  readonly texts: ReadonlyMap<number, string>;
  /** Each sleeping instance, packed. */
  readonly sleeping?: readonly string[];
}

/** With a game's content and code, all that decides a world at start-up. `structuredClone` can copy it. */
export interface WorldState {
  readonly seed: number;
  readonly firstId: number;
  /** A new world has none. */
  readonly image?: Image;
  /** What the image was saved under, if that is not the present content. */
  readonly edition?: ContentVersion;
}

/** The saved components, with only their saved fields. */
export function savedSchemas({ schemas }: Content): ComponentSchema[] {
  return schemas.components
    .filter(({ saved }) => saved)
    .map((schema) => ({ ...schema, fields: schema.fields.filter(({ saved }) => saved) }));
}

export function contentVersionOf(content: Content, definition: GameDefinition = {}): ContentVersion {
  return {
    components: savedSchemas(content),
    records: [...content.archetypes.values()],
    player: content.player,
    ...migrationLevelsOf(pluginsOf(content, definition)),
  };
}
