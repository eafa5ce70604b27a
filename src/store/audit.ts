import type { Key } from '../content/archetype.ts';
import type { SavedCharacter, SavedTrees } from '../game/characters/saved.ts';
import { ImageTree } from '../game/image/image-tree.ts';
import { type Row, worldNumberOf } from '../game/image/world-state.ts';
import { unpackInstance } from '../game/instances/packed.ts';
import { book } from '../game/reconcile/upgrade.ts';
import { counted } from '../problems/counted.ts';
import { unsealBody } from './bodies.ts';
import { Damaged } from './errors.ts';
import { allParcels, unsealParcel } from './parcels/parcel-rows.ts';
import type { Connection, Transaction } from './sql/connection.ts';
import { namesIn, readImageWithSleeping, type WorldRow } from './sql/read-world.ts';

const MOST_VIOLATIONS = 1000;

export interface Audit {
  readonly violations: string[];
  /** Units in play by record, with those of offline characters, parcels and sleeping instances. */
  readonly totals: Record<Key, number>;
  readonly worlds: {
    readonly name: string;
    readonly tick: number;
    readonly things: number;
    readonly players: number;
  }[];
  readonly offlineCharacters: number;
  /** Those on their way. */
  readonly parcels: number;
}

interface Offline {
  readonly name: string;
  readonly edition: string;
  readonly body: Uint8Array;
}

interface Counted {
  readonly id: number;
  readonly key: Key;
  readonly amount: number;
  readonly placement: number;
  readonly isInPlay: boolean;
}

/** Sorts them, which for millions takes far less room than a set. */
function repeatsIn(numbers: readonly number[]): Set<number> {
  return new Set(
    Float64Array.from(numbers)
      .sort()
      .filter((number, index, all) => number === all[index - 1]),
  );
}

class Auditor {
  private readonly violations: string[] = [];
  private readonly worlds: Audit['worlds'] = [];
  private readonly totals = new Map<Key, number>();
  /** Units found, less those that the ledger expects. */
  private readonly surplus = new Map<Key, number>();
  private readonly ids: number[] = [];
  /** By the number of the world that placed them. */
  private readonly placements: number[][] = [];
  /** By the number of the world that runs each. */
  private readonly versionIds = new Map<number, string>();
  private offlineCharacters = 0;
  private parcels = 0;

  constructor(private readonly transaction: Transaction) {}

  async run(): Promise<Audit> {
    const { transaction } = this;
    for (const row of await transaction.query<WorldRow>('SELECT * FROM store_worlds ORDER BY name'))
      await this.unlessDamaged(() => this.checkWorld(row));
    for await (const rows of transaction.batches<Offline>(
      'SELECT name, edition, body FROM store_characters WHERE body IS NOT NULL',
    )) {
      for (const row of rows)
        await this.unlessDamaged(() => this.checkCharacter(row, JSON.parse(unsealBody(row))));
    }
    for await (const row of allParcels(transaction)) {
      this.parcels++;
      await this.unlessDamaged(() => this.checkTrees(`the parcel ${row.id}`, row.edition, unsealParcel(row)));
    }
    const ledger = await transaction.query<{ record: Key; units: number }>(
      'SELECT record, units FROM store_ledger',
    );
    for (const { record, units } of ledger) book(this.surplus, record, -units);

    for (const [key, units] of this.surplus)
      this.violate(`${key} has ${counted(Math.abs(units), 'unit')} too ${units > 0 ? 'many' : 'few'}.`);
    for (const id of repeatsIn(this.ids)) this.violate(`More than one thing has the id ${id}.`);
    for (const keys of this.placements.filter(Boolean)) {
      for (const key of repeatsIn(keys)) this.violate(`The placement ${key} exists more than once.`);
    }
    const totals = Object.fromEntries([...this.totals].sort(([one], [other]) => (one < other ? -1 : 1)));
    return {
      violations: this.violations,
      totals,
      worlds: this.worlds,
      offlineCharacters: this.offlineCharacters,
      parcels: this.parcels,
    };
  }

  private async checkWorld(world: WorldRow): Promise<void> {
    this.versionIds.set(world.number, world.edition);
    const tree = new ImageTree(await readImageWithSleeping(this.transaction, world));
    const unseen = await namesIn(this.transaction, world.name);
    const players = unseen.size;
    const { head, legend, sleeping = [] } = tree.image;
    const things = this.checkImage(world.name, tree, unseen);
    for (const packed of sleeping)
      this.checkImage(world.name, unpackInstance(packed, legend.components, head.tick), unseen);
    for (const name of unseen.values())
      this.violate(`The world ${world.name} holds ${name}, but has no such character.`);
    this.worlds.push({ name: world.name, tick: head.tick, things, players });
  }

  /** Gives the number of its things. `unseen` are the characters that the world holds, and are yet to be found. */
  private checkImage(world: string, tree: ImageTree, unseen: Map<number, string>): number {
    let reached = 0;
    const visit = (row: Row, isHolderInPlay: boolean): void => {
      const [id, amount, placement] = ['id', 'amount', 'placement'].map((field) =>
        tree.number(`Thing.${field}`, row),
      );
      const isInPlay = isHolderInPlay && tree.number('Locate.outOfPlay', row) === 0;
      const isCharacter = tree.number('Player.has', row) === 1 && tree.number('Player.guest', row) === 0;
      reached++;
      this.count({ id, key: tree.keyOf(row), amount, placement, isInPlay });
      if (isCharacter && !unseen.delete(id))
        this.violate(`The world ${world} has a character (id ${id}) that it does not hold.`);
      for (const child of tree.childrenOf(row)) visit(child, isInPlay);
    };
    for (const root of [...tree.locations, ...tree.placeless]) visit(root, true);

    if (reached < tree.rows.length)
      this.violate(
        `In the world ${world}, ${tree.rows.length - reached} things are nowhere, or inside themselves.`,
      );
    return reached - tree.locations.length - tree.placeless.length;
  }

  private checkCharacter({ name, edition }: Offline, character: SavedCharacter): void {
    this.offlineCharacters++;
    this.checkTrees(`the character ${name}`, edition, character);
  }

  private checkTrees(owner: string, edition: string, { things }: SavedTrees): void {
    const inPlay = new Map([[things[0]?.parent, true]]);
    for (const [index, { parent, components }] of things.entries()) {
      const [id, amount, placement] = ['id', 'amount', 'placement'].map((field) =>
        Number(components.Thing[field]),
      );
      const key = String(components.Thing.archetype);
      const isInPlay = inPlay.get(parent) !== false && !components.Locate.outOfPlay;
      if (!inPlay.has(parent)) this.violate(`${key} (id ${id}) of ${owner} is nowhere.`);
      // A character is one tree. A parcel may be several, which all have the parent 0.
      if (index === 0 && parent !== 0) inPlay.clear();
      inPlay.set(id, isInPlay);
      // A character that is still to be converted gives up its placements then.
      const isBehind = edition !== this.versionIds.get(worldNumberOf(id));
      this.count({ id, key, amount, placement: isBehind ? 0 : placement, isInPlay });
    }
  }

  private count({ id, key, amount, placement, isInPlay }: Counted): void {
    this.ids.push(id);
    book(this.surplus, key, amount);
    if (isInPlay) book(this.totals, key, amount);
    this.placements[worldNumberOf(id)] ??= [];
    if (placement !== 0) this.placements[worldNumberOf(id)].push(placement);
  }

  private violate(what: string): void {
    if (this.violations.length < MOST_VIOLATIONS) this.violations.push(what);
  }

  private async unlessDamaged(check: () => Promise<void> | void): Promise<void> {
    try {
      await check();
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      this.violate(error.message);
    }
  }
}

/** Checks every world and character of a store as they were at one moment. It needs no content, and never writes. */
export function audit(connection: Connection): Promise<Audit> {
  return connection.transaction('read', (transaction) => new Auditor(transaction).run());
}
