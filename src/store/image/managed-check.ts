import { ColumnWatch } from '../../ecs/column-watch.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import { IntList } from '../../ecs/int-list.ts';
import { labelFor, type ManagedColumn, ManagedWrite } from '../../game/managed/managed-write.ts';
import {
  isOffItsTile,
  surplusUnits,
  writtenColumnOf,
  writtenCountOf,
} from '../../game/managed/written-column.ts';
import type { CoreWorld } from '../../world/world.ts';

/** By changed row, its values at the last save. */
export type SavedValues = ReadonlyMap<Entity, Readonly<Record<string, number>>>;

type Visit = (row: Entity, before: number) => void;

/** The columns that say which things there are and how many units each has. */
const UNIT_COLUMNS = ['Thing.has', 'Thing.archetype', 'Thing.amount', 'Thing.id'];
const PLACE_COLUMNS = [
  'Locate.has',
  'Locate.parent',
  'Locate.outOfPlay',
  'Player.has',
  'Player.guest',
  'FarSide.has',
];
const TILE_COLUMNS = ['Locate.x', 'Locate.y'];

/** A wrong count or back link never reaches the store, so it is enough to look at so many rows in each save. */
const ROWS_SWEPT = 256;

/** Units of each record weigh differently, so one sum also notices units that moved to another record. */
function weigh(archetype: number, units: number): number {
  return Math.imul(2 * archetype + 1, units);
}

/**
 * Nothing can stop a game from writing to a managed array. This checks the rows that a save found changed against
 * the ledger, the lists of contents and the cells, so that the store never takes a world in which they disagree.
 */
export class ManagedCheck {
  private readonly before = new Map<Entity, Record<string, number>>();
  private readonly placed = new IntList();
  private readonly stepped = new IntList();
  /** No save has these columns, but a logout follows them to find what a character carries. */
  private readonly links: readonly ColumnWatch[];
  private ledgerWeight = 0;
  private lastSwept: Entity = NONE;
  /** Kept, because the next save would not find the same rows changed. */
  private fault: ManagedWrite | undefined;

  constructor(private readonly world: CoreWorld) {
    const { entities, components } = world;
    this.links = [
      new ColumnWatch(entities, components.Inventory, 'first'),
      new ColumnWatch(entities, components.Locate, 'next'),
    ];
  }

  /** Only once `verify` has thrown. */
  get savedValues(): SavedValues {
    return this.before;
  }

  /** Changes count from here. */
  begin(): void {
    this.ledgerWeight = this.weighLedger();
    for (const link of this.links) link.findChanges(() => {});
  }

  /** What must be told of each change to a column, if it is one that is checked. */
  visitorOf(column: string): Visit | undefined {
    if (TILE_COLUMNS.includes(column)) return (row) => this.stepped.push(row);
    if (PLACE_COLUMNS.includes(column)) return (row) => this.placed.push(row);
    if (!UNIT_COLUMNS.includes(column)) return undefined;
    return (row, value) => this.before.set(row, { [column]: value, ...this.before.get(row) });
  }

  /** Call it once every change of a save is noted. */
  verify(): void {
    this.fault ??=
      this.firstIn(this.before.keys(), writtenColumnOf) ??
      this.misplacedThing() ??
      this.unbookedUnits() ??
      this.sweep();
    if (this.fault) throw this.fault;
    this.before.clear();
    this.placed.clear();
    this.stepped.clear();
  }

  private firstIn(
    rows: Iterable<Entity>,
    check: (world: CoreWorld, row: Entity) => ManagedColumn | undefined,
  ): ManagedWrite | undefined {
    for (const row of rows) {
      const column = check(this.world, row);
      if (column) return this.writeTo(column, row);
    }
    return undefined;
  }

  private writeTo(column: ManagedColumn, row: Entity): ManagedWrite {
    const former = column === 'Thing.archetype' ? this.before.get(row)?.[column] : undefined;
    return new ManagedWrite(column, labelFor(this.world, row, former || undefined));
  }

  private misplacedThing(): ManagedWrite | undefined {
    const { world, placed, stepped } = this;
    for (const link of this.links) {
      link.findChanges((row, formerlyLinked) => {
        placed.push(row);
        if (formerlyLinked !== NONE) placed.push(formerlyLinked);
      });
    }
    const fault = this.firstIn(placed.items.subarray(0, placed.length), writtenColumnOf);
    if (fault) return fault;
    for (let index = 0; index < stepped.length; index++) {
      const thing = stepped.items[index];
      if (isOffItsTile(world, thing)) return this.writeTo('Locate.x or Locate.y', thing);
    }
    return undefined;
  }

  private sweep(): ManagedWrite | undefined {
    const { highest } = this.world.entities;
    const length = Math.min(ROWS_SWEPT, highest);
    const rows = Array.from({ length }, (_, index) => ((this.lastSwept + index) % highest) + 1);
    this.lastSwept = rows[length - 1];
    return this.firstIn(rows, writtenColumnOf) ?? this.firstIn(rows, writtenCountOf);
  }

  private unbookedUnits(): ManagedWrite | undefined {
    const { has, archetype, amount } = this.world.components.Thing;
    let expected = this.ledgerWeight;
    for (const [row, was] of this.before) {
      const units = (was['Thing.has'] ?? has[row]) * (was['Thing.amount'] ?? amount[row]);
      const former = weigh(was['Thing.archetype'] ?? archetype[row], units);
      expected = (expected - former + weigh(archetype[row], has[row] * amount[row])) | 0;
    }
    this.ledgerWeight = this.weighLedger();
    return expected === this.ledgerWeight ? undefined : this.blameForUnits();
  }

  /** The ledger says which record is out. Of its things that changed, the likeliest is one that changed by as much. */
  private blameForUnits(): ManagedWrite {
    const { archetype, amount } = this.world.components.Thing;
    const surplus = surplusUnits(this.world);
    const suspects = [...this.before].filter(([row]) => surplus.has(archetype[row]));
    const recast = suspects.find(([, was]) => !('Thing.id' in was) && surplus.has(was['Thing.archetype']));
    if (recast) return this.writeTo('Thing.archetype', recast[0]);
    const exact = suspects.find(
      ([row, was]) => amount[row] - was['Thing.amount'] === surplus.get(archetype[row]),
    );
    const [row] = exact ?? (suspects.length === 1 ? suspects[0] : []);
    if (row) return this.writeTo('Thing.amount', row);
    const keys = Array.from(surplus.keys(), (record) => this.world.archetypes.all[record]?.key);
    return new ManagedWrite('Thing.amount', keys.join(' or '));
  }

  private weighLedger(): number {
    let sum = 0;
    for (const [archetype, units] of this.world.ledger.present) sum = (sum + weigh(archetype, units)) | 0;
    return sum;
  }
}
