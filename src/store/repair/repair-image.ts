import type { Archetype, Key } from '../../content/archetype.ts';
import type { FieldSchema } from '../../ecs/schema.ts';
import { ImageTree } from '../../game/image/image-tree.ts';
import { IDS_SKIPPED, type Image, type Row } from '../../game/image/world-state.ts';
import { Tally } from '../../game/reconcile/report.ts';
import { type Bookings, book } from '../../game/reconcile/upgrade.ts';
import type { StoredWorld } from '../store.ts';
import { releasedVaultName } from './released-vaults.ts';
import {
  LOOSE_TYPES,
  LOST_PLAYER,
  LOST_VAULT,
  soundAmount,
  soundValue,
  unfitAmount,
  unfitValue,
} from './sound-value.ts';

class ImageRepair {
  /** The units that it took out or put in, which the ledger must be told of. */
  readonly bookings: Bookings = new Map();
  readonly repairs = new Tally();
  private readonly columns: Image['columns'];

  /** `records` are those that it was saved under. `names` are its characters' accounts, by id. */
  constructor(
    private readonly image: Image,
    private readonly records: ReadonlyMap<Key, Archetype>,
    private readonly names: ReadonlyMap<number, string>,
  ) {
    this.columns = image.columns;
  }

  run(): this {
    const tree = new ImageTree(this.image);
    const places = tree.locations.filter((row) => this.recordOf(tree, row)?.location);
    const start = places.find((row) => this.recordOf(tree, row)?.location?.starts.length) ?? places[0];
    const isPlace = new Set(places);
    this.repairIds(tree);
    for (const row of tree.rows) {
      if (isPlace.has(row) || tree.placeless.includes(row)) continue;
      this.repairPlayer(tree, row);
      if (this.names.has(tree.idOf(row))) this.placeCharacter(tree, row, isPlace, start);
      this.repairVault(tree, row);
      this.repairAmount(tree, row);
    }
    this.removeStrays([...places, ...tree.placeless]);
    for (const { name, fields } of this.image.legend.components)
      for (const field of fields) this.repairColumn(name, field);
    return this;
  }

  private recordOf(tree: ImageTree, row: Row): Archetype | undefined {
    return this.records.get(tree.keyOf(row));
  }

  /** Of two things with one id, a place or a character keeps it, or else the one that has lain longer. */
  private repairIds(tree: ImageTree): void {
    const isAnchor = (row: Row): boolean =>
      !!(this.recordOf(tree, row)?.location ?? this.recordOf(tree, row)?.isPlayer);
    const seen = new Set<number>();
    // From the far end of those that a restart skips.
    let spare = this.image.head.nextId + IDS_SKIPPED;
    for (const row of [...tree.rows.filter(isAnchor), ...tree.rows.filter((each) => !isAnchor(each))]) {
      const id = tree.idOf(row);
      if (seen.has(id) || !Number.isSafeInteger(id) || id <= 0) {
        this.columns['Thing.id'][row] = --spare;
        this.repairs.count(`${tree.keyOf(row)} had no id of its own, and gets one.`);
      }
      seen.add(id);
    }
  }

  private repairVault(tree: ImageTree, row: Row): void {
    const { Thing, Locate } = tree.saved;
    const name = releasedVaultName(this.recordOf(tree, row), Thing.amount[row]);
    if (name === undefined || this.columns['Vault.has'][row] === 1 || Locate.outOfPlay[row] === 1) return;
    const texts = this.image.texts as Map<number, string>;
    const number = [...texts.keys()].reduce((most, each) => Math.max(most, each), 0) + 1;
    texts.set(number, name);
    this.columns['Vault.has'][row] = 1;
    this.columns['Vault.bank'][row] = number;
    this.repairs.count(LOST_VAULT);
  }

  /** The store's list of characters says who is one. */
  private repairPlayer(tree: ImageTree, row: Row): void {
    const [has, guest] = [this.columns['Player.has'], this.columns['Player.guest']];
    if (this.names.has(tree.idOf(row))) {
      if (has[row] === 1 && guest[row] === 0) return;
      this.repairs.count(LOST_PLAYER);
      has[row] = 1;
      guest[row] = 0;
    } else if (has[row] === 1 && !(guest[row] === 1 && this.recordOf(tree, row)?.isPlayer)) {
      this.repairs.count(`${tree.keyOf(row)} is no character, and loses its Player component.`);
      has[row] = 0;
    }
  }

  private placeCharacter(tree: ImageTree, row: Row, places: ReadonlySet<Row>, start: Row): void {
    if (places.has(tree.parentOf(row)) && tree.saved.Locate.outOfPlay[row] === 0) return;
    const [{ x, y } = { x: 0, y: 0 }] = this.recordOf(tree, start)?.location?.starts ?? [];
    for (const [field, value] of Object.entries({ has: 1, parent: start, outOfPlay: 0, x, y }))
      this.columns[`Locate.${field}`][row] = value;
    this.repairs.count('a character was in no location, and goes to a start.');
  }

  private repairAmount(tree: ImageTree, row: Row): void {
    const { Thing, Locate, Player } = tree.saved;
    // A fenced world holds guests with no units.
    const isStandIn = Player.has[row] === 1 && !this.names.has(tree.idOf(row));
    const isInPlay = !isStandIn && Locate.outOfPlay[row] === 0 && this.columns['Vault.has'][row] === 0;
    const amount = soundAmount(Thing.amount[row], this.recordOf(tree, row), isInPlay);
    if (amount === Thing.amount[row]) return;
    this.repairs.count(unfitAmount(tree.keyOf(row)));
    book(this.bookings, tree.keyOf(row), amount - Thing.amount[row]);
    this.columns['Thing.amount'][row] = amount;
  }

  /** Finds things that are inside no location, and things that have no record. */
  private removeStrays(places: readonly Row[]): void {
    const tree = new ImageTree(this.image);
    const isReached = new Uint8Array(this.image.head.size);
    for (const pending = [...places]; pending.length > 0; ) {
      const row = pending.pop() as Row;
      isReached[row] = 1;
      for (const child of tree.childrenOf(row)) if (this.recordOf(tree, child)) pending.push(child);
    }
    for (const row of tree.rows.filter((each) => isReached[each] === 0)) {
      this.repairs.count(`${tree.keyOf(row) || 'a thing of no record'} was nowhere, and is removed.`);
      book(this.bookings, tree.keyOf(row) ?? '', -tree.saved.Thing.amount[row]);
      this.columns['Thing.has'][row] = 0;
    }
  }

  private repairColumn(component: string, field: FieldSchema): void {
    const [has, column] = [this.columns[`${component}.has`], this.columns[`${component}.${field.name}`]];
    const mend = this.menderOf(field);
    if (!mend) return;
    for (let row = has.indexOf(1); row >= 0; row = has.indexOf(1, row + 1)) {
      if (column[row] === 0 || this.columns['Thing.has'][row] === 0) continue;
      const sound = mend(column[row]);
      if (sound === undefined) continue;
      column[row] = sound;
      this.repairs.count(unfitValue(component, field));
    }
  }

  /** Makes a function that gives the replacement for an invalid number, or undefined for a valid one. */
  private menderOf(field: FieldSchema): ((saved: number) => number | undefined) | undefined {
    const { legend } = this.image;
    if (field.type === 'bool') return (saved) => (saved > 1 ? 1 : undefined);
    if (field.type === 'ref') return (saved) => (saved >= legend.keys.length ? 0 : undefined);
    if (field.type === 'enum')
      return (saved) =>
        saved >= field.values.length ? field.values.indexOf(String(field.default)) : undefined;
    if (field.type === 'text') return (saved) => this.mendText(field, saved);
    if (!LOOSE_TYPES.includes(field.type)) return undefined;
    return (saved) => {
      const sound = Number(soundValue(field, saved));
      return sound === saved ? undefined : sound;
    };
  }

  private mendText(field: FieldSchema, number: number): number | undefined {
    const texts = this.image.texts as Map<number, string>;
    const text = texts.get(number) ?? '';
    const sound = String(soundValue(field, text));
    if (sound === text) return undefined;
    texts.set(number, sound);
    return number;
  }
}

export function mayBeDamaged({ image }: StoredWorld): boolean {
  return image !== undefined && !image.legend.isSound;
}

/** Mends a stored world's image in place, so that a world can be built from it. It was saved under `records`. */
export function repairImage(
  stored: StoredWorld,
  records: Iterable<Archetype>,
): { readonly lines: string[]; readonly bookings: Bookings } {
  const { image, names } = stored;
  if (!image || !mayBeDamaged(stored)) return { lines: [], bookings: new Map() };
  const byKey = new Map([...image.legend.retired, ...records].map((record) => [record.key, record]));
  const { repairs, bookings } = new ImageRepair(image, byKey, names).run();
  return { lines: repairs.lines, bookings };
}
