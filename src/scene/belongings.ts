import { type Entity, NONE } from '../ecs/columns.ts';
import { Shelf } from '../protocol/generated/wire.ts';
import { inWindow } from '../things/floor.ts';
import type { Player } from '../things/players.ts';
import { isLockedTo } from '../things/reach.ts';
import { contentsOf, isInside, locationOf } from '../things/tree.ts';
import type { WorldView } from '../things/world.ts';
import type { Details } from './details.ts';
import type { Snapshot } from './snapshot.ts';

/** An `Item` of the protocol. */
export interface Item {
  readonly id: number;
  readonly parent: number;
  readonly shelf: Shelf;
  readonly archetype: number;
  readonly amount: number;
  readonly use: number;
  readonly order: number;
  readonly x: number;
  readonly y: number;
  readonly details: Uint8Array;
}

export interface ItemChanges {
  readonly items: Item[];
  readonly gone: number[];
}

export interface Lens {
  readonly world: WorldView;
  readonly details: Details;
  readonly snapshot: Snapshot;
}

export function itemOf({ world, details }: Lens, thing: Entity, shelf: Shelf, parent: number): Item {
  const { Thing, Locate, Holding } = world.components;
  const isPile = shelf === Shelf.PrivatePile;
  return {
    id: Thing.id[thing],
    parent,
    shelf,
    archetype: Thing.archetype[thing],
    amount: Thing.amount[thing],
    use: Holding.use[thing],
    order: Locate.order[thing],
    x: isPile ? Locate.x[thing] : 0,
    y: isPile ? Locate.y[thing] : 0,
    details: details.of(thing, shelf === Shelf.Self || shelf === Shelf.Carried),
  };
}

/** The things that one player alone is shown: themself, their pack, an open container and their private drops. */
export class Belongings {
  /** By permanent id. */
  private known = new Map<number, Shelf>();

  constructor(
    private readonly lens: Lens,
    private readonly player: Player,
  ) {}

  forget(): void {
    this.known.clear();
  }

  /** Whether anything inside the player, or inside their open container, changed in this tick. */
  isRepacked(): boolean {
    const { repackedIn, serial } = this.lens.snapshot;
    const { entity, modal } = this.player;
    if (repackedIn[entity] === serial) return true;
    return modal?.kind === 'container' && repackedIn[this.lens.world.entities.find(modal.inside)] === serial;
  }

  self(): Item {
    return itemOf(this.lens, this.player.entity, Shelf.Self, 0);
  }

  /** Lists everything again, and adds to `changes` what differs from the last time. */
  compare(changes: ItemChanges): void {
    const { alteredIn, serial } = this.lens.snapshot;
    const { id } = this.lens.world.components.Thing;
    const before = this.known;
    this.known = new Map();
    this.forEach((thing, shelf, parent) => {
      const isAsKnown = before.get(id[thing]) === shelf && alteredIn[thing] !== serial;
      if (!isAsKnown) changes.items.push(itemOf(this.lens, thing, shelf, parent));
      before.delete(id[thing]);
      this.known.set(id[thing], shelf);
    });
    changes.gone.push(...before.keys());
  }

  private forEach(visit: (thing: Entity, shelf: Shelf, parent: number) => void): void {
    const { world } = this.lens;
    const { Thing, Private, Inventory } = world.components;
    const { entity, modal, cell } = this.player;
    const visitInside = (holder: Entity, shelf: Shelf, parent: number): void => {
      for (const thing of contentsOf(world, holder)) {
        visit(thing, shelf, parent);
        if (Inventory.count[thing] > 0 && !isLockedTo(world, entity, thing))
          visitInside(thing, shelf, Thing.id[thing]);
      }
    };
    visitInside(entity, Shelf.Carried, Thing.id[entity]);

    const inside = modal?.kind === 'container' ? world.entities.find(modal.inside) : NONE;
    if (modal && inside !== NONE && !isInside(world, inside, entity))
      visitInside(inside, Shelf.Window, modal.thing);

    if (locationOf(world, entity).privateDropsMs === 0) return;
    for (const pile of inWindow(world, world.floor.piles, cell)) {
      if (Private.owner[pile] === Thing.id[entity]) visit(pile, Shelf.PrivatePile, 0);
    }
  }
}
