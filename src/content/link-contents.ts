import { defaultLimits } from '../problems/limits.ts';
import { type Place, quoted } from '../problems/problems.ts';
import type { Tile } from './archetype.ts';
import { ROOM_TILE, type WrittenPlacement } from './ground.ts';
import type { JarField } from './jar-fields.ts';
import { type Draft, type Drafts, type Library, refIn, resolveRecord } from './library.ts';
import type { Grounds } from './read-maps.ts';
import { keywordsOf, splitTile } from './values.ts';

/** A placement that still knows where it was written. */
export interface Link {
  readonly thing: Draft;
  readonly outOfPlay: boolean;
  readonly tile: Tile;
  readonly at: Place;
}

/** By holder. */
export type Links = Map<Draft, Link[]>;

/** Without a tile of its own, it has a room's. So most become links as they are. */
interface Wish extends Link {
  readonly hasTile: boolean;
  readonly field: 'Inventory' | 'Location';
}

/** Joins `Inventory`, `Location` and the objects of maps into one list for each holder. */
export function linkContents(library: Library, drafts: Drafts, grounds: Grounds): Links {
  const wishes = new Map<Draft, Wish[]>();
  // Templates are linked too, so a low limit on the world is no limit on this.
  const most = Math.max(library.limits.entities, defaultLimits.entities);
  let count = 0;

  for (const [draft, field, written] of placementsIn(drafts, grounds)) {
    count += written.length;
    if (count > most) {
      const what = `The zones place more things than the limit of ${library.limits.entities} (entities).`;
      library.problems.error({ at: draft.record.at, what });
      return new Map();
    }
    for (const { ref, outOfPlay, tile, at } of written) {
      const other = drafts.of(resolveRecord(library, draft.record, { text: ref, at }, field, 'warn'));
      if (!other) continue;
      const holder = field === 'Inventory' ? draft : other;
      const thing = field === 'Inventory' ? other : draft;
      if (!canHold(library, holder, thing, at)) continue;
      const wish = { thing, outOfPlay, tile: tile ?? ROOM_TILE, hasTile: tile !== undefined, at, field };
      if (!wishes.get(holder)?.push(wish)) wishes.set(holder, [wish]);
    }
  }
  return new Map([...wishes].map(([holder, all]) => [holder, settle(library, holder, all, grounds)]));
}

/** In the order that contents keep: what holders list, then what names its holder. */
function* placementsIn(
  drafts: Drafts,
  grounds: Grounds,
): Generator<[Draft, Wish['field'], readonly WrittenPlacement[]]> {
  for (const draft of drafts.values()) {
    const { fields, key } = draft.record;
    const ground = draft.archetype.location && grounds.get(key);
    if (fields.has('INVENTORY') || fields.has('INV'))
      yield [draft, 'Inventory', readPlacements(fields.get('INVENTORY'), fields.get('INV'))];
    if (ground) yield [draft, 'Inventory', ground.marks.placements];
  }
  for (const draft of drafts.values()) {
    const field = draft.record.fields.get('LOCATION');
    if (field) yield [draft, 'Location', readPlacements(field)];
  }
}

function readPlacements(...fields: (JarField | undefined)[]): WrittenPlacement[] {
  return keywordsOf(...fields).map(({ text, at }) => {
    const outOfPlay = text.startsWith('!');
    const { ref, tile } = splitTile(outOfPlay ? text.slice(1) : text);
    return { ref, tile, outOfPlay, at };
  });
}

function canHold(
  { problems }: Library,
  { archetype: holder }: Draft,
  { archetype: thing }: Draft,
  at: Place,
): boolean {
  const refuse = (what: string): false => {
    problems.warn({
      at,
      what: `${quoted(refIn(thing.key))} is not placed in ${quoted(refIn(holder.key))}: ${what}.`,
    });
    return false;
  };
  if (thing.location) return refuse('a location cannot be inside anything');
  if (thing.isPlayer) return refuse('it is the record that players are made from');
  if (holder.isStackable) return refuse('a stack holds nothing');

  if (!(holder.location || holder.isContainer || holder.body || holder.isNpc || holder.isPlayer)) {
    const what = `${quoted(refIn(holder.key))} is not a container, so nobody can reach ${quoted(refIn(thing.key))} in it.`;
    problems.warn({ at, what, fix: 'Give it "Inventory:", even an empty one.' });
  }
  return true;
}

/** Gives each thing its tile. A pair that is named both ways counts once. */
function settle({ problems }: Library, holder: Draft, wishes: readonly Wish[], grounds: Grounds): Link[] {
  const { key, location } = holder.archetype;
  const ground = grounds.get(key);
  const sideOf = ({ thing, outOfPlay }: Wish, field: string): string =>
    `${thing.record.key} ${outOfPlay} ${field}`;
  const tiled = new Set(
    ground && wishes.filter((wish) => wish.hasTile).map((wish) => sideOf(wish, wish.field)),
  );
  const links = new Map<Draft | string, Link>();

  for (const wish of wishes) {
    const { thing, at } = wish;
    let tile = ROOM_TILE;
    if (ground && wish.hasTile) {
      const mayBeBlocked = thing.archetype.isNarrative || 'Door' in thing.archetype.components;
      if (!ground.accepts(wish.tile, quoted(refIn(thing.record.key)), at, problems, mayBeBlocked)) continue;
      tile = wish.tile;
    } else if (ground) {
      if (tiled.has(sideOf(wish, wish.field === 'Inventory' ? 'Location' : 'Inventory'))) continue;
      tile = location?.starts[0] ?? ground.openTile();
    } else if (wish.hasTile && grounds.has(key)) {
      continue;
    } else if (wish.hasTile) {
      problems.warn({
        at,
        what: `${quoted(refIn(key))} has no Map, so the tile ${wish.tile.x},${wish.tile.y} is ignored.`,
      });
    }
    const link = tile === wish.tile ? wish : { ...wish, tile };
    const identity = identityOf(link);
    if (!links.has(identity)) links.set(identity, link);
  }
  return [...links.values()];
}

/** Most links are in play and on no tile, and are told apart by their thing alone, with no text to build. */
function identityOf({ thing, outOfPlay, tile: { x, y } }: Link): Draft | string {
  return outOfPlay || x !== 0 || y !== 0 ? `${thing.record.key} ${outOfPlay} ${x} ${y}` : thing;
}
