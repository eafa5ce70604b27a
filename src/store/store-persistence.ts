import { type BuildOptions, rebuildWorld } from '../game/build-world.ts';
import type { SavedCharacter } from '../game/characters/saved.ts';
import type { Departure } from '../game/inputs.ts';
import type { ConvertedInstances } from '../game/reconcile/instances/converted-instances.ts';
import { foldName } from '../protocol/names.ts';
import type { InputOutcome, Parcel } from '../world/parcels.ts';
import type { CoreWorld } from '../world/world.ts';
import { bodyOf } from './bodies.ts';
import { Claims } from './claims.ts';
import { CurrentContentVersion } from './content-versions.ts';
import { explained } from './errors.ts';
import { WorldHistory } from './history/world-history.ts';
import { convertInstances } from './offline/convert-instances.ts';
import { Rehearsal } from './offline/rehearsal.ts';
import { Rewriter } from './offline/rewriter.ts';
import { Mailbox } from './parcels/mailbox.ts';
import type {
  Claim,
  ClaimRefusal,
  ReloadControl,
  Reloaded,
  Rewritten,
  WorldListing,
  WorldPersistence,
} from './persistence.ts';
import { SaveBuilder } from './save-builder.ts';
import type { Lease, Leaver, Store } from './store.ts';
import { type Clock, WriteQueue } from './write-queue.ts';

/** How often a key that another world is running is asked for again. */
const KEY_POLL_MS = 100;

export class StorePersistence implements WorldPersistence {
  readonly mailbox: Mailbox;
  readonly history: WorldHistory;
  private readonly queue: WriteQueue;
  private readonly claims: Claims;
  private readonly leavers = new Map<string, Leaver>();
  private readonly claimsUnderWay = new Set<Promise<unknown>>();
  /** While a reload is rehearsed: what has left the world since it began, and has not been tried yet. */
  private untried: { readonly leavers: Leaver[]; readonly parcels: Parcel[] } | undefined;
  private reloading: Promise<unknown> | undefined;
  /** The part of a reload during which nothing ticks and nobody is claimed. */
  private swapping: Promise<unknown> | undefined;
  private lastBeatMs: number;
  /** When the store was last found again after being out of reach. */
  private regainedMs = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly store: Store,
    private readonly lease: Lease & { readonly ms: number },
    private readonly clock: Clock,
    private saveBuilder: SaveBuilder,
    public contentVersion: CurrentContentVersion,
    private rewriter: Rewriter,
  ) {
    this.queue = new WriteQueue(clock);
    this.claims = new Claims(store, lease, this.queue, this);
    this.mailbox = new Mailbox(store, lease.world, this, clock.now);
    this.history = new WorldHistory(store, saveBuilder.history, clock);
    this.lastBeatMs = clock.now();
  }

  get world(): CoreWorld {
    return this.saveBuilder.built.world;
  }

  get lagMs(): number {
    return this.queue.lagMs;
  }

  get trouble(): Error | undefined {
    return this.queue.trouble;
  }

  get rewritten(): Promise<Rewritten> {
    return this.rewriter.done;
  }

  /** When the store has been away, every lease has run out. The other worlds get a whole one to come back in. */
  get mayFence(): boolean {
    return !this.hasMissedBeats && this.clock.now() - this.regainedMs > this.lease.ms;
  }

  private get hasMissedBeats(): boolean {
    return this.clock.now() - this.lastBeatMs > this.lease.ms / 2;
  }

  isPlaying(name: string): boolean {
    return this.world.players.named(name) !== undefined;
  }

  noteDepartures(departures: readonly Departure[]): void {
    this.saveBuilder.history.collect(this.world);
    for (const departure of departures) {
      const name = foldName(departure.name);
      if (departure.reason === 'world-full') {
        void this.claims.release(name);
      } else if (departure.character) {
        this.claims.depart(name);
        const leaver = { name, body: bodyOf(departure.character), awayMs: departure.character.awayMs };
        this.leavers.set(name, leaver);
        this.untried?.leavers.push(leaver);
      }
    }
  }

  async save(): Promise<void> {
    const save = this.saveBuilder.changes([...this.leavers.values()]);
    this.leavers.clear();
    for (const { name } of save.arrivals) this.claims.forget(name);
    for (const parcel of save.sent) this.untried?.parcels.push(parcel);
    this.mailbox.noteTaken(save.taken, false);
    const { collected } = this.saveBuilder.history;
    await this.queue.add(() => {
      if (save.history) save.history.sentMs = this.clock.now();
      return this.store.save(this.lease, save);
    });
    this.history.saved = collected;
    this.mailbox.noteTaken(save.taken, true);
    for (const { name } of save.leavers) this.claims.settle(name);
  }

  async claim(name: string): Promise<Claim | ClaimRefusal> {
    while (this.swapping) await this.swapping;
    const answer = this.claims.claim(foldName(name));
    this.claimsUnderWay.add(answer);
    return answer.finally(() => this.claimsUnderWay.delete(answer));
  }

  readCharacter(name: string): Promise<SavedCharacter | undefined> {
    return this.store.readCharacter(foldName(name));
  }

  async claimKey(key: string, signal: AbortSignal): Promise<InputOutcome | undefined> {
    for (;;) {
      const answer = await this.claims.inTurn(() => this.store.claimKey(this.lease, key));
      if (answer.kind !== 'held') return answer.kind === 'used' ? answer.outcome : undefined;
      if (this.claims.isAbandoned(answer)) await this.store.fence(answer.world);
      else await this.clock.wait(KEY_POLL_MS);
      signal.throwIfAborted();
    }
  }

  async releaseKey(key: string): Promise<void> {
    // This fails only if the world is fenced, which frees every key.
    await this.queue.add(() => this.store.releaseKey(this.lease, key)).catch(() => {});
  }

  async heartbeat(url: string): Promise<WorldListing[]> {
    const worlds = await this.store.heartbeat(this.lease, url, this.world.players.count);
    if (this.hasMissedBeats) this.regainedMs = this.clock.now();
    this.lastBeatMs = this.clock.now();
    this.history.pruneIfDue();
    return worlds;
  }

  async reload(options: BuildOptions, control: ReloadControl = {}): Promise<Reloaded> {
    while (this.reloading) await this.reloading;
    const changes = this.rehearseThenSwap(options, control).finally(() => {
      this.reloading = undefined;
      this.swapping = undefined;
      this.untried = undefined;
    });
    this.reloading = changes.catch(() => {});
    return changes.catch(explained('The store cannot be read, so nothing was reloaded'));
  }

  async close(): Promise<void> {
    this.history.close();
    await this.rewriter.stop();
    // It fails only if the world is fenced, and then there is no lease to give up.
    await this.queue.add(() => this.store.giveUp(this.lease)).catch(() => {});
  }

  private async rehearseThenSwap(
    options: BuildOptions,
    { holdTicks, signal }: ReloadControl,
  ): Promise<Reloaded> {
    const rehearsal = new Rehearsal(this.store, new CurrentContentVersion(this.store, options));
    if (!this.rewriter.canGiveWayTo(rehearsal.contentVersion.id)) await this.rewriter.settled(signal);
    await this.rewriter.stop();
    signal?.throwIfAborted();
    try {
      // A character that leaves is either on disk before the search begins, or in `untried`.
      this.untried = { leavers: [], parcels: [] };
      await this.save();
      await rehearsal.tryStored(signal);
      const converted = await convertInstances(() => this.saveBuilder.built, options, signal);
      await this.tryLeavers(rehearsal);
      signal?.throwIfAborted();
      holdTicks?.();
      this.swapping = this.reloading;
      return await this.swap(options, rehearsal, converted);
    } catch (error) {
      this.rewriter = this.rewriter.resumed();
      throw error;
    }
  }

  private async tryLeavers(rehearsal: Rehearsal): Promise<void> {
    for (const leaver of this.untried?.leavers.splice(0) ?? [])
      await rehearsal.tryOne({ ...leaver, edition: this.contentVersion.id, revision: 0 });
    for (const parcel of this.untried?.parcels.splice(0) ?? [])
      await rehearsal.tryParcel(parcel, this.contentVersion.id);
  }

  private async swap(
    options: BuildOptions,
    rehearsal: Rehearsal,
    instances?: ConvertedInstances,
  ): Promise<Reloaded> {
    await Promise.allSettled(this.claimsUnderWay);
    await this.save();
    await this.tryLeavers(rehearsal);
    const converted = instances?.dropOutdated(this.world) ? instances : undefined;
    const built = rebuildWorld(this.saveBuilder.built, options, undefined, converted);
    built.report.add(rehearsal.report);
    built.report.refuseLosses();

    const [contentVersion, replacedId] = [rehearsal.contentVersion, this.contentVersion.id];
    const { lastSequence, onSave, history } = this.saveBuilder;
    const saveBuilder = new SaveBuilder(built, lastSequence, onSave, history);
    const save = saveBuilder.whole(contentVersion.id, replacedId, []);
    this.saveBuilder = saveBuilder;
    this.contentVersion = contentVersion;
    await this.queue.add(() => this.store.save(this.lease, save));
    await this.queue.add(() => this.claims.refresh());
    this.rewriter = new Rewriter(this.store, this.lease, this.clock, rehearsal, replacedId);
    return { ...built.report.changed, conversions: converted?.plan };
  }
}
