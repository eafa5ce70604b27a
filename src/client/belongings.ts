import * as wire from '../protocol/generated/wire.ts';
import { uses } from '../protocol/layouts.ts';
import type { Catalogue } from './catalogue.ts';
import type { News } from './news.ts';
import { isSurrounding } from './surroundings.ts';
import type { Description, Item, Modal, Thing, Use } from './types.ts';
import { copyOf, listOf } from './vectors.ts';

/** By `ModalKind` in protocol.fbs. */
const modalKinds = [undefined, 'dialogue', 'container', 'trade-offer', 'trade-confirm'] as const;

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

function readOffer(items: wire.Item[], catalogue: Catalogue): Item[] {
  const offered = items.map((item) => readItem(item, catalogue));
  const ids = new Set(offered.map(({ description }) => description.id));
  return treeOf(offered, ({ parent }) => !ids.has(parent));
}

function readModal(modal: wire.Modal, catalogue: Catalogue): Modal | undefined {
  const kind = modalKinds[modal.kind()];
  const offer = (side: 'mine' | 'theirs'): Item[] =>
    readOffer(
      listOf(modal[`${side}Length`](), (at) => modal[side](at)),
      catalogue,
    );
  return (
    kind && {
      kind,
      thing: Number(modal.thing()),
      title: modal.title() ?? '',
      page: modal.page(),
      text: modal.text() ?? '',
      options: listOf(modal.optionsLength(), (at) => modal.options(at)),
      contents: [],
      mine: offer('mine'),
      theirs: offer('theirs'),
      iAccepted: modal.iAccepted(),
      theyAccepted: modal.theyAccepted(),
    }
  );
}

/** All that only this player is shown: itself, what it carries, its private piles and its modal. */
export class Belongings {
  self: Shelved | undefined;
  modal: Modal | undefined;
  private readonly items = new Map<number, Shelved>();
  private readonly piles = new Map<number, Thing>();
  private itemsChanged = false;
  private modalChanged = false;

  constructor(private readonly news: News) {}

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
      this.show(undefined);
    }
    for (const id of listOf(personal.goneLength(), (at) => personal.gone(at))) this.forget(Number(id));
    for (const item of listOf(personal.itemsLength(), (at) => personal.items(at))) {
      if (!isSurrounding(item)) this.keep(readItem(item, catalogue));
    }
    const modal = personal.modal();
    if (modal) this.show(readModal(modal, catalogue));
  }

  endTick(): void {
    if (this.modal?.kind === 'container' && (this.itemsChanged || this.modalChanged)) {
      this.show({ ...this.modal, contents: this.contentsOf(this.modal.thing) });
    }
    if (this.itemsChanged) this.news.post('inventory');
    if (this.modalChanged) this.news.post('modal', this.modal);
    this.itemsChanged = false;
    this.modalChanged = false;
  }

  private show(modal: Modal | undefined): void {
    this.modalChanged ||= modal !== this.modal;
    this.modal = modal;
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
      this.news.post(pile.x === before.x && pile.y === before.y ? 'change' : 'jump', pile, before);
    else if (pile) this.news.post('add', pile);
    else if (before) this.news.post('remove', before);
  }
}
