import * as wire from '../../protocol/generated/wire.ts';
import { uses } from '../../protocol/layouts.ts';
import type { EventQueue } from '../event-queue.ts';
import type { Description, Item, Thing, Use } from '../types.ts';
import { copyOf, listOf } from '../vectors.ts';
import { OpenWindows } from '../windows/open-windows.ts';
import { readWindow } from '../windows/read-window.ts';
import type { Catalogue } from './catalogue.ts';
import { isSurrounding } from './surroundings.ts';

interface Shelved {
  readonly description: Description;
  readonly details: Uint8Array;
  readonly parent: number;
  readonly shelf: wire.Shelf;
  readonly use: Use | undefined;
  readonly order: number;
  readonly x: number;
  readonly y: number;
}

function readItem(item: wire.Item, catalogue: Catalogue): Shelved {
  const details = copyOf(item.detailsArray());
  return {
    description: catalogue.describe(Number(item.id()), item.archetype(), item.amount(), details),
    details,
    parent: Number(item.parent()),
    shelf: item.shelf(),
    use: item.use() === wire.Use.None ? undefined : (uses[item.use()] as Use),
    order: item.order(),
    x: item.x(),
    y: item.y(),
  };
}

function asThing({ description, x, y }: Shelved): Thing {
  return { ...description, x, y, facing: 0 };
}

/** Nests items under their parents, and returns those that `isTop` picks. */
function treeOf(items: Iterable<Shelved>, isTop: (item: Shelved) => boolean): Item[] {
  const sorted = [...items].sort((a, b) => a.order - b.order);
  const contents = new Map(sorted.map(({ description }) => [description.id, [] as Item[]]));
  const top: Item[] = [];
  for (const item of sorted) {
    const siblings = isTop(item) ? top : contents.get(item.parent);
    siblings?.push({ ...item.description, use: item.use, contents: contents.get(item.description.id) ?? [] });
  }
  return top;
}

/** The first is a listed thing, and the rest are inside it. */
function readListed(items: wire.Item[], catalogue: Catalogue): Item[] {
  const all = items.map((item) => readItem(item, catalogue));
  return treeOf(all, (item) => item === all[0]);
}

/** All that only this player is shown: itself, what it carries, its private piles and its windows. */
export class Belongings {
  self: Shelved | undefined;
  readonly windows: OpenWindows;
  private readonly items = new Map<number, Shelved>();
  private readonly piles = new Map<number, Thing>();
  private itemsChanged = false;

  constructor(private readonly eventQueue: EventQueue) {
    this.windows = new OpenWindows(eventQueue);
  }

  privatePiles(): Iterable<Thing> {
    return this.piles.values();
  }

  withId(id: number): Thing | undefined {
    const item = this.items.get(id);
    return item && asThing(item);
  }

  contentsOf(id: number | undefined): Item[] {
    // A carried bank's window shows the vault, which is not in the pack.
    const isPack = id === this.self?.description.id;
    const items = [...this.items.values()].filter(({ shelf }) => !isPack || shelf !== wire.Shelf.Window);
    return treeOf(items, ({ parent, shelf }) => parent === id && shelf !== wire.Shelf.Self);
  }

  apply(personal: wire.Personal, catalogue: Catalogue): void {
    if (personal.reset()) {
      for (const id of this.items.keys()) this.forget(id);
      this.windows.close();
    }
    for (const id of listOf(personal.goneLength(), (at) => personal.gone(at))) this.forget(Number(id));
    for (const item of listOf(personal.itemsLength(), (at) => personal.items(at))) {
      if (!isSurrounding(item)) this.keep(readItem(item, catalogue));
    }
    this.windows.close(listOf(personal.closedLength(), (at) => personal.closed(at)));
    for (const window of listOf(personal.windowsLength(), (at) => personal.windows(at)))
      this.windows.show(readWindow(window, (items) => readListed(items, catalogue)));
  }

  endTick(): void {
    if (this.itemsChanged) this.eventQueue.post('inventory');
    this.windows.endTick(this.itemsChanged, (id = this.self?.description.id) => this.contentsOf(id));
    this.itemsChanged = false;
  }

  private keep(item: Shelved): void {
    const { id } = item.description;
    this.items.set(id, item);
    this.itemsChanged = true;
    if (item.shelf === wire.Shelf.Self) this.self = item;
    this.setPile(id, item.shelf === wire.Shelf.PrivatePile ? asThing(item) : undefined);
  }

  private forget(id: number): void {
    this.items.delete(id);
    this.itemsChanged = true;
    this.setPile(id, undefined);
  }

  private setPile(id: number, pile: Thing | undefined): void {
    const before = this.piles.get(id);
    if (pile) this.piles.set(id, pile);
    else this.piles.delete(id);

    if (pile && before)
      this.eventQueue.post(pile.x === before.x && pile.y === before.y ? 'change' : 'jump', pile, before);
    else if (pile) this.eventQueue.post('add', pile);
    else if (before) this.eventQueue.post('remove', before);
  }
}
