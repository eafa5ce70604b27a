import type { Description, Use } from '../../client/index.ts';

export type Listed = Description & { readonly use?: Use };
export type Send = (name: string, body?: unknown) => void;

interface Entry {
  readonly id: string;
  readonly name: string;
  readonly amount: number;
  readonly attrib?: string;
}

/** The letters are those of Iron Realms' games, which most scripts are written for. */
function entryOf({ id, name, amount, traits, verbs, use }: Listed): Entry {
  const letters = [
    use === 'worn' ? 'w' : verbs.includes('wear') && 'W',
    use === 'wielded' && 'l',
    traits.stackable && 'g',
    traits.container && 'c',
    traits.creature && 'm',
    verbs.includes('get') && 't',
  ];
  return { id: String(id), name, amount, attrib: letters.filter(Boolean).join('') || undefined };
}

/** What a client has been told is in one location, which is kept up to date with `Char.Items`. */
export class ItemList {
  private told = new Map<number, Entry>();

  constructor(
    private readonly location: string,
    private readonly send: Send,
  ) {}

  sendWhole(items: readonly Listed[]): void {
    this.told = new Map(items.map((item) => [item.id, entryOf(item)]));
    this.send('Char.Items.List', { location: this.location, items: [...this.told.values()] });
  }

  sendDifferences(items: readonly Listed[]): void {
    const ids = new Set(items.map(({ id }) => id));
    for (const id of this.told.keys()) if (!ids.has(id)) this.sendChange(id, undefined);
    for (const item of items) this.sendChange(item.id, item);
  }

  /** With no item, it has gone. */
  sendChange(id: number, item: Listed | undefined): void {
    const { location } = this;
    const [before, after] = [this.told.get(id), item && entryOf(item)];
    if (JSON.stringify(before) === JSON.stringify(after)) return;
    if (after) {
      this.told.set(id, after);
      this.send(before ? 'Char.Items.Update' : 'Char.Items.Add', { location, item: after });
    } else {
      this.told.delete(id);
      this.send('Char.Items.Remove', { location, item: before });
    }
  }
}
