// Converting thousands of sleeping instances takes seconds, so a reload does it beforehand, while the old world ticks.
// Each is converted alone in a scratch world, so its result depends only on it, the edit and the `ConversionPlan`.
import { Random } from '../../../ecs/random.ts';
import { destroy } from '../../../world/containment/create.ts';
import { childrenOf } from '../../../world/containment/tree.ts';
import type { SleepingInstance } from '../../../world/instances/instances.ts';
import type { CoreWorld } from '../../../world/world.ts';
import { createWorld, type WorldOptions } from '../../create-world.ts';
import { type ContentVersion, IDS_SKIPPED } from '../../image/world-state.ts';
import { headerOf, type PackedHeader } from '../../instances/packed.ts';
import type { Forcing } from '../load-things.ts';
import { instanceMatcher } from '../match-placements.ts';
import { type Comparison, compareRecords } from '../rebalance/compare-records.ts';
import { Report } from '../report.ts';
import { type Bookings, book, Upgrade } from '../upgrade.ts';
import { followEdit, type SavedWith, sparedBy, touchedBy } from './sleeping-instances.ts';

/** The scratch world reserves room for this many things, beside its locations. */
const SCRATCH_ENTITIES = 2 ** 17;
/** A larger instance is converted at the swap, where there is more room. */
const LARGEST_INSTANCE = SCRATCH_ENTITIES / 4;

/** All that a replay needs to convert them in the same way. */
export interface ConversionPlan {
  /** The tick that new timers start from. */
  readonly tick: number;
  /** New things take ids from here up to `nextId`, well ahead of those that the running world gives out. */
  readonly firstId: number;
  readonly nextId: number;
  /** Each instance's id, and the first id that its new things took. */
  readonly instances: readonly (readonly [id: number, firstId: number])[];
}

interface Conversion {
  readonly from: SleepingInstance;
  /** Nothing if its zone is gone. */
  readonly to: SleepingInstance | undefined;
  readonly firstId: number;
  readonly report: Report;
  readonly bookings: Bookings;
  /** Placements that become spent, and spent ones that have come back. */
  readonly spent: readonly number[];
  readonly unspent: readonly number[];
}

/** The parts of a rebuilt world that the conversions are added to. */
interface RebuiltWorld {
  readonly world: CoreWorld;
  readonly spent: readonly number[];
  readonly bookings: Bookings;
  readonly report: Report;
}

/** Sleeping instances under an edit that has not been made yet. It changes nothing of the running world's. */
export class ConvertedInstances {
  private readonly conversions = new Map<number, Conversion>();
  private readonly tried = new WeakSet<SleepingInstance>();
  private readonly scratch: CoreWorld;
  /** How many entities the scratch world has between two conversions. */
  private readonly emptyCount: number;
  private readonly upgrade: Upgrade;
  private readonly comparison: Comparison;
  private readonly isSpared: (header: PackedHeader) => boolean;
  private readonly match: ReturnType<typeof instanceMatcher>;
  private readonly savedWith: SavedWith;
  private readonly tick: number;
  private readonly firstId: number;

  constructor(
    { world, spent, edition }: Pick<RebuiltWorld, 'world' | 'spent'> & { readonly edition: ContentVersion },
    private readonly options: WorldOptions & Forcing,
    plan?: ConversionPlan,
  ) {
    const { content, definition } = options;
    this.tick = plan?.tick ?? world.tick;
    this.firstId = plan?.firstId ?? world.entities.nextId + IDS_SKIPPED;
    const entities = Math.min(
      options.limits?.entities ?? Infinity,
      content.archetypes.size + SCRATCH_ENTITIES,
    );
    this.scratch = createWorld({
      ...options,
      firstId: this.firstId,
      limits: { ...options.limits, entities },
    });
    this.scratch.tick = this.tick;
    this.emptyCount = this.scratch.entities.count;
    this.upgrade = new Upgrade(edition, content, definition);
    this.comparison = compareRecords(edition.records, this.upgrade.records);
    this.isSpared = sparedBy(this.scratch, this.upgrade);
    this.match = instanceMatcher(this.upgrade.records, spent);
    this.savedWith = { components: edition.components, tick: this.tick };
    if (plan) this.repeat(plan, world);
  }

  /** Where the rebuilt world's ids go on from. */
  get nextId(): number {
    return this.scratch.entities.nextId;
  }

  /** For a recording, once `dropOutdated` has been called. */
  get plan(): ConversionPlan {
    const instances = Array.from(this.conversions, ([id, { firstId }]) => [id, firstId] as const);
    return { tick: this.tick, firstId: this.firstId, nextId: this.nextId, instances };
  }

  has(id: number): boolean {
    return this.conversions.has(id);
  }

  hasTried(sleeping: SleepingInstance): boolean {
    return this.tried.has(sleeping);
  }

  /** Throws if a migration does. */
  convert(sleeping: SleepingInstance): void {
    this.tried.add(sleeping);
    const header = headerOf(sleeping.packed);
    // A game's code may have left a row or a thing in the scratch world, which later conversions must not see.
    if (this.isSpared(header) || header.size > LARGEST_INSTANCE || !this.isScratchEmpty) return;
    const conversion = this.convertInScratch(sleeping, header);
    const hasSentParcels = this.scratch.crossings.sent.splice(0).length > 0;
    // What has left the instance must reach the real world, so it is converted again at the swap, unless the edit will be refused.
    const isRefused = !this.options.force && conversion.report.costs.length > 0;
    if ((this.isScratchEmpty && !hasSentParcels) || isRefused) this.conversions.set(sleeping.id, conversion);
    if (!this.isScratchEmpty) this.clearStarts();
  }

  /** Forgets the instances that have woken since they were converted. Returns whether any is left. */
  dropOutdated({ instances, entities }: CoreWorld): boolean {
    if (entities.nextId > this.firstId) this.conversions.clear();
    for (const [id, { from }] of this.conversions)
      if (instances.sleeping.get(id)?.packed !== from.packed) this.conversions.delete(id);
    return this.conversions.size > 0;
  }

  /** Puts the converted instances into a world that was rebuilt without them. Returns its spent placements. */
  addTo({ world, spent, bookings, report }: RebuiltWorld): number[] {
    const allSpent = new Set(spent);
    for (const [id, conversion] of this.conversions) {
      if (conversion.to) world.instances.addSleeping(conversion.to);
      world.instances.unsaved.add(id);
      report.add(conversion.report);
      report.uptake.add(conversion.report.uptake);
      for (const [key, units] of conversion.bookings) book(bookings, key, units);
      for (const placement of conversion.unspent) allSpent.delete(placement);
      for (const placement of conversion.spent) allSpent.add(placement);
    }
    return [...allSpent];
  }

  private get isScratchEmpty(): boolean {
    return this.scratch.entities.count === this.emptyCount;
  }

  private repeat({ instances, nextId }: ConversionPlan, world: CoreWorld): void {
    for (const [id, firstId] of instances) {
      const sleeping = world.instances.sleeping.get(id);
      this.scratch.entities.nextId = firstId;
      if (sleeping) this.convert(sleeping);
    }
    this.scratch.entities.nextId = nextId;
  }

  private convertInScratch(from: SleepingInstance, header: PackedHeader): Conversion {
    const { scratch, upgrade, options: forcing } = this;
    const firstId = scratch.entities.nextId;
    scratch.random.state.set(new Random((from.id + this.tick) % 2 ** 32).state);
    scratch.lastOrder = 0;
    scratch.ledger.made.clear();
    const touched = touchedBy(upgrade, header, from.packed);
    const { matching, spentChanges } = this.match(touched);
    const report = new Report(forcing.force);
    report.comparison = this.comparison;
    const loader = { bookings: new Map() as Bookings, cleared: new Set<number>() };
    followEdit(scratch, this.savedWith, touched, { upgrade, matching, report, forcing, loader });

    const { bookings, cleared } = loader;
    for (const [archetype, units] of scratch.ledger.made)
      book(bookings, scratch.archetypes.all[archetype].key, units);
    const to = scratch.instances.sleeping.get(from.id);
    if (to) scratch.instances.removeSleeping(to);
    return { from, to, firstId, report, bookings, ...spentChanges(cleared) };
  }

  private clearStarts(): void {
    const { scratch } = this;
    for (const { entity } of scratch.starts)
      for (const thing of childrenOf(scratch, entity)) destroy(scratch, thing);
    scratch.entities.recycle();
  }
}
