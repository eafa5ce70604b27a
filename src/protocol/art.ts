// What a server gives out over HTTP, as JSON, for clients that draw. docs/art.md describes it.

/** Has a `Sprite` for each name, in lower case. */
export const SPRITES_PATH = '/art/sprites.json';

/** Where the `MapDrawing` of a location with a Tiled map is. */
export const drawingPathOf = (placeKey: string): string => `/art/maps/${encodeURIComponent(placeKey)}.json`;

export const facings = ['north', 'east', 'south', 'west'] as const;

export type Facing = (typeof facings)[number];

/** One of a game's own images: a row for each facing, and a column for each frame. */
export interface Sprite {
  /** A path on the server. */
  readonly image: string;
  /** Of one frame, in pixels. */
  readonly width: number;
  readonly height: number;
  /** How many of its pixels span a tile. */
  readonly tileSize: number;
  /** Empty for an image of one row that never turns. */
  readonly facings: readonly Facing[];
  /** The columns that play in turn while it stands, and while it walks. */
  readonly idle: readonly number[];
  readonly walk: readonly number[];
  readonly frameMs: number;
  /** It lies on the ground, beneath whoever stands there. */
  readonly flat: boolean;
  /** For terrain: the terrain that shows through it. */
  readonly under?: string;
}

/** Beneath all things, sorted among them by row, or over them. */
export type Level = 'below' | 'sorted' | 'above';

export interface LayerDrawing {
  readonly level: Level;
  readonly opacity: number;
  /** In the map's pixels, as all sizes and offsets are. */
  readonly offsetX: number;
  readonly offsetY: number;
}

export interface TileDrawing {
  readonly animation?: readonly { readonly tile: number; readonly ms: number }[];
  /** It is over all things, whatever its layer. */
  readonly above?: boolean;
  /** In a collection of images: its own, and the part that is drawn if that is not all of it. */
  readonly image?: string;
  readonly part?: readonly [x: number, y: number, width: number, height: number];
}

export interface TilesetDrawing {
  readonly firstId: number;
  readonly image?: string;
  readonly tileWidth: number;
  readonly tileHeight: number;
  readonly columns: number;
  readonly margin: number;
  readonly spacing: number;
  readonly offsetX: number;
  readonly offsetY: number;
  /** Its tiles are stretched to one square of the grid. */
  readonly fitsGrid: boolean;
  /** `#rrggbb`, which is not drawn. */
  readonly transparent?: string;
  /** By id within the tileset. Most tiles have no entry. */
  readonly tiles: Readonly<Record<number, TileDrawing>>;
}

/** How to draw the ids in a Tiled map's chunks. */
export interface MapDrawing {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Tiles that overlap are drawn in this order, as in `right-down`. */
  readonly renderOrder: string;
  /** One for each layer of the chunks. */
  readonly layers: readonly LayerDrawing[];
  readonly tilesets: readonly TilesetDrawing[];
}
