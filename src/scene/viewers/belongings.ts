import { type Entity, NONE } from '../../ecs/columns.ts';
import { Shelf } from '../../protocol/generated/wire.ts';
import { isInside, isListed, locationOf } from '../../world/containment/tree.ts';
import { inWindow } from '../../world/locations/floor.ts';
import { isClosedTo } from '../../world/locations/reach.ts';
import type { Player } from '../../world/players.ts';
import { holderShownIn } from '../../world/windows/windows.ts';
import type { CoreView } from '../../world/world.ts';
import type { LineEncoder } from '../encode/encode-lines.ts';
import type { Places } from '../encode/encode-place.ts';
import type { Details } from '../snapshot/details.ts';
import type { Snapshot } from '../snapshot/snapshot.ts';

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

export interface SceneSources {
  readonly world: CoreView;
  readonly details: Details;
  readonly snapshot: Snapshot;
  readonly places: Places;
  readonly lineEncoder: LineEncoder;
}

export function itemOf(
  { world, details }: SceneSources,
  thing: Entity,
  shelf: Shelf,
  parent: number,
  packed = details.of(thing, shelf === Shelf.Self || shelf === Shelf.Carried),
): Item {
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
    details: packed,
  };
}

/** A bit above every shelf's number. It flips with each comparison, which tells what was listed from what was not. */
const PARITY = 0x100;

/** The things that one player alone is shown: themself, their pack, an open container and their private drops. */
export class Belongings {
  /** By permanent id: its shelf, plus the `comparison` that last listed it. */
  private readonly known = new Map<number, number>();
  private comparison = 0;
  private listed = 0;
  /** The container that the window's things were last listed under. Two banks can show one vault. */
  private windowParent = 0;
  private isNewWindow = false;
  /** Kept for one comparison, so that a pack of locked boxes is searched once for their key. */
  private guardMemo: Map<unknown, boolean> | undefined = undefined;

  constructor(
    private readonly sources: SceneSources,
    private readonly player: Player,
  ) {}

  forget(): void {
    this.known.clear();
  }

  /** Whether anything inside the player, or inside their open container, changed in this tick. */
  isRepacked(): boolean {
    const { repackedIn, serial } = this.sources.snapshot;
    const { entity, window } = this.player;
    if (repackedIn[entity] === serial) return true;
    return (
      window !== undefined && repackedIn[this.sources.world.entities.find(holderShownIn(window))] === serial
    );
  }

  self(): Item {
    return itemOf(this.sources, this.player.entity, Shelf.Self, 0);
  }

  /** Lists everything again, and adds to `changes` what differs from the last time. */
  compare(changes: ItemChanges): void {
    const { world } = this.sources;
    const { entity, window } = this.player;
    this.comparison ^= PARITY;
    this.listed = 0;
    this.guardMemo = undefined;
    this.listInside(changes, entity, Shelf.Carried, world.components.Thing.id[entity]);

    const inside = window ? world.entities.find(holderShownIn(window)) : NONE;
    if (window && inside !== NONE && !isInside(world, inside, entity))
      this.listWindow(changes, inside, window.thingId);
    if (locationOf(world, entity).privateDropsMs > 0) this.listPrivatePiles(changes);
    if (this.listed < this.known.size) this.dropUnlisted(changes);
  }

  private listWindow(changes: ItemChanges, inside: Entity, container: number): void {
    this.isNewWindow = container !== this.windowParent;
    this.windowParent = container;
    this.listInside(changes, inside, Shelf.Window, container);
  }

  private listInside(changes: ItemChanges, holder: Entity, shelf: Shelf, parent: number): void {
    const { world } = this.sources;
    const { Thing, Inventory, Locate } = world.components;
    for (let thing = Inventory.first[holder]; thing !== NONE; thing = Locate.next[thing]) {
      if (!isListed(world, thing)) continue;
      this.list(changes, thing, shelf, parent);
      if (Inventory.count[thing] === 0) continue;
      this.guardMemo ??= new Map();
      if (!isClosedTo(world, this.player.entity, thing, this.guardMemo))
        this.listInside(changes, thing, shelf, Thing.id[thing]);
    }
  }

  private listPrivatePiles(changes: ItemChanges): void {
    const { world } = this.sources;
    const { Private, Thing } = world.components;
    for (const pile of inWindow(world, world.floor.piles, this.player.cell)) {
      if (Private.owner[pile] === Thing.id[this.player.entity])
        this.list(changes, pile, Shelf.PrivatePile, 0);
    }
  }

  private list(changes: ItemChanges, thing: Entity, shelf: Shelf, parent: number): void {
    const { world, snapshot } = this.sources;
    const id = world.components.Thing.id[thing];
    const isAsKnown =
      this.known.get(id) === (this.comparison ^ PARITY) + shelf &&
      snapshot.alteredIn[thing] !== snapshot.serial &&
      !(shelf === Shelf.Window && this.isNewWindow);
    if (!isAsKnown) changes.items.push(itemOf(this.sources, thing, shelf, parent));
    this.known.set(id, this.comparison + shelf);
    this.listed++;
  }

  private dropUnlisted({ gone }: ItemChanges): void {
    for (const [id, mark] of this.known) {
      if ((mark & PARITY) === this.comparison) continue;
      gone.push(id);
      this.known.delete(id);
    }
  }
}
