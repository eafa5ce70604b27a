import type { SavedCharacter, SavedTrees } from '../../game/characters/saved.ts';
import { Report } from '../../game/reconcile/report.ts';
import type { Parcel } from '../../world/parcels.ts';
import { unsealBody } from '../bodies.ts';
import type { CurrentContentVersion } from '../content-versions.ts';
import { unsealParcel } from '../parcels/parcel-rows.ts';
import type { OfflineCharacter, Rewrite, Store } from '../store.ts';
import type { AtRisk } from './at-risk.ts';
import { batchesOutside, parcelsOutside, Slicer } from './scan.ts';

/** Past this many, converting characters a second time is better than keeping them in memory. */
const MOST_KEPT = 1000;

function isEmpty(atRisk: AtRisk): boolean {
  return atRisk !== 'all' && atRisk.size === 0;
}

function holdsAtRisk({ things }: SavedTrees, atRisk: AtRisk): boolean {
  return atRisk === 'all' || things.some(({ components }) => atRisk.has(String(components.Thing.archetype)));
}

function isAtRisk(body: string, atRisk: AtRisk): boolean {
  if (atRisk === 'all') return true;
  const character: SavedCharacter = JSON.parse(body);
  return atRisk.has(character.location) || holdsAtRisk(character, atRisk);
}

/** Tries new content on the offline characters and the parcels, to learn whether it would lose anything. It writes nothing. */
export class Rehearsal {
  readonly report = new Report();
  /** The other content versions that offline characters were found under. */
  readonly formerContentVersions = new Set<string>();
  /** Some of the upgraded characters, by name. Each is valid while its revision is the stored one. */
  readonly results = new Map<string, Rewrite>();
  /** Whether any character or parcel is at risk. */
  hasFoundRisk = false;

  /** `isThorough` also tries those who can lose nothing, so that the report counts every change. */
  constructor(
    private readonly store: Store,
    readonly contentVersion: CurrentContentVersion,
    private readonly isThorough = false,
  ) {}

  /** A world can go on ticking meanwhile. */
  async tryStored(signal?: AbortSignal): Promise<void> {
    await this.tryCharacters(signal);
    const slicer = new Slicer();
    for await (const batch of parcelsOutside(this.store, this.contentVersion.id)) {
      for (const sealed of batch) {
        await slicer.spend(sealed);
        signal?.throwIfAborted();
        await this.tryParcel(unsealParcel(sealed), sealed.edition);
      }
    }
  }

  async tryParcel(parcel: Parcel, savedUnder: string): Promise<void> {
    if (savedUnder === this.contentVersion.id) return;
    this.formerContentVersions.add(savedUnder);
    const isAtRisk = holdsAtRisk(parcel, await this.atRiskFrom(savedUnder));
    if (!isAtRisk && parcel.name === '') return;
    const { values } = await this.contentVersion.upgradedParcel(parcel, savedUnder, this.report);
    this.hasFoundRisk ||= isAtRisk || JSON.stringify(values) !== JSON.stringify(parcel.values);
  }

  private async tryCharacters(signal: AbortSignal | undefined): Promise<void> {
    const { store, contentVersion, formerContentVersions } = this;
    const safe: string[] = [];
    for (const id of await store.offlineContentVersions()) {
      if (id === contentVersion.id) continue;
      formerContentVersions.add(id);
      if (isEmpty(await this.atRiskFrom(id))) safe.push(id);
    }
    if (safe.length === formerContentVersions.size) return;

    const slicer = new Slicer();
    for await (const batch of batchesOutside(store, [contentVersion.id, ...safe])) {
      for (const character of batch) {
        await slicer.spend(character);
        signal?.throwIfAborted();
        const result = await this.tryOne({ ...character, body: unsealBody(character) });
        if (result && this.results.size < MOST_KEPT) this.results.set(result.name, result);
      }
    }
  }

  /** Undefined if the character is not at risk. */
  async tryOne(character: OfflineCharacter): Promise<Rewrite | undefined> {
    if (character.edition === this.contentVersion.id) return undefined;
    this.formerContentVersions.add(character.edition);
    const atRisk = await this.atRiskFrom(character.edition);
    if (isEmpty(atRisk) || !isAtRisk(character.body, atRisk)) return undefined;
    this.hasFoundRisk = true;
    return this.contentVersion.upgraded(character, this.report);
  }

  private async atRiskFrom(id: string): Promise<AtRisk> {
    return this.isThorough ? 'all' : this.contentVersion.atRiskFrom(id);
  }
}
