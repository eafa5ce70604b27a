import { once } from 'node:events';
import { unsealBody } from '../bodies.ts';
import { Damaged, StoreError } from '../errors.ts';
import type { Rewritten } from '../persistence.ts';
import type { Lease, ParcelRewrite, Rewrite, SealedCharacter, Store } from '../store.ts';
import type { Clock } from '../write-queue.ts';
import type { Rehearsal } from './rehearsal.ts';
import { batchesOutside, parcelsOutside, Slicer } from './scan.ts';

const RETRY_MS = 1000;

/**
 * Brings offline characters and parcels up to a world's content version while that world runs. It can end at any point: each character
 * names its own content version, and one that is left behind is converted when it is claimed, or by the next rewriter.
 */
export class Rewriter {
  /** It rejects if the world is fenced, or the store is closed. */
  readonly done: Promise<Rewritten>;
  private readonly slicer = new Slicer();
  private isStopping = false;
  private isComplete = false;
  private converted = 0;

  /** `replacedId` is the content version that the world ran before. */
  constructor(
    private readonly store: Store,
    private readonly lease: Lease,
    private readonly clock: Clock,
    private readonly rehearsal: Rehearsal,
    private readonly replacedId: string | undefined,
  ) {
    this.done = this.run().finally(() => {
      rehearsal.results.clear();
      rehearsal.contentVersion.forgetFormer();
    });
    this.done.catch(() => {});
  }

  /** Whether the characters that are still behind could go straight to another content version, and come out right. */
  canGiveWayTo(contentVersionId: string): boolean {
    const { hasFoundRisk, formerContentVersions } = this.rehearsal;
    // Several edits later, the zones may have placed again what a character of that content version still claims to carry.
    const isFarBack = formerContentVersions.has(contentVersionId) && contentVersionId !== this.replacedId;
    return !hasFoundRisk && !isFarBack;
  }

  /** Resolves once the batch in hand is written. */
  async stop(): Promise<void> {
    this.isStopping = true;
    await this.done.catch(() => {});
  }

  /** Waits for the end, however it comes, or for the signal. */
  async settled(signal?: AbortSignal): Promise<void> {
    if (signal?.aborted) return;
    await Promise.race([this.done.catch(() => {}), ...(signal ? [once(signal, 'abort')] : [])]);
  }

  /** A new rewriter that finishes the work of this stopped one. */
  resumed(): Rewriter {
    if (this.isComplete) return this;
    return new Rewriter(this.store, this.lease, this.clock, this.rehearsal, this.replacedId);
  }

  private async run(): Promise<Rewritten> {
    for (;;) {
      try {
        return await this.rewriteAll();
      } catch (error) {
        if (!(error instanceof StoreError) || this.isStopping) throw error;
        await this.clock.wait(RETRY_MS);
      }
    }
  }

  private async rewriteAll(): Promise<Rewritten> {
    const { contentVersion, formerContentVersions } = this.rehearsal;
    let unfit = 0;
    for await (const batch of formerContentVersions.size > 0
      ? batchesOutside(this.store, [contentVersion.id])
      : []) {
      const rewrites: Rewrite[] = [];
      // A content version that has appeared since the rehearsal is another world's, and probably newer.
      for (const character of batch.filter((each) => formerContentVersions.has(each.edition))) {
        await this.slicer.spend(character);
        const rewrite = await this.rewriteOf(character);
        if (rewrite) rewrites.push(rewrite);
        else unfit++;
      }
      await this.store.rewrite(this.lease, rewrites);
      this.converted += rewrites.length;
      if (this.isStopping) return { converted: this.converted, unfit, isComplete: false };
    }
    this.isComplete = formerContentVersions.size === 0 || (await this.rewriteParcels());
    return { converted: this.converted, unfit, isComplete: this.isComplete };
  }

  /** False if it was stopped. */
  private async rewriteParcels(): Promise<boolean> {
    const { contentVersion, formerContentVersions } = this.rehearsal;
    for await (const batch of parcelsOutside(this.store, contentVersion.id)) {
      const rewrites: ParcelRewrite[] = [];
      for (const before of batch.filter((each) => formerContentVersions.has(each.edition))) {
        await this.slicer.spend(before);
        const after = await contentVersion.upgradedParcelWhole(before);
        if (after) rewrites.push({ before, after });
      }
      await this.store.rewriteParcels(this.lease, contentVersion.id, rewrites);
      if (this.isStopping) return false;
    }
    return true;
  }

  private async rewriteOf(character: SealedCharacter): Promise<Rewrite | undefined> {
    const rehearsed = this.rehearsal.results.get(character.name);
    if (rehearsed?.revision === character.revision) return rehearsed;
    try {
      return await this.rehearsal.contentVersion.upgradedWhole({ ...character, body: unsealBody(character) });
    } catch (error) {
      if (error instanceof Damaged) return undefined;
      throw error;
    }
  }
}
