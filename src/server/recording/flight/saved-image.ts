import type { ImageMetadata } from '../../../game/image/world-state.ts';
import type { Save, WholeSave } from '../../../store/store.ts';
import { KeptEntry } from './kept-entry.ts';

/**
 * The world as it was last saved, held as the store holds it: pages, and a log of changes over them. The saves have
 * found and packed what changed, so this never reads the world, and checkpoints share all that has not changed.
 */
export class SavedImage {
  legend: ImageMetadata;
  private readonly pages = new Map<number, KeptEntry>();
  private readonly changes = new Map<number, KeptEntry>();

  constructor({ legend, pages }: WholeSave) {
    this.legend = legend;
    for (const { page, bytes } of pages)
      this.pages.set(page, new KeptEntry({ kind: 'patch', isSealed: true }, bytes));
  }

  add({ legend = this.legend, pages, change, oldestChange }: Save): void {
    this.legend = legend;
    for (const { page, bytes } of pages) this.pages.set(page, new KeptEntry({ kind: 'patch' }, bytes));
    for (const number of this.changes.keys()) if (number < oldestChange) this.changes.delete(number);
    if (change && change.number >= oldestChange)
      this.changes.set(change.number, new KeptEntry({ kind: 'patch' }, change.bytes));
  }

  /** In the order that they are to be applied. */
  patches(): KeptEntry[] {
    return [...this.pages.values(), ...this.changes.values()];
  }
}
