import type { Schemas } from '../ecs/schema.ts';
import type { MapDrawing, Sprite } from '../protocol/art.ts';
import type { Archetype, Instancing, Key } from './archetype.ts';
import type { PluginChoice } from './extension/content-parts.ts';
import type { Rewording } from './read-words.ts';

export interface Tileset {
  readonly firstId: number;
  /** The path at which the server gives out its image, if that was found. */
  readonly imageUrl?: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly columns: number;
  readonly margin: number;
  readonly spacing: number;
}

/** The file of each image, by the path at which the server gives it out. */
export type Images = ReadonlyMap<string, string>;

export interface Art {
  /** By name, in lower case. */
  readonly sprites: ReadonlyMap<string, Sprite>;
  readonly images: Images;
}

/** Arrays hold a value a tile, a row at a time from the top. */
export interface TileMap {
  readonly width: number;
  readonly height: number;
  /** 1 where nobody can stand. */
  readonly blocked: Uint8Array;
  /** 1 where nobody can see through, for a Tiled map on which that differs from `blocked`. */
  readonly opaque?: Uint8Array;
  /** What to draw, from the bottom up: indexes into `terrains`, or Tiled's ids with their flip bits. */
  readonly layers: readonly (Uint8Array | Uint32Array)[];
  readonly terrains: readonly string[];
  /** What each of `terrains` is like. A Tiled map has none. */
  readonly legend?: readonly { readonly isBlocked: boolean; readonly isOpaque: boolean }[];
  readonly tilesets: readonly Tileset[];
  /** Only a Tiled map has these. */
  readonly drawing?: MapDrawing;
  readonly images?: Images;
}

export interface Zone {
  readonly ref: string;
  readonly file: string;
  readonly name: string;
  readonly disabled: boolean;
  readonly instancing?: Instancing;
  /** Records in its file, header and templates included. */
  readonly records: number;
}

/** A game's files, read, checked and linked. */
export interface Content extends PluginChoice {
  readonly schemas: Schemas;
  readonly zones: readonly Zone[];
  /** Every record of the enabled zones in order of file and line, then the built-in ones. */
  readonly archetypes: ReadonlyMap<Key, Archetype>;
  /** By location. A location with no map is a room. */
  readonly maps: ReadonlyMap<Key, TileMap>;
  /** What its words.yaml says. */
  readonly words: readonly Rewording[];
  readonly art: Art;
  /** The record that a new character is made from. */
  readonly player: Key;
  /** The properties that plugins add to an archetype and that hold keys of other records. */
  readonly fieldsNamingRecords: readonly string[];
}
