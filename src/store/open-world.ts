import { setTimeout } from 'node:timers/promises';
import { type BuildOptions, type Built, buildWorld } from '../game/build-world.ts';
import { IDS_PER_WORLD, IDS_SKIPPED, type WorldState, worldNumberOf } from '../game/image/world-state.ts';
import type { Report } from '../game/reconcile/report.ts';
import { book } from '../game/reconcile/upgrade.ts';
import { Failure } from '../problems/failure.ts';
import { leaversOf } from './bodies.ts';
import { CurrentContentVersion } from './content-versions.ts';
import { explained } from './errors.ts';
import { HistoryBuffer } from './history/history-buffer.ts';
import { DEFAULT_HISTORY_MS } from './history/world-history.ts';
import { discard } from './image/columns.ts';
import { Rehearsal } from './offline/rehearsal.ts';
import { Rewriter } from './offline/rewriter.ts';
import type { OpenedWorld, PersistenceOptions } from './persistence.ts';
import { mayBeDamaged, repairImage } from './repair/repair-image.ts';
import { SaveBuilder } from './save-builder.ts';
import type { Store, StoredWorld } from './store.ts';
import { StorePersistence } from './store-persistence.ts';
import type { Clock } from './write-queue.ts';

const LEASE_MS = 10_000;
const POLL_MS = 200;

/** A server that has crashed looks alive until its lease runs out. One that is alive renews it. */
async function awaitFreeLease(store: Store, name: string, clock: Clock): Promise<void> {
  const first = await store.statusOf(name);
  for (let status = first; status.liveness === 'running'; status = await store.statusOf(name)) {
    if (status.heardMs !== first.heardMs)
      throw new Failure(
        `The world ${name} is running on another server. Stop that, or choose another name with --world.`,
      );
    await clock.wait(POLL_MS);
  }
}

/** Builds the world as it would start, and tries the offline characters too. It writes nothing. */
async function rehearse(
  stored: StoredWorld,
  rehearsal: Rehearsal,
  options: BuildOptions,
): Promise<{ start: WorldState; built: Built; repairs: string[] }> {
  const { image, number } = stored;
  const { contentVersion } = rehearsal;
  const firstId = image ? image.head.nextId + IDS_SKIPPED : number * IDS_PER_WORLD + 1;
  if (worldNumberOf(firstId + IDS_PER_WORLD / 16) !== number)
    throw new Failure('This world has used up its range of ids.');
  const before =
    stored.edition && stored.edition !== contentVersion.id
      ? await contentVersion.former(stored.edition)
      : undefined;
  const start = { seed: options.seed ?? 0, firstId, image, edition: before };
  const repaired = repairImage(stored, before?.records ?? options.content.archetypes.values());
  const built = buildWorld(start, options);
  for (const [key, units] of repaired.bookings) book(built.bookings, key, units);
  await rehearsal.tryStored();
  built.report.add(rehearsal.report);
  return { start, built, repairs: repaired.lines };
}

/** The stored world as it would start with this content. It writes nothing, and can run beside a server. */
export async function rehearseWorld(store: Store, name: string, options: BuildOptions): Promise<Built> {
  const stored = await store.readWorld(name);
  if (!stored.image) throw new Failure(`The store has no world called ${name}.`);
  const rehearsal = new Rehearsal(store, new CurrentContentVersion(store, options), true);
  const { built } = await rehearse(stored, rehearsal, options);
  built.report.uptake.add(rehearsal.report.uptake);
  return built;
}

/** What starting with this content would do to what is stored. */
export async function previewWorld(store: Store, name: string, options: BuildOptions): Promise<Report> {
  return (await rehearseWorld(store, name, options)).report;
}

async function takeWorld(store: Store, options: PersistenceOptions): Promise<OpenedWorld> {
  const { name, leaseMs = LEASE_MS, now = () => performance.now(), wait = setTimeout } = options;
  const clock: Clock = { now, wait };
  const contentVersion = new CurrentContentVersion(store, options);
  // Again only if another server has changed this world, or taken its number, since it was read.
  for (;;) {
    await awaitFreeLease(store, name, clock);
    const stored = await store.readWorld(name);
    const { image: _image, names, ...found } = stored;
    if (found.liveness === 'running') continue;
    if (mayBeDamaged(stored)) for (const repair of await store.repair()) options.onRepair?.(repair);
    const rehearsal = new Rehearsal(store, contentVersion);
    const { start, built, repairs } = await rehearse(stored, rehearsal, options);
    if (start.image && !options.keepsStart) discard(start.image);
    built.report.refuseLosses();

    const history = new HistoryBuffer(options.historyMs ?? DEFAULT_HISTORY_MS, now);
    const saveBuilder = new SaveBuilder(built, found.sequence, options.onSave, history);
    const save = saveBuilder.whole(contentVersion.id, found.edition, leaversOf(built.loggedOut, names));
    if (!(await store.takeOver(name, found, leaseMs, save))) continue;
    for (const repair of repairs) options.onRepair?.(repair);
    const lease = { world: name, epoch: found.epoch + 1, ms: leaseMs };
    const rewriter = new Rewriter(store, lease, clock, rehearsal, found.edition);
    // So that the `was` lines of this edit are no longer needed once the world has started.
    if (rehearsal.hasFoundRisk) await rewriter.done;
    const persistence = new StorePersistence(store, lease, clock, saveBuilder, contentVersion, rewriter);
    return { persistence, start: options.keepsStart ? start : undefined, ...built.report.changed };
  }
}

/** Joins a stored world to its content, or makes it, and takes its lease. A refusal writes only repairs. */
export function openWorld(store: Store, options: PersistenceOptions): Promise<OpenedWorld> {
  return takeWorld(store, options).catch(explained(`The world ${options.name} cannot be opened`));
}
