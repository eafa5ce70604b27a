import type { Archetype, Key, Placement } from '../../content/archetype.ts';
import { placementKey } from '../../world/containment/assemble.ts';
import type { Records } from './records.ts';

/** How the placements of the zones as they were become those of the zones as they are, by placement key. */
export interface Matching {
  /** For each one that has moved or been renamed, the key that it had. */
  readonly formerKeys: ReadonlyMap<number, number>;
  readonly added: ReadonlySet<number>;
  readonly removed: ReadonlySet<number>;
}

interface Site {
  readonly key: number;
  readonly holder: number;
  readonly placement: Placement;
}

export function locationKey(key: Key): number {
  return placementKey(0, { key, x: 0, y: 0 });
}

/** Visits each placement before those inside it. */
function walk(
  locations: readonly Archetype[],
  recordOf: (key: Key) => Archetype | undefined,
  visit: (site: Site) => void,
): void {
  const enter = (holder: number, record: Archetype | undefined): void => {
    for (const placement of record?.contents ?? []) {
      const key = placementKey(holder, placement);
      visit({ key, holder, placement });
      enter(key, recordOf(placement.key));
    }
  };
  for (const location of locations) enter(locationKey(location.key), location);
}

function addTo<Name, Item>(groups: Map<Name, Item[]>, name: Name, item: Item): void {
  if (!groups.get(name)?.push(item)) groups.set(name, [item]);
}

/** Ways to be alike, the closest first: on the same tile of the same holder, in the same holder, or anywhere. */
function likenesses(record: Key, holder: number, { x, y }: Placement): string[] {
  return [`${record} ${holder} ${x} ${y}`, `${record} ${holder}`, record];
}

/** Pairs each new site with a lost one of the same record, so that what has only moved is not placed again. */
function pairUp(
  fresh: readonly Site[],
  lost: readonly Site[],
  records: Records,
  formerKeys: Map<number, number>,
): void {
  const candidates = new Map<string, number[]>();
  for (const { key, holder, placement } of lost.toReversed()) {
    for (const likeness of likenesses(records.keyFor(placement.key), holder, placement))
      addTo(candidates, likeness, key);
  }
  const inside = new Map<number, Site[]>();
  for (const site of fresh) addTo(inside, site.holder, site);
  const taken = new Set<number>();

  const pair = (sites: readonly Site[], loosest: number): void => {
    for (let closeness = 0; closeness <= loosest; closeness++) {
      for (const { key, holder, placement } of sites) {
        if (formerKeys.has(key)) continue;
        const likeness = likenesses(placement.key, formerKeys.get(holder) ?? holder, placement)[closeness];
        const keys = candidates.get(likeness) ?? [];
        while (keys.length > 0 && taken.has(keys[keys.length - 1])) keys.pop();
        const former = keys.pop();
        if (former === undefined) continue;
        taken.add(former);
        formerKeys.set(key, former);
        // A holder's own contents go with it, before anything else can claim them.
        pair(inside.get(key) ?? [], 1);
      }
    }
  };
  pair(fresh, 2);
}

/** Tells whether a record places just what it did, at every depth. Most of a large world does, and need not be walked. */
function unchangedTrees(records: Records): (key: Key) => boolean {
  const known = new Map<Key, boolean>();
  const isAlike = (was: Placement, now: Placement): boolean =>
    was.key === now.key &&
    was.x === now.x &&
    was.y === now.y &&
    was.outOfPlay === now.outOfPlay &&
    isUnchanged(now.key);
  const isUnchanged = (key: Key): boolean => {
    if (!known.has(key)) {
      const [was, now] = [records.asSaved(key), records.content.archetypes.get(key)];
      const isComparable =
        was && now && !was.location === !now.location && was.contents.length === now.contents.length;
      known.set(
        key,
        !!isComparable && was.contents.every((each, index) => isAlike(each, now.contents[index])),
      );
    }
    return known.get(key) === true;
  };
  return isUnchanged;
}

/** `spent` are placements that were dropped earlier. One that comes back is not new. */
export function matchPlacements(
  before: readonly Archetype[],
  records: Records,
  spent: readonly number[],
): Matching {
  const { archetypes } = records.content;
  const isUnchanged = unchangedTrees(records);
  const isChangedPlace = ({ key, location }: Archetype): boolean =>
    location !== undefined && !isUnchanged(key);
  const [oldLocations, newLocations] = [
    before.filter(isChangedPlace),
    [...archetypes.values()].filter(isChangedPlace),
  ];
  const walkOld = (visit: (site: Site) => void): void =>
    walk(oldLocations, (key) => records.asSaved(key), visit);

  const unmatched = new Set(spent);
  const [fresh, lost]: Site[][] = [[], []];
  walkOld(({ key }) => unmatched.add(key));
  walk(
    newLocations,
    (key) => archetypes.get(key),
    (site) => unmatched.delete(site.key) || fresh.push(site),
  );
  walkOld((site) => unmatched.has(site.key) && lost.push(site));

  const formerKeys = new Map(
    oldLocations
      .filter(({ key }) => records.keyFor(key) !== key)
      .map(({ key }) => [locationKey(records.keyFor(key)), locationKey(key)]),
  );
  pairUp(fresh, lost, records, formerKeys);
  for (const former of formerKeys.values()) unmatched.delete(former);
  const added = new Set(fresh.filter(({ key }) => !formerKeys.has(key)).map(({ key }) => key));
  return { formerKeys, added, removed: unmatched };
}
