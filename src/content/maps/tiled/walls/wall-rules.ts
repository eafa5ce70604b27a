// What marks a wall in a Tiled map: the engine's own marks, those usual in other games, and a location's `Walls`.
import { type Problems, quoted } from '../../../../problems/problems.ts';
import type { JarField } from '../../../parse/jar-fields.ts';
import { entriesOf, type Word } from '../../../parse/values.ts';
import type { Properties } from '../shapes.ts';

/** A layer, a tile or an object, with the defaults of its class among its properties. */
export interface Classed {
  readonly kind: string;
  readonly properties: Properties;
}

/** In order of strength. A layer has its group's role if that is stronger. */
export const LayerRole = {
  plain: 0,
  /** Called "Walls" or the like, and so perhaps only their picture. */
  scenery: 1,
  /** All on it blocks, but for starts, exits and things. */
  walls: 2,
  /** All on it blocks, whatever its class. */
  blocked: 3,
} as const;
export type LayerRole = (typeof LayerRole)[keyof typeof LayerRole];

const COLLISION_WORD =
  /^(collisions?|collides?|colliders?|colli[ds]able|blocked|blocking|blockers?|impassable|unwalkable)$/;
const WALL_WORD = /^(walls?|obstacles?|solids?|barriers?)$/;
const FILLER_WORD = /^(layer|map|mask|meta|tiles?|objects?|shapes?|box|boxes|areas?)$/;
const DENYING_WORD = /^(no|non|not|without|above|over|behind)$/;
const OPEN_WORD = /^(walkable|passable)$/;
const TRUE = /^(true|1)$/i;
const FALSE = /^(false|0)$/i;

/** "Collision_Layer2" and "isSolid" come to "collision" and "is solid". */
function wordsOf(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  return (spaced.match(/\p{L}+/gu) ?? []).filter((word) => !FILLER_WORD.test(word));
}

/** A wall word counts only as the last, since "Stone walls" are walls and "Wall shadows" are not. */
function roleOfName(name: string): LayerRole {
  const words = wordsOf(name);
  if (words.some((word) => DENYING_WORD.test(word))) return LayerRole.plain;
  if (words.some((word) => COLLISION_WORD.test(word))) return LayerRole.walls;
  return WALL_WORD.test(words.at(-1) ?? '') ? LayerRole.scenery : LayerRole.plain;
}

export function namesCollision(name: string): boolean {
  return roleOfName(name) === LayerRole.walls;
}

export function namesOnlyCollision(name: string): boolean {
  return namesCollision(name) && wordsOf(name).length === 1;
}

/** Undefined unless the property is there, and true or false. */
export function flagOf(properties: Properties, name: string): boolean | undefined {
  const value = properties.get(name) ?? '';
  return TRUE.test(value) || (FALSE.test(value) ? false : undefined);
}

function hasOwnMark(properties: Properties, value: RegExp): boolean {
  return value.test(properties.get('blocked') ?? '') || value.test(properties.get('collides') ?? '');
}

function isUsualProperty([name, value]: readonly [string, string]): boolean {
  const word = name.replace(/^(is|has|ge)[ _-]?/, '');
  if (OPEN_WORD.test(word)) return FALSE.test(value);
  return (COLLISION_WORD.test(word) || WALL_WORD.test(word)) && TRUE.test(value);
}

/** A `z` lifts a tile or a layer off the ground, as the top of a tree is. */
export function isOverhead(properties: Properties): boolean {
  return Number(properties.get('z')) > 0;
}

/** Whether a tile can be walked on though it lies over water or a cliff. */
export function isBridge(properties: Properties): boolean {
  const isWalkable = [...properties].some(([name, value]) => OPEN_WORD.test(name) && TRUE.test(value));
  return (isWalkable || FALSE.test(properties.get('collision') ?? '')) && !isOverhead(properties);
}

function folded(text: string): string {
  return text.trim().toLowerCase();
}

/** The rules for one map. */
export class WallRules {
  /** Whether the map's walls are marked in any way but those that `Walls` lists. */
  readonly takesUsual: boolean;
  readonly expectsWalls: boolean;
  /** The entries of `Walls`, as `name` or `name=value` in lower case. */
  readonly #listed = new Map<string, Word>();

  /** `met` gathers every entry that would have matched something. All maps share it, as they may one `Walls`. */
  constructor(
    field: JarField | undefined,
    private readonly met: Set<string>,
  ) {
    const text = field?.value ?? '';
    const only = /^\s*only\s/i.test(text);
    this.expectsWalls = folded(text) !== 'none';
    this.takesUsual = this.expectsWalls && !only;
    for (const [index, entry] of (this.expectsWalls ? entriesOf(field, /[^,\n]+/g) : []).entries()) {
      const written = entry.text.slice(only && index === 0 ? 'only'.length : 0).trim();
      const key = folded(written.replace(/^"(.*)"$/, '$1').replace(/\s*(?:->|=>|[=→])\s*/, '='));
      if (key) this.#listed.set(key, { text: written, at: entry.at });
    }
  }

  roleOfLayer(name: string, layer: Classed): LayerRole {
    const isListed = [this.#lists(name), this.isListed(layer)].includes(true);
    if (this.saysBlocked(layer) || (this.takesUsual && folded(name) === 'collision'))
      return LayerRole.blocked;
    if (isListed || this.hasUsualMark(layer)) return LayerRole.walls;
    return this.mayInfer(layer) ? roleOfName(name) : LayerRole.plain;
  }

  /** The engine's own mark, which holds for starts, exits and things too. */
  saysBlocked({ properties }: Classed): boolean {
    return this.takesUsual && hasOwnMark(properties, TRUE);
  }

  /** Whether `Walls` names its class or one of its properties. */
  isListed({ kind, properties }: Classed): boolean {
    if (this.#listed.size === 0) return false;
    const keys = [...properties].flatMap(([name, value]) => [
      `${name}=${value.trim()}`,
      ...(FALSE.test(value) ? [] : [name]),
    ]);
    return [kind, ...keys].filter((key) => this.#lists(key)).length > 0;
  }

  hasUsualMark(marked: Classed): boolean {
    const { kind, properties } = marked;
    return (
      this.mayInfer(marked) && (roleOfName(kind) !== LayerRole.plain || [...properties].some(isUsualProperty))
    );
  }

  /** A false `blocked` or `collides` is the maker's word against all that a name or a shape suggests. */
  saysOpen({ properties }: Classed): boolean {
    return hasOwnMark(properties, FALSE);
  }

  mayInfer(marked: Classed): boolean {
    return this.takesUsual && !this.saysOpen(marked);
  }

  get hasUnmatched(): boolean {
    return [...this.#listed.keys()].some((key) => !this.met.has(key));
  }

  /** To be called once every map has been read. */
  reportUnmatched(problems: Problems): void {
    for (const [key, { text, at }] of this.#listed) {
      if (this.met.has(key)) continue;
      const lacksComma = /\s/.test(text)
        ? 'If these are several entries, put commas between them.'
        : undefined;
      problems.warn({
        at,
        what: `Walls names ${quoted(text)}, but no layer, tile or object has that name, class or property.`,
        fix: problems.suggest(key, () => this.met) ?? lacksComma,
      });
    }
  }

  #lists(text: string): boolean {
    if (this.#listed.size === 0 || !text) return false;
    this.met.add(folded(text));
    return this.#listed.has(folded(text));
  }
}
