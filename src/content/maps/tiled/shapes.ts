// The parts of Tiled's JSON format that a game uses. XML is turned into the same shape first.
import { z } from 'zod';
import { propertyList, withTileList } from './old-json.ts';

const number = z.coerce.number();
const whole = z.coerce.number().int();
const size = whole.min(0).max(0xffff);
const flag = z.union([z.boolean(), z.enum(['0', '1']).transform((digit) => digit === '1')]);

/** By name in lower case, as text. */
const properties = z
  .preprocess(propertyList, z.array(z.object({ name: z.string(), value: z.unknown().optional() })))
  .transform(
    (all) =>
      new Map(
        all.map(({ name, value }) => [
          name.toLowerCase(),
          typeof value === 'object' ? '' : String(value ?? ''),
        ]),
      ),
  )
  .prefault([]);

/** Tiled 1.9 alone writes `class` where the others write `type`. */
const classed = { type: z.string().optional(), class: z.string().optional(), properties };
const line = z.number().default(1);
const points = z.array(z.object({ x: number, y: number }));
const data = z.union([z.string(), z.custom<unknown[]>(Array.isArray)]);

const object = z.object({
  ...classed,
  line,
  name: z.string().optional(),
  template: z.string().optional(),
  gid: whole.min(0).max(0xffffffff).optional(),
  x: number.default(0),
  y: number.default(0),
  width: number.optional(),
  height: number.optional(),
  rotation: number.optional(),
  ellipse: z.boolean().optional(),
  polygon: points.optional(),
  polyline: points.optional(),
});

const chunk = z.object({ line, x: whole, y: whole, width: size, height: size, data });

const layer = z.object({
  line,
  type: z.string(),
  class: z.string().default(''),
  name: z.string().default(''),
  visible: flag.default(true),
  offsetx: number.default(0),
  offsety: number.default(0),
  opacity: number.default(1),
  properties,
  width: whole.optional(),
  height: whole.optional(),
  encoding: z.enum(['csv', 'base64', 'xml']).optional(),
  compression: z.enum(['', 'gzip', 'zlib', 'zstd']).optional(),
  data: data.optional(),
  chunks: z.array(chunk).optional(),
  objects: z.array(object).default([]),
  get layers() {
    return z.array(layer).optional();
  },
});

/** Its `objectgroup` holds the shapes from Tiled's collision editor. */
const tile = z.object({
  ...classed,
  id: whole.min(0),
  image: z.string().optional(),
  x: number.default(0),
  y: number.default(0),
  animation: z.array(z.object({ tileid: whole.min(0), duration: number.min(0) })).default([]),
  width: number.optional(),
  height: number.optional(),
  imagewidth: number.optional(),
  imageheight: number.optional(),
  objectgroup: z.object({ objects: z.array(object).default([]) }).optional(),
});

const tileset = z.object({
  line,
  image: z.string().optional(),
  imagewidth: whole.default(0),
  tilewidth: size.default(0),
  tileheight: size.default(0),
  columns: size.optional(),
  margin: size.default(0),
  spacing: size.default(0),
  tileoffset: z.object({ x: number.default(0), y: number.default(0) }).prefault({}),
  tilerendersize: z.string().default('tile'),
  transparentcolor: z.string().optional(),
  objectalignment: z.string().default('unspecified'),
  tiles: z.array(tile).default([]),
});

export const tilesetShape = z.preprocess(withTileList, tileset);

const tilesetUse = z.preprocess(
  withTileList,
  tileset.extend({ firstgid: whole.min(1).max(0x0fffffff), source: z.string().optional() }),
);

/** A project keeps its classes among its property types. Before Tiled 1.9 they were object types, in a file apart. */
export const classesShape = z.union([
  z
    .object({ propertyTypes: z.array(z.object({ name: z.string(), members: properties })).default([]) })
    .transform(({ propertyTypes }) =>
      propertyTypes.map(({ name, members }) => ({ name, properties: members })),
    ),
  z.array(z.object({ name: z.string(), properties })),
]);

export const templateShape = z.object({ tileset: tilesetUse.optional(), object });

export const mapShape = z.object({
  line,
  orientation: z.string(),
  renderorder: z.string().default('right-down'),
  infinite: flag.default(false),
  width: whole,
  height: whole,
  tilewidth: number.positive(),
  tileheight: number.positive(),
  tilesets: z.array(tilesetUse).default([]),
  layers: z.array(layer),
});

export type WrittenMap = z.output<typeof mapShape>;
export type WrittenLayer = z.output<typeof layer>;
export type WrittenChunk = z.output<typeof chunk>;
export type WrittenObject = z.output<typeof object>;
export type WrittenTileset = z.output<typeof tilesetShape>;
export type WrittenTile = z.output<typeof tile>;
export type TilesetUse = z.output<typeof tilesetUse>;
export type Properties = ReadonlyMap<string, string>;

/** The top four bits of a tile's id say how it is flipped. */
export const ID_BITS = 0x0fffffff;
export const FLIPS_ACROSS = 0x80000000;
export const FLIPS_DOWN = 0x40000000;
