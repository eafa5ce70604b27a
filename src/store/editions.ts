import { createHash } from 'node:crypto';
import type { BuildOptions } from '../game/build-world.ts';
import { Report } from '../game/reconcile/report.ts';
import { type Bookings, Upgrade } from '../game/reconcile/upgrade.ts';
import { upgradeCharacter } from '../game/reconcile/upgrade-character.ts';
import { type Edition, editionOf } from '../game/state/world-state.ts';
import { bodyOf } from './bodies.ts';
import { unsealEdition } from './edition-text.ts';
import type { Lease, OfflineCharacter, Rewrite, Store } from './store.ts';

/** Past this many, upgrading characters a second time is better than keeping them in memory. */
const MOST_REHEARSED = 10_000;

/** The same wherever the files are kept. Maps count, as a change in one can block a tile. */
function idOf({ content, definition }: BuildOptions): string {
  const { records, ...rest } = editionOf(content, definition);
  const hash = createHash('sha256').update(JSON.stringify(rest));
  for (const record of records) hash.update(JSON.stringify({ ...record, at: undefined }));
  for (const [key, { width, blocked }] of content.maps) hash.update(`${key} ${width}`).update(blocked);
  return hash.digest('hex').slice(0, 32);
}

/** The content that a world runs, and the way to it for characters that were saved under any other. */
export class PresentEdition {
  readonly id: string;
  private readonly rehearsed: Rewrite[][] = [];
  private readonly upgrades = new Map<string, Upgrade>();

  constructor(
    private readonly store: Store,
    private readonly options: BuildOptions,
  ) {
    this.id = idOf(options);
  }

  /** Reads another edition from the store. */
  async former(id: string): Promise<Edition> {
    return unsealEdition(await this.store.readEdition(id), this.options.content);
  }

  /** It writes nothing. What it would lose is in the report. */
  async upgraded(character: OfflineCharacter, report: Report): Promise<Rewrite> {
    const { content, definition } = this.options;
    const upgrade =
      this.upgrades.get(character.edition) ??
      new Upgrade(await this.former(character.edition), content, definition);
    this.upgrades.set(character.edition, upgrade);
    const bookings: Bookings = new Map();
    const body = bodyOf(upgradeCharacter(upgrade, JSON.parse(character.body), bookings, report));
    return { ...character, body, edition: this.id, ledger: [...bookings] };
  }

  /** Every offline character that is behind, a batch at a time. */
  private async *upgradeAll(report: Report): AsyncIterable<Rewrite[]> {
    for (let afterName = ''; ; ) {
      const characters = await this.store.outdated(this.id, afterName);
      if (characters.length === 0) break;
      const rewrites: Rewrite[] = [];
      for (const character of characters) rewrites.push(await this.upgraded(character, report));
      yield rewrites;
      afterName = characters[characters.length - 1].name;
    }
    this.upgrades.clear();
  }

  /** Adds to the report what would happen to the offline characters. */
  async rehearse(report: Report): Promise<void> {
    let characters = 0;
    for await (const rewrites of this.upgradeAll(report)) {
      characters += rewrites.length;
      if (characters <= MOST_REHEARSED) this.rehearsed.push(rewrites);
    }
  }

  /** Writes what was rehearsed. Anyone whom this leaves behind is upgraded when claimed, or at the next start. */
  async perform(lease: Lease): Promise<void> {
    if (this.rehearsed.length === 0) return;
    for (const rewrites of this.rehearsed.splice(0)) await this.store.rewrite(lease, rewrites);
    const report = new Report();
    for await (const rewrites of this.upgradeAll(report)) {
      // Another world has saved one meanwhile that this content cannot hold.
      if (report.losses.length > 0) return;
      await this.store.rewrite(lease, rewrites);
    }
  }
}
