import { counted } from '../../../../problems/counted.ts';
import type { Complaint, Place } from '../../../../problems/problems.ts';
import type { Area, Layer, TileLayer } from '../layers.ts';
import type { MapObject } from '../objects.ts';
import { runsUnder } from '../runs-under.ts';
import { ID_BITS } from '../shapes.ts';
import { TileEffects, type TileParts } from '../tile-effects.ts';
import { middleOf, type Point } from './outlines.ts';
import { isOverhead, LayerRole, namesCollision } from './wall-rules.ts';

interface Parts extends TileParts {
  readonly file: string;
  readonly area: Area;
  readonly tileLayers: readonly TileLayer[];
}

/** Stands for 1 until every layer above has been seen. */
const BRIDGEABLE = 2;

/** The ways in which a wall can block nothing. */
const IDLE = {
  line: {
    what: 'A line blocks nothing, since a wall takes whole tiles.',
    fix: 'Draw a rectangle or a polygon.',
  },
  object: {
    what: 'This wall blocks nothing, since it covers the centre of no tile.',
    fix: 'Make it larger, or move it.',
  },
  shape: {
    what: 'A tile on this layer blocks nothing, since its collision shape covers neither its centre nor a fifth of it.',
    fix: 'Give the tile a property "blocked", true or false.',
  },
} satisfies Record<string, Complaint>;

/** Works out which tiles of one map are blocked. */
export class Walls {
  readonly blocked: Uint8Array;
  readonly #effects: TileEffects;
  readonly #idle = new Map<Complaint, { at: Place; count: number }>();
  readonly #idleObjects: MapObject[] = [];
  /** Where the maker has painted the collision tile by tile, the shapes that came with a tileset are not wanted. */
  readonly #takesShapes: boolean;

  constructor(private readonly parts: Parts) {
    this.blocked = new Uint8Array(parts.area.width * parts.area.height);
    this.#takesShapes = !parts.tileLayers.some((layer) => isCollisionLayer(layer) && layer.ids.some(Boolean));
    this.#effects = new TileEffects(parts, this.#takesShapes);
  }

  /** `isMark` is for a start, an exit or a thing, which would otherwise wall itself in. It gives whether this is a wall. */
  addObject(object: MapObject, { role }: Layer, isMark: boolean): boolean {
    const { rules } = this.parts;
    const isListed = rules.isListed(object);
    const isOnWallLayer = role !== LayerRole.plain && !rules.saysOpen(object);
    const isWhole =
      role === LayerRole.blocked ||
      rules.saysBlocked(object) ||
      (!isMark && (isListed || isOnWallLayer || rules.hasUsualMark(object)));
    const isShaped = !isMark && this.#takesShapes && rules.mayInfer(object) && object.shapes.length > 0;
    if (!isWhole && !isShaped) return false;

    const outlines = isWhole ? [object.outline] : object.shapes;
    const covering = object.isLine ? [] : outlines.filter((outline) => this.#fill(outline, object.at));
    if (covering.length === 0) this.#idleObjects.push(object);
    return true;
  }

  /** After the objects, since whether a layer of scenery blocks depends on all else that does. */
  addTiles(layers: readonly Layer[]): void {
    const { tileLayers, sheets } = this.parts;
    const { blocked } = this;
    const hasTileMarks = sheets.some(({ tiles }) => tiles.size > 0);
    for (const layer of tileLayers) {
      if (hasTileMarks) this.#blockMarkedTiles(layer);
      if (layer.role >= LayerRole.walls) this.#blockLayer(layer);
    }
    for (let index = 0; hasTileMarks && index < blocked.length; index++) blocked[index] &&= 1;
    if (!this.#takesShapes || layers.some((layer) => isCollisionLayer(layer) && layer.objects.length > 0))
      return;
    const scenery = tileLayers.filter((layer) => layer.role === LayerRole.scenery && this.#isUnsorted(layer));
    for (const layer of scenery) this.#blockLayer(layer);
  }

  /** Each kind of wall that blocks nothing is reported once a map. One that lies on a blocked tile does no harm. */
  report(asked: Place): void {
    const { rules, sources, area } = this.parts;
    for (const { outline, isLine, at } of this.#idleObjects) {
      const { x, y } = middleOf(outline);
      const isCovered = !isLine && x >= 0 && x < area.width && this.blocked[y * area.width + x] === 1;
      if (!isCovered) this.#noteIdle(isLine ? IDLE.line : IDLE.object, at);
    }
    if (this.#effects.hasSmallShapes) this.#noteSmallShapes();
    for (const [{ what, fix }, { at, count }] of this.#idle) {
      const more = count > 1 ? ` This map has ${counted(count - 1, 'other')} like it.` : '';
      sources.problems.warn({ at, what: what + more, fix });
    }

    if (rules.hasUnmatched) this.#effects.showUnusedTiles();
    if (!rules.expectsWalls || this.blocked.includes(1)) return;
    sources.problems.warn({
      at: asked,
      what: 'Nothing on this map is marked as a wall, so all of it can be walked on.',
      fix: 'Name the layer, class or property that marks them in "Walls:", or write "Walls: none".',
    });
  }

  #fill(outline: readonly Point[], at: Place): boolean {
    const { area, sources } = this.parts;
    let coversAny = false;
    for (const { x, y, end } of runsUnder(outline, at, area, sources, 1 / 8)) {
      this.blocked.fill(1, y * area.width + x, y * area.width + end);
      coversAny = true;
    }
    return coversAny;
  }

  #blockLayer({ ids }: TileLayer): void {
    for (let index = 0; index < ids.length; index++) if (ids[index] & ID_BITS) this.blocked[index] = 1;
  }

  #blockMarkedTiles({ ids, line, visible, properties }: TileLayer): void {
    const { blocked } = this;
    const at = { file: this.parts.file, line };
    const mayBridge = visible && !isOverhead(properties);
    for (let index = 0; index < ids.length; index++) {
      if (ids[index] === 0) continue;
      const effect = this.#effects.of(ids[index], at);
      if (effect === 'blocks') blocked[index] = 1;
      else if (effect === 'blocksUnlessBridged') blocked[index] ||= BRIDGEABLE;
      else if (effect === 'bridges' && mayBridge && blocked[index] === BRIDGEABLE) blocked[index] = 0;
    }
  }

  /** If some of a layer's tiles block already, the maker has chosen which. One with no gap is a background. */
  #isUnsorted({ ids }: TileLayer): boolean {
    return ids.includes(0) && !ids.some((id, index) => id !== 0 && this.blocked[index] === 1);
  }

  #noteSmallShapes(): void {
    for (const { ids, line } of this.parts.tileLayers) {
      const at = { file: this.parts.file, line };
      for (let index = 0; index < ids.length; index++) {
        const isIdle = this.blocked[index] === 0 && this.#effects.of(ids[index], at) === 'tooSmall';
        if (isIdle) this.#noteIdle(IDLE.shape, at);
      }
    }
  }

  #noteIdle(complaint: Complaint, at: Place): void {
    const tally = this.#idle.get(complaint) ?? { at, count: 0 };
    tally.count++;
    this.#idle.set(complaint, tally);
  }
}

function isCollisionLayer({ role, name }: Layer): boolean {
  return role >= LayerRole.walls && namesCollision(name);
}
