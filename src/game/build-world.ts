import type { Key } from '../content/archetype.ts';
import type { Entity } from '../ecs/columns.ts';
import { beginAct } from '../world/history/acts.ts';
import { allLocations } from '../world/instances/instances.ts';
import type { CoreWorld } from '../world/world.ts';
import { logOut } from './characters/logout.ts';
import type { SavedCharacter } from './characters/saved.ts';
import { createWorld, type WorldOptions } from './create-world.ts';
import { imageOf } from './image/capture.ts';
import { ImageTree } from './image/image-tree.ts';
import { type ContentVersion, contentVersionOf, type Image, type WorldState } from './image/world-state.ts';
import { followChanges } from './notice-changes.ts';
import { populate } from './populate.ts';
import { reportDroppedZones } from './reconcile/dropped-zones.ts';
import { ZoneFollower } from './reconcile/follow-zones.ts';
import type { ConvertedInstances } from './reconcile/instances/converted-instances.ts';
import {
  instancesIn,
  keepOpenCopies,
  restoreInstances,
  resumeIdling,
} from './reconcile/instances/saved-instances.ts';
import { adoptSleeping, upgradeSleeping } from './reconcile/instances/sleeping-instances.ts';
import { type Forcing, Loader } from './reconcile/load-things.ts';
import { matchPlacements } from './reconcile/match-placements.ts';
import { compareRecords } from './reconcile/rebalance/compare-records.ts';
import type { Records } from './reconcile/records.ts';
import { Report } from './reconcile/report.ts';
import { type Bookings, Upgrade } from './reconcile/upgrade.ts';
import { reportCauses } from './reconcile/upgrade-character.ts';
import { mergeVaults } from './reconcile/vaults.ts';
import {
  captureWorldRuntime,
  prepareForRuntime,
  restoreWorldRuntime,
  type WorldRuntime,
} from './runtime/runtime-state.ts';

export type BuildOptions = Omit<WorldOptions, 'firstId' | 'locationIds'> & Forcing;

/** A world that has not ticked yet, and what a store must know of how it came to be. */
export interface Built {
  readonly world: CoreWorld;
  readonly edition: ContentVersion;
  /** See `ImageMetadata.spent`. */
  readonly spent: readonly number[];
  /** Units that changed record, amount or left, and so are not in the world's own ledger. */
  readonly bookings: Bookings;
  /** The characters that the image held, guests apart. */
  readonly loggedOut: readonly SavedCharacter[];
  /** The world must not be used unless `refuseLosses` passes. */
  readonly report: Report;
}

function locationIdsIn(tree: ImageTree, records: Records): Map<Key, number> {
  return new Map(
    tree.locations
      .filter((row) => tree.instanceOf(row) === 0)
      .map((row) => [records.keyFor(tree.keyOf(row)), tree.idOf(row)]),
  );
}

/** The one way for a saved world to meet content. `before` is what it was saved under, if that has changed. */
function reconcile(
  image: Image,
  before: ContentVersion | undefined,
  firstId: number,
  options: BuildOptions,
  live?: { readonly old?: CoreWorld; readonly runtime: WorldRuntime },
): Built & { readonly bodies: readonly Entity[] } {
  const { content, definition } = options;
  const edition = contentVersionOf(content, definition);
  const [tree, report] = [new ImageTree(image), new Report(options.force)];
  const upgrade = new Upgrade(before ?? edition, content, definition);
  upgrade.records.learn(image.legend.retired);

  const world = createWorld({ ...options, firstId, locationIds: locationIdsIn(tree, upgrade.records) });
  world.tick = image.head.tick;
  world.random.state.set(image.head.random);
  world.lastOrder = tree.number('Locate.order', tree.rows[tree.rows.length - 1]);
  if (live) prepareForRuntime(world, live.runtime);

  if (before) {
    report.comparison = compareRecords(before.records, upgrade.records);
    reportDroppedZones(before.records, upgrade.records, report);
    reportCauses(before.records, upgrade.records, report);
    upgrade.vaults.reportCause(report);
  }
  const instances = instancesIn(tree, upgrade.records);
  restoreInstances(world, tree, instances, upgrade.records, report);
  const touched = adoptSleeping(world, image, before && upgrade);
  const matching =
    before &&
    matchPlacements(before.records, upgrade.records, image.legend.spent, [...instances, ...touched]);
  const loader = new Loader(world, tree, upgrade, matching, report, options);
  loader.load(allLocations(world));
  for (const body of loader.players) mergeVaults(world, body);
  if (matching) {
    new ZoneFollower(world, matching, loader, report, live?.old).follow();
    keepOpenCopies(world, instances, upgrade.records);
    upgradeSleeping(world, image, touched, { upgrade, matching, report, forcing: options, loader });
  }
  for (const id of live?.old?.instances.unsaved ?? []) world.instances.unsaved.add(id);
  resumeIdling(world);
  const spent = matching
    ? [...matching.removed].filter((key) => !loader.cleared.has(key))
    : image.legend.spent;
  return { world, edition, spent, bookings: loader.bookings, loggedOut: [], report, bodies: loader.players };
}

/** A world at start-up: new from its zones, or as it was saved. The same state and options give the same world. */
export function buildWorld({ seed, firstId, image, edition }: WorldState, options: BuildOptions): Built {
  if (!image) {
    return {
      world: populate(createWorld({ ...options, seed, firstId })),
      edition: contentVersionOf(options.content, options.definition),
      spent: [],
      bookings: new Map(),
      loggedOut: [],
      report: new Report(),
    };
  }
  const { bodies, ...built } = reconcile(image, edition, firstId, options);
  const { world } = built;
  // What these logouts send home is history, if the world's first save wants it.
  world.history.isOn = true;
  beginAct(world, 'server', 'restart');
  const loggedOut = bodies.flatMap((body) => {
    const name = world.texts.read(world.components.Named.name[body]);
    return logOut(world, world.players.add(body, name)) ?? [];
  });
  beginAct(world, 'server', 'start');
  world.history.isOn = false;
  return { ...built, loggedOut };
}

/** A world in play, from its image and runtime at the end of one tick, under the content that it had then. */
export function resumeWorld(image: Image, runtime: WorldRuntime, options: BuildOptions): Built {
  const built = reconcile(image, undefined, image.head.nextId, options, { runtime });
  // Plugins add far sides as they are told of what was loaded, and only now do those get their former ids.
  followChanges(built.world);
  restoreWorldRuntime(built.world, runtime);
  return built;
}

/** A running world under new content, between two ticks, with its players still in it. The old one is not touched. */
export function rebuildWorld(
  { world: old, edition, spent }: Built,
  options: BuildOptions,
  runtime = captureWorldRuntime(old),
  converted?: ConvertedInstances,
): Built {
  const unconverted = [...old.instances.sleeping.values()].filter(({ id }) => !converted?.has(id));
  const image = { ...imageOf(old, spent), sleeping: unconverted.map(({ packed }) => packed) };
  const built = reconcile(image, edition, converted?.nextId ?? old.entities.nextId, options, {
    old,
    runtime,
  });
  restoreWorldRuntime(built.world, runtime);
  return converted ? { ...built, spent: converted.addTo(built) } : built;
}
