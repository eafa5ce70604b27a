import { createHash } from 'node:crypto';
import type { Departure } from '../../../game/inputs.ts';
import { foldName } from '../../../protocol/names.ts';
import { audit } from '../../../store/audit.ts';
import { bodyOf, unsealBody } from '../../../store/bodies.ts';
import type { Connection, Transaction } from '../../../store/sql/connection.ts';
import { findWorld } from '../../../store/sql/read-world.ts';
import { storeOn } from '../../../store/sql/sql-store.ts';
import type { Lease, Rewrite, SaveBase } from '../../../store/store.ts';
import { fingerprintOfImage, fingerprintOfWorld } from '../fingerprint.ts';
import type { ServerProcess } from '../server-process.ts';
import { findUnaccounted } from './history-check.ts';
import { ParcelCheck } from './parcel-check.ts';

/** Ticks whose fingerprints are kept. No save is ever this far behind. */
const TICKS_REMEMBERED = 4096;
/** After one logout or parcel in this many, the next commit is audited: it is where a crash would do most harm. */
const AUDIT_ONE_IN = 3;

/** What one process has shown of its world. */
interface PastTicks {
  /** By tick. A reload gives a tick a second one. */
  readonly fingerprints: Map<number, number[]>;
  acknowledgedTick: number;
}

interface Leaver {
  readonly server: ServerProcess;
  readonly tick: number;
  readonly body: string;
  isAcknowledged: boolean;
}

/** Checks the store against the worlds' past ticks, their leases and the logouts that were acknowledged. */
export class StoreCheck {
  private readonly digest = createHash('sha256');
  private readonly pastTicks = new WeakMap<ServerProcess, PastTicks>();
  /** Characters that logged out or hopped and are not back in any world, by folded name. */
  private readonly leavers = new Map<string, Leaver>();
  /** By world, the last save that was committed. */
  private readonly sequences = new Map<string, number>();
  private readonly parcels: ParcelCheck;
  private isAuditDue = false;
  /** A logout has been acknowledged since the store was last looked at. */
  hasNewLogout = false;

  constructor(
    private readonly connection: Connection,
    private readonly violate: (what: string) => void,
  ) {
    this.parcels = new ParcelCheck(violate);
  }

  /** After each tick, and each time that a world is built. */
  note(server: ServerProcess, departures: readonly Departure[]): void {
    const { tick, players, random } = server.world;
    const { fingerprints } = this.pastTicksOf(server);
    const fingerprint = fingerprintOfWorld(server.world);
    fingerprints.set(tick, [...(fingerprints.get(tick) ?? []), fingerprint]);
    fingerprints.delete(tick - TICKS_REMEMBERED);
    this.digest.update(Int32Array.of(fingerprint, ...random.state));
    for (const name of this.leavers.keys()) if (players.named(name)) this.leavers.delete(name);
    this.isAuditDue ||= departures.length > 0 && tick % AUDIT_ONE_IN === 0;
    for (const { name, character } of departures) {
      if (character)
        this.leavers.set(foldName(name), { server, tick, body: bodyOf(character), isAcknowledged: false });
    }
  }

  /** Inside the transaction that commits it. */
  async noteSave(transaction: Transaction, { world, epoch }: Lease, save: SaveBase): Promise<void> {
    if ((await findWorld(transaction, world))?.epoch !== epoch)
      this.violate(`The world ${world} saved after it had been fenced.`);
    // A save whose answer was lost is made again.
    if (this.sequences.get(world) === save.sequence) return;
    this.sequences.set(world, save.sequence);
    const hasParcels = save.sent.length + save.taken.length > 0;
    this.isAuditDue ||= 'edition' in save || (hasParcels && save.sequence % AUDIT_ONE_IN === 0);
    await this.parcels.noteSave(transaction, save);
  }

  /** These offline characters follow an edit, so they are no longer as they left. */
  noteRewrites(rewrites: readonly Rewrite[]): void {
    for (const { name } of rewrites) this.leavers.delete(name);
    this.auditNextCommit();
  }

  auditNextCommit(): void {
    this.isAuditDue = true;
  }

  async noteCommit(): Promise<void> {
    if (this.isAuditDue) await this.audit();
  }

  acknowledgeLogout(server: ServerProcess, name: string): void {
    const leaver = this.leavers.get(foldName(name));
    if (leaver?.server !== server) return;
    const past = this.pastTicksOf(server);
    leaver.isAcknowledged = true;
    past.acknowledgedTick = Math.max(past.acknowledgedTick, leaver.tick);
    this.hasNewLogout = true;
  }

  /** Each acknowledged logout is on disk, with the world up to its tick. */
  async checkLogouts(): Promise<void> {
    const { database } = storeOn(this.connection);
    const acknowledged = [...this.leavers].filter(([, { isAcknowledged }]) => isAcknowledged);
    this.hasNewLogout = false;
    for (const [name, leaver] of acknowledged) {
      const sql = 'SELECT name, body FROM store_characters WHERE name = $1 AND body IS NOT NULL';
      const [stored] = await database.query<{ name: string; body: Uint8Array }>(sql, [name]);
      if (this.leavers.get(name) === leaver && (!stored || unsealBody(stored) !== leaver.body))
        this.violate(`The logout of ${name} was acknowledged, but is not in the store.`);
    }
  }

  async isFenced({ name, epoch }: ServerProcess): Promise<boolean> {
    return (await storeOn(this.connection).statusOf(name)).epoch !== epoch;
  }

  /** Once a process can write no more: the store is sound, and holds its world just as it was at some tick. */
  async checkStore(server: ServerProcess): Promise<void> {
    await this.audit();
    await this.checkLogouts();
    for (const what of await this.connection.transaction('read', findUnaccounted))
      this.violate(`The item history is wrong: ${what}`);
    const { image, epoch } = await storeOn(this.connection).readWorld(server.name);
    if (!image) return this.violate('The store has no world.');
    const { tick, size } = image.head;
    const { acknowledgedTick, fingerprints } = this.pastTicksOf(server);
    if (tick < acknowledgedTick)
      this.violate(
        `The store is at tick ${tick}, before a logout at ${acknowledgedTick} that was acknowledged.`,
      );
    // Fencing takes the characters out of the image. The audit has counted what they took along.
    if (epoch === server.epoch && !fingerprints.get(tick)?.includes(fingerprintOfImage(image, server.world)))
      this.violate(`The stored world is not as the world was at its tick, ${tick}.`);
    for (const column of Object.values(image.columns)) this.digest.update(column.slice(0, size));
  }

  finish(): string {
    return this.digest.digest('hex').slice(0, 16);
  }

  private pastTicksOf(server: ServerProcess): PastTicks {
    const past = this.pastTicks.get(server) ?? { fingerprints: new Map(), acknowledgedTick: 0 };
    this.pastTicks.set(server, past);
    return past;
  }

  private async audit(): Promise<void> {
    this.isAuditDue = false;
    const { violations } = await audit(this.connection);
    for (const violation of violations) this.violate(`The store fails its audit: ${violation}`);
  }
}
