import type { Archetype, Key, Placement } from '../../content/archetype.ts';
import { zoneOf } from '../../world/archetypes.ts';
import { locationKey, placementKey } from '../../world/containment/assemble.ts';
import type { InstanceOutline } from './instances/saved-instances.ts';
import type { Records } from './records.ts';

/** How the placements of the zones as they were become those of the zones as they are, by placement key. */
export interface Matching {
  /** For each one that has moved or been renamed, the key that it had. */
  readonly formerKeys: ReadonlyMap<number, number>;
  /** Those former keys. */
  readonly moved: ReadonlySet<number>;
  readonly added: ReadonlySet<number>;
  readonly removed: ReadonlySet<number>;
}

interface Site {
  readonly key: number;
  readonly holder: number;
  readonly placement: Placement;
}

/** The shared world, or one instance: the locations whose placements may have changed, as they were and are. */
interface Scope {
  readonly instanceId: number;
  readonly oldLocations: readonly Archetype[];
  readonly newLocations: readonly Archetype[];
}

interface MatchingSoFar {
  readonly formerKeys: Map<number, number>;
  readonly added: Set<number>;
  readonly removed: Set<number>;
}

/** Visits each placement before those inside it. */
function walk(
  locations: readonly Archetype[],
  instanceId: number,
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
  for (const location of locations) enter(locationKey(location.key, instanceId), location);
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

/** Placements are paired only within a scope, so nothing moves from one copy of a zone to another. */
function matchScope(
  { instanceId, oldLocations, newLocations }: Scope,
  records: Records,
  matching: MatchingSoFar,
): void {
  const { removed } = matching;
  const walkOld = (visit: (site: Site) => void): void =>
    walk(oldLocations, instanceId, (key) => records.asSaved(key), visit);

  const [fresh, lost]: Site[][] = [[], []];
  walkOld(({ key }) => removed.add(key));
  walk(
    newLocations,
    instanceId,
    (key) => records.content.archetypes.get(key),
    (site) => removed.delete(site.key) || fresh.push(site),
  );
  walkOld((site) => removed.has(site.key) && lost.push(site));

  const formerKeys = new Map(
    oldLocations
      .filter(({ key }) => records.keyFor(key) !== key)
      .map(({ key }) => [locationKey(records.keyFor(key), instanceId), locationKey(key, instanceId)]),
  );
  pairUp(fresh, lost, records, formerKeys);
  for (const [key, former] of formerKeys) {
    matching.formerKeys.set(key, former);
    removed.delete(former);
  }
  for (const { key } of fresh) if (!formerKeys.has(key)) matching.added.add(key);
}

function instanceScopes(
  records: Records,
  isUnchanged: (key: Key) => boolean,
): (instance: InstanceOutline) => Scope {
  const changedByZone = new Map<string | undefined, Archetype[]>();
  for (const record of records.content.archetypes.values())
    if (record.location && !isUnchanged(record.key)) addTo(changedByZone, zoneOf(record.key), record);
  return ({ id, zone, keys }) => ({
    instanceId: id,
    oldLocations: keys.filter((key) => !isUnchanged(key)).flatMap((key) => records.asSaved(key) ?? []),
    newLocations: changedByZone.get(zone) ?? [],
  });
}

/** `spent` are placements that were dropped earlier. One that comes back is not new. */
export function matchPlacements(
  before: readonly Archetype[],
  records: Records,
  spent: readonly number[],
  instances: readonly InstanceOutline[] = [],
): Matching {
  const { archetypes } = records.content;
  const isUnchanged = unchangedTrees(records);
  const places = [...archetypes.values()].filter(({ location }) => location);
  const isShared = (record?: Archetype): boolean => !!record?.location && !record.location.instancing;
  const isChangedShared = (record: Archetype): boolean =>
    isShared(record) &&
    !(
      isUnchanged(record.key) &&
      isShared(records.asSaved(record.key)) &&
      isShared(archetypes.get(record.key))
    );

  const matching: MatchingSoFar = { formerKeys: new Map(), added: new Set(), removed: new Set(spent) };
  const [oldLocations, newLocations] = [before.filter(isChangedShared), places.filter(isChangedShared)];
  matchScope({ instanceId: 0, oldLocations, newLocations }, records, matching);

  const scopeOf = instanceScopes(records, isUnchanged);
  for (const instance of instances) matchScope(scopeOf(instance), records, matching);
  return { ...matching, moved: new Set(matching.formerKeys.values()) };
}

/** One instance's removed placements. It starts as the world's spent ones, without copying them. */
class RemovedFromInstance extends Set<number> {
  readonly returned = new Set<number>();

  constructor(private readonly spent: ReadonlySet<number>) {
    super();
  }

  override has(key: number): boolean {
    return super.has(key) || (this.spent.has(key) && !this.returned.has(key));
  }

  override delete(key: number): boolean {
    const had = this.has(key);
    super.delete(key);
    if (this.spent.has(key)) this.returned.add(key);
    return had;
  }
}

interface InstanceMatching {
  readonly matching: Matching;
  /** `cleared` are the placements whose things the edit took out of the instance. */
  spentChanges(cleared: ReadonlySet<number>): { spent: number[]; unspent: number[] };
}

/** `matchPlacements` for one instance at a time, at a cost that does not grow with the world. */
export function instanceMatcher(
  records: Records,
  spentKeys: readonly number[],
): (instance: InstanceOutline) => InstanceMatching {
  const [scopeOf, spent] = [instanceScopes(records, unchangedTrees(records)), new Set(spentKeys)];
  return (instance) => {
    const removed = new RemovedFromInstance(spent);
    const matching: MatchingSoFar = { formerKeys: new Map(), added: new Set(), removed };
    matchScope(scopeOf(instance), records, matching);
    return {
      matching: { ...matching, moved: new Set(matching.formerKeys.values()) },
      spentChanges: (cleared) => ({
        spent: [...removed].filter((key) => !cleared.has(key)),
        unspent: [...removed.returned, ...cleared].filter((key) => spent.has(key)),
      }),
    };
  };
}
