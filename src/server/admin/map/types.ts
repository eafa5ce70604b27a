// The admin routes that draw a location. A browser bundle imports this file, so it holds types alone.
import type { Values } from '../../../protocol/layouts.ts';

/** Each is `POST /NAME` with `asked` as its JSON body. `GET /map/art?path=` also gives a file of the game's art. */
export interface MapRoutes {
  'map/terrain': { asked: Region; answer: TerrainSamples };
  'map/things': { asked: Region & { readonly components: readonly string[] }; answer: MapThings };
}

/** A rectangle of a location's tiles. The server cuts it down to the map. */
export interface Region {
  readonly location: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A value for each square of `step` tiles, a row at a time from the tile at `x`, `y`. */
export interface Samples {
  readonly x: number;
  readonly y: number;
  readonly step: number;
  readonly columns: number;
  readonly values: readonly number[];
}

export interface TileKind {
  /** From the bottom up: an index into `terrains`, or Tiled's ids. */
  readonly layers: readonly number[];
  readonly isBlocked: boolean;
}

/** Each value is the index in `kinds` of the first tile of its square. */
export interface TerrainSamples extends Samples {
  readonly kinds: readonly TileKind[];
  readonly terrains: readonly string[];
  /** Only a Tiled map has any. */
  readonly tilesets: readonly DrawnTileset[];
}

export type DrawnTileset = { readonly image: string } & Readonly<
  Record<'firstId' | 'tileWidth' | 'tileHeight' | 'columns' | 'margin' | 'spacing', number>
>;

export interface DrawnRecord {
  readonly key: string;
  readonly name: string;
  readonly looks: string;
  readonly traits: Readonly<
    Record<'creature' | 'player' | 'scenery' | 'container' | 'stackable' | 'door', boolean>
  >;
}

export interface DrawnThing {
  readonly id: number;
  /** A key of `records`. */
  readonly record: number;
  readonly name: string;
  readonly amount: number;
  readonly x: number;
  readonly y: number;
  readonly facing: number;
  readonly equipment: readonly { readonly record: number; readonly use: 'held' | 'worn' | 'wielded' }[];
  /** Those of the components asked for that it has. */
  readonly components: Readonly<Record<string, Values>>;
}

export interface MapThings {
  /** It changes with each reload, after which the location and the art may be different. */
  readonly content: string;
  /** It changes when a tile is set. */
  readonly tiles: number;
  readonly records: Readonly<Record<number, DrawnRecord>>;
  /** Players first. Where `density` is given, they are all that is listed. */
  readonly things: readonly DrawnThing[];
  /** Some that would be listed are left out. */
  readonly isCut: boolean;
  /** In place of too many things to list: a number that grows with how many are in each square. */
  readonly density?: Samples;
}
