import { type Entity, NONE } from '../../ecs/columns.ts';
import { BrokenInvariant } from '../../problems/failure.ts';
import { isLocation } from '../../world/containment/tree.ts';
import { isPlaceless } from '../../world/tables/placeless.ts';
import type { CoreWorld } from '../../world/world.ts';

/** The columns that say which things there are, how many units each has, and what holds it. */
export const checkedColumns = ['Thing.has', 'Thing.archetype', 'Thing.amount', 'Thing.id', 'Locate.parent'];

/** Units of each record weigh differently, so one sum also notices units that moved to another record. */
function weigh(archetype: number, units: number): number {
  return Math.imul(2 * archetype + 1, units);
}

/**
 * Nothing can stop a game from writing to a managed array. This checks the rows that a save found changed against
 * the ledger and the lists of contents, so that the store never takes a world in which they disagree.
 */
export class ManagedCheck {
  /** By changed row, its values at the last save. */
  private readonly before = new Map<Entity, Record<string, number>>();
  private ledgerWeight = 0;
  /** Kept, because the next save would not find the same rows changed. */
  private fault: string | undefined;

  constructor(private readonly world: CoreWorld) {}

  /** Changes count from here. */
  begin(): void {
    this.ledgerWeight = this.weighLedger();
  }

  note(column: string, row: Entity, value: number): void {
    this.before.set(row, { ...this.before.get(row), [column]: value });
  }

  /** Call it once every change of a save is noted. */
  verify(): void {
    this.fault ??= this.misplacedThing() ?? this.unbookedUnits();
    this.before.clear();
    if (this.fault)
      throw new BrokenInvariant(
        `${this.fault}, so the world was not saved. Thing, Locate and Inventory are managed: ` +
          'a game changes them with spawn, consume, become and transfer, and never writes to their arrays.',
      );
  }

  private misplacedThing(): string | undefined {
    const { archetypes, components, entities } = this.world;
    const { has, id, archetype } = components.Thing;
    for (const thing of this.before.keys()) {
      if (has[thing] === 0) continue;
      const key = archetypes.all[archetype[thing]]?.key ?? 'A thing';
      if (entities.find(id[thing]) !== thing) return `${key} has an id that is not its own`;
      if (!this.isListedByParent(thing)) return `${key} is not in the holder that Locate.parent names`;
    }
    return undefined;
  }

  private isListedByParent(thing: Entity): boolean {
    const { Inventory, Locate } = this.world.components;
    const [parent, previous] = [Locate.parent[thing], Locate.previous[thing]];
    if (parent === NONE) return isLocation(this.world, thing) || isPlaceless(this.world, thing);
    return previous === NONE ? Inventory.first[parent] === thing : Locate.parent[previous] === parent;
  }

  private unbookedUnits(): string | undefined {
    const { has, archetype, amount } = this.world.components.Thing;
    let expected = this.ledgerWeight;
    for (const [row, was] of this.before) {
      const units = (was['Thing.has'] ?? has[row]) * (was['Thing.amount'] ?? amount[row]);
      const former = weigh(was['Thing.archetype'] ?? archetype[row], units);
      expected = (expected - former + weigh(archetype[row], has[row] * amount[row])) | 0;
    }
    this.ledgerWeight = this.weighLedger();
    return expected === this.ledgerWeight ? undefined : 'Thing.amount no longer agrees with the ledger';
  }

  private weighLedger(): number {
    let sum = 0;
    for (const [archetype, units] of this.world.ledger.present) sum = (sum + weigh(archetype, units)) | 0;
    return sum;
  }
}
