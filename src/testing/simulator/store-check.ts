import { createHash } from 'node:crypto';
import type { ReadonlyColumn } from '../../ecs/component.ts';
import type { Departure } from '../../game/inputs.ts';
import { foldName } from '../../protocol/names.ts';
import { audit } from '../../store/audit.ts';
import { bodyOf, unsealBody } from '../../store/bodies.ts';
import type { Connection } from '../../store/sql/connection.ts';
import { storeOn } from '../../store/sql/sql-store.ts';
import type { CoreWorld } from '../../world/world.ts';
import { WORLD_NAME } from './server-process.ts';

/** Ticks whose fingerprints are kept. No save is ever this far behind. */
const TICKS_REMEMBERED = 4096;
/** After one logout in this many, the next commit is audited: it is where a crash would do most harm. */
const AUDIT_ONE_IN = 3;

type Columns = (component: 'Thing' | 'Locate' | 'FarSide', field: string) => ReadonlyColumn;

/** A hash of which things exist, their amounts and their places. It does not depend on entity numbers, which each start changes. */
function fingerprintOf(columns: Columns, size: number): number {
  const [has, id, amount] = ['has', 'id', 'amount'].map((field) => columns('Thing', field));
  const [parent, x, y, outOfPlay] = ['parent', 'x', 'y', 'outOfPlay'].map((field) =>
    columns('Locate', field),
  );
  const isFarSide = columns('FarSide', 'has');
  const mix = (hash: number, value: number): number => Math.imul(hash ^ (hash >>> 15) ^ value, 0x9e3779b1);
  let sum = 0;
  for (let row = 1; row < size; row++) {
    if (has[row] === 0 || isFarSide[row] === 1) continue;
    const what = mix(mix(mix(1, id[row]), amount[row]), outOfPlay[row]);
    sum = (sum + mix(mix(mix(what, id[parent[row]]), x[row]), y[row])) | 0;
  }
  return sum;
}

/** Checks the store against the world's past ticks and the logouts that were acknowledged. */
export class StoreCheck {
  private readonly digest = createHash('sha256');
  private readonly fingerprints = new Int32Array(TICKS_REMEMBERED);
  /** Characters that logged out and are not back, by folded name. */
  private readonly leavers = new Map<string, { tick: number; body: string; isAcknowledged: boolean }>();
  private acknowledgedTick = 0;
  private isAuditDue = false;
  /** A logout has been acknowledged since the store was last looked at. */
  hasNewLogout = false;

  constructor(
    private readonly connection: Connection,
    private readonly violate: (what: string) => void,
  ) {}

  /** After each tick, and at each start. */
  note(world: CoreWorld, departures: readonly Departure[]): void {
    const { tick, components, entities, players, random } = world;
    const columns: Columns = (name, field) =>
      (components[name] as unknown as Record<string, ReadonlyColumn>)[field];
    const fingerprint = fingerprintOf(columns, entities.highest + 1);
    this.fingerprints[tick % TICKS_REMEMBERED] = fingerprint;
    this.digest.update(Int32Array.of(fingerprint, ...random.state));
    for (const name of this.leavers.keys()) if (players.named(name)) this.leavers.delete(name);
    this.isAuditDue ||= departures.length > 0 && tick % AUDIT_ONE_IN === 0;
    for (const { name, character } of departures) {
      if (character)
        this.leavers.set(foldName(name), { tick, body: bodyOf(character), isAcknowledged: false });
    }
  }

  async noteCommit(): Promise<void> {
    if (this.isAuditDue) await this.audit();
  }

  acknowledgeLogout(name: string): void {
    const leaver = this.leavers.get(foldName(name));
    if (!leaver) return;
    leaver.isAcknowledged = true;
    this.acknowledgedTick = Math.max(this.acknowledgedTick, leaver.tick);
    this.hasNewLogout = true;
  }

  /** Each acknowledged logout is on disk, with the world up to its tick. */
  async checkLogouts(): Promise<void> {
    const { database } = storeOn(this.connection);
    const acknowledged = [...this.leavers].filter(([, { isAcknowledged }]) => isAcknowledged);
    this.hasNewLogout = false;
    for (const [name, { body }] of acknowledged) {
      const sql = 'SELECT name, body FROM store_characters WHERE name = $1 AND body IS NOT NULL';
      const [stored] = await database.query<{ name: string; body: Uint8Array }>(sql, [name]);
      if (!stored || unsealBody(stored) !== body)
        this.violate(`The logout of ${name} was acknowledged, but is not in the store.`);
    }
  }

  /** With no server running: the store is sound, and holds the world just as it was at some tick. */
  async checkStore(): Promise<void> {
    await this.audit();
    await this.checkLogouts();
    // A logout that nobody was told of may have been undone.
    for (const [name, { isAcknowledged }] of this.leavers) if (!isAcknowledged) this.leavers.delete(name);

    const { image } = await storeOn(this.connection).readWorld(WORLD_NAME);
    if (!image) return this.violate('The store has no world.');
    const { tick, size } = image.head;
    if (tick < this.acknowledgedTick)
      this.violate(
        `The store is at tick ${tick}, before a logout at ${this.acknowledgedTick} that was acknowledged.`,
      );
    const fingerprint = fingerprintOf((name, field) => image.columns[`${name}.${field}`], size);
    if (fingerprint !== this.fingerprints[tick % TICKS_REMEMBERED])
      this.violate(`The stored world is not as the world was at its tick, ${tick}.`);
    for (const column of Object.values(image.columns)) this.digest.update(column.slice(0, size));
  }

  finish(): string {
    return this.digest.digest('hex').slice(0, 16);
  }

  private async audit(): Promise<void> {
    this.isAuditDue = false;
    const { violations } = await audit(this.connection);
    for (const violation of violations) this.violate(`The store fails its audit: ${violation}`);
  }
}
