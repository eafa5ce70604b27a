import { defaultLimits } from '../problems/limits.ts';
import { type Place, quoted } from '../problems/problems.ts';
import type { Tile } from './archetype.ts';
import { ROOM_TILE, type WrittenPlacement } from './ground.ts';
import { type Draft, type Drafts, type Library, refIn, resolve } from './library.ts';
import type { Grounds } from './read-maps.ts';
import type { JarField } from './record-jar.ts';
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

interface Wish extends Omit<Link, 'tile'> {
  readonly tile?: Tile;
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
      const other = drafts.get(resolve(library, draft.record, { text: ref, at }, field, 'warn') ?? '');
      if (!other) continue;
      const [holder, thing] = field === 'Inventory' ? [draft, other] : [other, draft];
      if (!canHold(library, holder, thing, at)) continue;
      if (!wishes.has(holder)) wishes.set(holder, []);
      wishes.get(holder)?.push({ thing, outOfPlay, tile, at, field });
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
    const ground = grounds.get(key);
    const listed = readPlacements(fields.get('INVENTORY'), fields.get('INV'));
    if (listed.length > 0) yield [draft, 'Inventory', listed];
    if (ground) yield [draft, 'Inventory', ground.marks.placements];
  }
  for (const draft of drafts.values())
    yield [draft, 'Location', readPlacements(draft.record.fields.get('LOCATION'))];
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
  const tiled = new Set(ground && wishes.filter((wish) => wish.tile).map((wish) => sideOf(wish, wish.field)));
  const links = new Map<string, Link>();

  for (const wish of wishes) {
    const { thing, outOfPlay, at } = wish;
    let tile = ROOM_TILE;
    if (ground && wish.tile) {
      const mayBeBlocked = thing.archetype.isNarrative || 'Door' in thing.archetype.components;
      if (!ground.accepts(wish.tile, quoted(refIn(thing.record.key)), at, problems, mayBeBlocked)) continue;
      tile = wish.tile;
    } else if (ground) {
      if (tiled.has(sideOf(wish, wish.field === 'Inventory' ? 'Location' : 'Inventory'))) continue;
      tile = location?.starts[0] ?? ground.openTile();
    } else if (wish.tile && grounds.has(key)) {
      continue;
    } else if (wish.tile) {
      problems.warn({
        at,
        what: `${quoted(refIn(key))} has no Map, so the tile ${wish.tile.x},${wish.tile.y} is ignored.`,
      });
    }
    const identity = `${thing.record.key} ${outOfPlay} ${tile.x} ${tile.y}`;
    if (!links.has(identity)) links.set(identity, { thing, outOfPlay, tile, at });
  }
  return [...links.values()];
}
