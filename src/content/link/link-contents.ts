import { defaultLimits } from '../../problems/limits.ts';
import { type Place, quoted } from '../../problems/problems.ts';
import type { Tile } from '../archetype.ts';
import type { LinkedRecord, LinkedRecords, LoadState } from '../load-state.ts';
import { ROOM_TILE, type WrittenPlacement } from '../maps/loaded-map.ts';
import type { LoadedMaps } from '../maps/read-maps.ts';
import type { JarField } from '../parse/jar-fields.ts';
import { keywordsOf, splitTile } from '../parse/values.ts';
import { mapOwner, refIn, resolveRecord } from '../resolve-refs.ts';

/** A placement that still knows where it was written. */
export interface PlacementLink {
  readonly thing: LinkedRecord;
  readonly outOfPlay: boolean;
  readonly tile: Tile;
  readonly at: Place;
}

/** By holder. */
export type PlacementLinks = Map<LinkedRecord, PlacementLink[]>;

/** A link before its tile is checked. One with no tile is given a room's, so that most need no copy. */
interface WrittenLink extends PlacementLink {
  readonly hasTile: boolean;
  readonly field: 'Inventory' | 'Location';
}

/** Joins `Inventory`, `Location` and the objects of maps into one list for each holder. */
export function linkContents(
  state: LoadState,
  linkedRecords: LinkedRecords,
  loadedMaps: LoadedMaps,
): PlacementLinks {
  const writtenLinks = new Map<LinkedRecord, WrittenLink[]>();
  // Templates are linked too, so a low limit on the world is no limit on this.
  const most = Math.max(state.limits.entities, defaultLimits.entities);
  let count = 0;

  for (const [linkedRecord, field, written] of placementsIn(linkedRecords, loadedMaps)) {
    count += written.length;
    if (count > most) {
      const what = `The zones place more things than the limit of ${state.limits.entities} (entities).`;
      state.problems.error({ at: linkedRecord.record.at, what });
      return new Map();
    }
    const from = mapOwner(state, linkedRecord.record);
    for (const { ref, outOfPlay, tile, at } of written) {
      const other = linkedRecords.of(resolveRecord(state, from, { text: ref, at }, field, 'warn'));
      if (!other) continue;
      const holder = field === 'Inventory' ? linkedRecord : other;
      const thing = field === 'Inventory' ? other : linkedRecord;
      if (!canHold(state, holder, thing, at)) continue;
      const writtenLink = {
        thing,
        outOfPlay,
        tile: tile ?? ROOM_TILE,
        hasTile: tile !== undefined,
        at,
        field,
      };
      if (!writtenLinks.get(holder)?.push(writtenLink)) writtenLinks.set(holder, [writtenLink]);
    }
  }
  return new Map([...writtenLinks].map(([holder, all]) => [holder, settle(state, holder, all, loadedMaps)]));
}

/** In the order that contents keep: what holders list, then what names its holder. */
function* placementsIn(
  linkedRecords: LinkedRecords,
  loadedMaps: LoadedMaps,
): Generator<[LinkedRecord, WrittenLink['field'], readonly WrittenPlacement[]]> {
  for (const linkedRecord of linkedRecords.values()) {
    const { fields, key } = linkedRecord.record;
    const loadedMap = linkedRecord.archetype.location && loadedMaps.get(key);
    if (fields.has('INVENTORY') || fields.has('INV'))
      yield [linkedRecord, 'Inventory', readPlacements(fields.get('INVENTORY'), fields.get('INV'))];
    if (loadedMap) yield [linkedRecord, 'Inventory', loadedMap.marks.placements];
  }
  for (const linkedRecord of linkedRecords.values()) {
    const field = linkedRecord.record.fields.get('LOCATION');
    if (field) yield [linkedRecord, 'Location', readPlacements(field)];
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
  { problems }: LoadState,
  { archetype: holder }: LinkedRecord,
  { archetype: thing }: LinkedRecord,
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
function settle(
  { problems }: LoadState,
  holder: LinkedRecord,
  writtenLinks: readonly WrittenLink[],
  loadedMaps: LoadedMaps,
): PlacementLink[] {
  const { key, location } = holder.archetype;
  const loadedMap = loadedMaps.get(key);
  const sideOf = ({ thing, outOfPlay }: WrittenLink, field: string): string =>
    `${thing.record.key} ${outOfPlay} ${field}`;
  const tiled = new Set(
    loadedMap &&
      writtenLinks
        .filter((writtenLink) => writtenLink.hasTile)
        .map((writtenLink) => sideOf(writtenLink, writtenLink.field)),
  );
  const links = new Map<LinkedRecord | string, PlacementLink>();

  for (const writtenLink of writtenLinks) {
    const { thing, at } = writtenLink;
    let tile = ROOM_TILE;
    if (loadedMap && writtenLink.hasTile) {
      const mayBeBlocked = thing.archetype.isNarrative || thing.archetype.isFixture;
      if (!loadedMap.accepts(writtenLink.tile, quoted(refIn(thing.record.key)), at, problems, mayBeBlocked))
        continue;
      tile = writtenLink.tile;
    } else if (loadedMap) {
      if (tiled.has(sideOf(writtenLink, writtenLink.field === 'Inventory' ? 'Location' : 'Inventory')))
        continue;
      tile = location?.starts[0] ?? loadedMap.openTile();
    } else if (writtenLink.hasTile && loadedMaps.has(key)) {
      continue;
    } else if (writtenLink.hasTile) {
      problems.warn({
        at,
        what: `${quoted(refIn(key))} has no Map, so the tile ${writtenLink.tile.x},${writtenLink.tile.y} is ignored.`,
      });
    }
    const link = tile === writtenLink.tile ? writtenLink : { ...writtenLink, tile };
    const identity = identityOf(link);
    if (!links.has(identity)) links.set(identity, link);
  }
  return [...links.values()];
}

/** Most links are in play and on no tile, and are told apart by their thing alone, with no text to build. */
function identityOf({ thing, outOfPlay, tile: { x, y } }: PlacementLink): LinkedRecord | string {
  return outOfPlay || x !== 0 || y !== 0 ? `${thing.record.key} ${outOfPlay} ${x} ${y}` : thing;
}
