import { createHash } from 'node:crypto';
import type { BuildOptions } from '../game/build-world.ts';
import { type ContentVersion, contentVersionOf } from '../game/image/world-state.ts';
import { upgradeParcel } from '../game/parcels/upgrade-parcel.ts';
import { Report } from '../game/reconcile/report.ts';
import { type Bookings, Upgrade } from '../game/reconcile/upgrade.ts';
import { upgradeCharacter } from '../game/reconcile/upgrade-character.ts';
import { Failure } from '../problems/failure.ts';
import type { Parcel } from '../world/parcels.ts';
import { bodyOf } from './bodies.ts';
import { unsealContentVersion } from './content-version-text.ts';
import { type AtRisk, recordsAtRisk } from './offline/at-risk.ts';
import { unsealParcel } from './parcels/parcel-rows.ts';
import type { OfflineCharacter, Rewrite, SealedParcel, Store } from './store.ts';

interface UpgradePath {
  readonly upgrade: Upgrade;
  readonly atRisk: AtRisk;
}

/** The same wherever the files are kept. Maps count, as a change in one can block a tile. */
function idOf({ content, definition }: BuildOptions): string {
  const { records, ...rest } = contentVersionOf(content, definition);
  const hash = createHash('sha256').update(JSON.stringify(rest));
  for (const record of records) hash.update(JSON.stringify({ ...record, at: undefined }));
  for (const [key, { width, blocked }] of content.maps) hash.update(`${key} ${width}`).update(blocked);
  // A parcel's values are checked against its input only when the content version changes.
  for (const { name, fields } of content.schemas.inputs) hash.update(JSON.stringify([name, fields]));
  return hash.digest('hex').slice(0, 32);
}

async function unlessLossy<Result>(
  convert: (report: Report) => Promise<Result>,
): Promise<Result | undefined> {
  const report = new Report();
  try {
    const result = await convert(report);
    return report.losses.length === 0 ? result : undefined;
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** The content that a world runs, and the way to it for characters that were saved under any other. */
export class CurrentContentVersion {
  readonly id: string;
  /** By the id of the content version that each starts from. */
  private readonly paths = new Map<string, UpgradePath>();

  constructor(
    private readonly store: Store,
    readonly options: BuildOptions,
  ) {
    this.id = idOf(options);
  }

  /** Reads another content version from the store. */
  async former(id: string): Promise<ContentVersion> {
    return unsealContentVersion(await this.store.readContentVersion(id), this.options.content);
  }

  async atRiskFrom(id: string): Promise<AtRisk> {
    return (await this.pathFrom(id)).atRisk;
  }

  /** Writes nothing. The report says what an upgrade would lose. */
  async upgraded(character: OfflineCharacter, report: Report): Promise<Rewrite> {
    const { upgrade } = await this.pathFrom(character.edition);
    const bookings: Bookings = new Map();
    const body = bodyOf(upgradeCharacter(upgrade, JSON.parse(character.body), bookings, report));
    return { ...character, body, edition: this.id, ledger: [...bookings] };
  }

  /** Undefined if the upgrade would lose anything. */
  upgradedWhole(character: OfflineCharacter): Promise<Rewrite | undefined> {
    return unlessLossy((report) => this.upgraded(character, report));
  }

  async upgradedParcel(parcel: Parcel, savedUnder: string, report: Report): Promise<Parcel> {
    return savedUnder === this.id
      ? parcel
      : upgradeParcel((await this.pathFrom(savedUnder)).upgrade, parcel, report);
  }

  /** Nothing, if it is damaged or anything would be lost. */
  upgradedParcelWhole(sealed: SealedParcel): Promise<Parcel | undefined> {
    return unlessLossy((report) => this.upgradedParcel(unsealParcel(sealed), sealed.edition, report));
  }

  /** Frees the memory of the content versions that have been read. They are read again when needed. */
  forgetFormer(): void {
    this.paths.clear();
  }

  private async pathFrom(id: string): Promise<UpgradePath> {
    const known = this.paths.get(id);
    if (known) return known;
    const { options } = this;
    const before = await this.former(id);
    const upgrade = new Upgrade(before, options.content, options.definition);
    const path = { upgrade, atRisk: recordsAtRisk(before, options) };
    this.paths.set(id, path);
    return path;
  }
}
