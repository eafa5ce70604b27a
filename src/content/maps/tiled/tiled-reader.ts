import { counted } from '../../../problems/counted.ts';
import { type Place, quoted } from '../../../problems/problems.ts';
import type { LoadState } from '../../load-state.ts';
import type { JarField } from '../../parse/jar-fields.ts';
import { LoadedMap } from '../loaded-map.ts';
import { type MapSources, reserveBytes, reserveTiles } from '../map-sources.ts';
import { Projects } from './class-defaults.ts';
import { drawingOf } from './drawing.ts';
import { type Area, areaOf, flatten, type Layer, readTiles, type TileLayer } from './layers.ts';
import { isMark, mark } from './mark-objects.ts';
import { type MapObject, Objects } from './objects.ts';
import { Opacity } from './opacity.ts';
import { readDocument } from './read-document.ts';
import { RecordRefs } from './record-refs.ts';
import { ID_BITS, mapShape, type WrittenMap } from './shapes.ts';
import { Tilesets } from './tilesets.ts';
import type { Point } from './walls/outlines.ts';
import { LayerRole, namesCollision, namesOnlyCollision, WallRules } from './walls/wall-rules.ts';
import { Walls } from './walls/walls.ts';

/** Of an object's corners and properties, which a template can give it by the thousand. */
const BYTES_PER_PART = 64;

/** Reads all of a game's Tiled maps, which share tilesets, projects and classes. */
export class TiledReader {
  readonly #tilesets: Tilesets;
  readonly #projects: Projects;
  readonly #refs: RecordRefs;
  readonly #rules: WallRules[] = [];
  readonly #namesMet = new Set<string>();
  /** By class in lower case: its first object, and how many it has. */
  readonly #unknownClasses = new Map<string, { first: MapObject; count: number }>();

  constructor(
    private readonly sources: MapSources,
    state: LoadState,
  ) {
    this.#tilesets = new Tilesets(sources);
    this.#projects = new Projects(sources);
    this.#refs = new RecordRefs(state);
  }

  /** `asked` is the location's `Map` field. */
  read(file: string, asked: Place, wallsField: JarField | undefined): LoadedMap | undefined {
    const { sources } = this;
    const written = readOrthogonalMap(file, asked, sources);
    if (!written) return undefined;
    const rules = new WallRules(wallsField, this.#namesMet);
    const classes = this.#projects.defaultsFor(file, asked.file);
    const layers = flatten(written.layers, rules, classes);
    const area = areaOf(written, layers);
    const used = written.tilesets.map((use) => this.#tilesets.use(use, file));
    if (!used.every((sheet) => sheet !== undefined)) return undefined;
    if (!reserveTiles(sources, area, 1, { file, line: written.line })) return undefined;
    const sheets = used.sort((a, b) => a.firstId - b.firstId);
    const tileLayers = readTileLayers(layers, area, file, sources);
    if (!tileLayers) return undefined;

    const walls = new Walls({ file, area, tileLayers, sheets, rules, classes, sources });
    const objects = new Objects(sources, this.#tilesets, classes, file, sheets);
    const opacity = new Opacity({ file, area, sheets, classes, sources });
    const marks = this.#sortObjects(layers, walls, opacity, objects, (layer) =>
      toTiles(layer, written, area),
    );
    if (!marks) return undefined;
    walls.addTiles(layers);
    walls.report(asked);
    this.#rules.push(rules);

    const drawn = tileLayers.filter((layer) => layer.visible && !isMarker(layer));
    for (const layer of tileLayers) opacity.addLayer(layer, drawn.includes(layer));
    const loadedMap = new LoadedMap({
      width: area.width,
      height: area.height,
      blocked: walls.blocked,
      opaque: opacity.finish(walls.blocked),
      layers: drawn.map(({ ids }) => ids),
      terrains: [],
      tilesets: sheets.map(({ firstId, drawing }) => ({ firstId, ...drawing })),
      drawing: drawingOf(written, drawn, sheets),
      images: new Map(sheets.flatMap(({ images }) => [...images])),
    });
    // After all that blocks, since a start or an exit keeps only its open tiles.
    for (const object of marks) mark(object, loadedMap, sources, this.#refs);
    return loadedMap;
  }

  /** Reports what only all the maps together can show. */
  finish(): void {
    const { problems } = this.sources;
    for (const rules of this.#rules) rules.reportUnmatched(problems);
    // Once a class, since maps made for another game have thousands of such objects.
    for (const { first, count } of this.#unknownClasses.values()) {
      problems.warn({
        at: first.at,
        what: `No record has the Ref ${quoted(first.kind)}, so that class is ignored (${counted(count, 'object')}).`,
        fix:
          problems.suggest(first.kind, () => this.#refs.all()) ??
          'If it marks walls, name it in the location\'s "Walls:".',
      });
    }
  }

  /** Hands the walls to `walls`, and gives the starts, exits and things. */
  #sortObjects(
    layers: readonly Layer[],
    walls: Walls,
    opacity: Opacity,
    objects: Objects,
    measureFor: (layer: Layer) => (point: Point) => Point,
  ): MapObject[] | undefined {
    const marks: MapObject[] = [];
    for (const layer of layers) {
      const measure = measureFor(layer);
      for (const written of layer.objects) {
        const inPixels = objects.complete(written);
        const { outline, shapes, properties, at } = inPixels;
        const parts = outline.length + shapes.flat().length + properties.size;
        if (!reserveBytes(this.sources, parts * BYTES_PER_PART, at)) return undefined;
        const object = {
          ...inPixels,
          outline: outline.map(measure),
          shapes: shapes.map((each) => each.map(measure)),
        };

        const isMarked =
          layer.role === LayerRole.blocked ? Boolean(properties.get('ref')) : isMark(object, this.#refs);
        const isWall = walls.addObject(object, layer, isMarked);
        const bearsOnSight = !isMarked && opacity.addObject(object, layer);
        if (isMarked) marks.push(object);
        else if (!isWall && !bearsOnSight && object.kind) this.#noteUnknownClass(object);
      }
    }
    return marks;
  }

  #noteUnknownClass(object: MapObject): void {
    const key = object.kind.toLowerCase();
    const tally = this.#unknownClasses.get(key) ?? { first: object, count: 0 };
    tally.count++;
    this.#unknownClasses.set(key, tally);
  }
}

function readOrthogonalMap(file: string, asked: Place, sources: MapSources): WrittenMap | undefined {
  const written = readDocument(sources, file, asked, 'map', mapShape);
  if (!written || written.orientation === 'orthogonal') return written;
  sources.problems.error({
    at: { file, line: written.line },
    what: `This map is ${quoted(written.orientation)}, not a square grid.`,
    fix: 'Only orthogonal maps can be used.',
  });
  return undefined;
}

function readTileLayers(
  layers: readonly Layer[],
  area: Area,
  file: string,
  sources: MapSources,
): TileLayer[] | undefined {
  const tileLayers: TileLayer[] = [];
  for (const layer of layers.filter(({ type }) => type === 'tilelayer')) {
    const ids = readTiles(layer, area, file, sources);
    if (!ids) return undefined;
    tileLayers.push({ ...layer, ids });
  }
  return tileLayers;
}

/** From the pixels of a layer to the tiles of the map. */
function toTiles(layer: Layer, { tilewidth, tileheight }: WrittenMap, area: Area): (point: Point) => Point {
  return ({ x, y }) => ({
    x: (x + layer.offsetx) / tilewidth - area.x,
    y: (y + layer.offsety) / tileheight - area.y,
  });
}

/** "Collision" holds marks for the maker's eyes. "Trees (collision)" is a picture, unless it is all one tile. */
function isMarker({ name, ids }: TileLayer): boolean {
  if (!namesCollision(name)) return false;
  const first = (ids.find(Boolean) ?? 0) & ID_BITS;
  return namesOnlyCollision(name) || ids.every((id) => id === 0 || (id & ID_BITS) === first);
}
