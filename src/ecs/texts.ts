import { columnOf } from './component.ts';
import { type Entities, PAGE_SIZE } from './entities.ts';

/** Keeps a thing's details well inside one message. */
const LONGEST_TEXT = 1000;
const FIRST_SWEEP = 4096;

/** Text fields hold a number from this table. 0 is the empty text. */
export class Texts {
  private readonly numbers = new Map<string, number>();
  private readonly texts = new Map<number, string>();
  /** Numbers are never reused, so a changed text is always a changed column. */
  private nextNumber = 1;
  private sweepAt = FIRST_SWEEP;

  /** The number lasts as long as some column holds it, and at least until the tick ends. */
  intern(text: string): number {
    if (text === '') return 0;
    const known = this.numbers.get(text);
    if (known !== undefined) return known;
    if (text.length > LONGEST_TEXT)
      throw new RangeError(`A text field holds at most ${LONGEST_TEXT} characters.`);
    this.numbers.set(text, this.nextNumber);
    this.texts.set(this.nextNumber, text);
    return this.nextNumber++;
  }

  read(number: number): string {
    return this.texts.get(number) ?? '';
  }

  /** Forgets the texts that no column holds, whenever the table has doubled. */
  sweep(entities: Entities): void {
    if (this.texts.size < this.sweepAt) return;
    const held = numbersHeld(entities);
    for (const [number, text] of this.texts) {
      if (held.has(number)) continue;
      this.texts.delete(number);
      this.numbers.delete(text);
    }
    this.sweepAt = Math.max(FIRST_SWEEP, this.texts.size * 2);
  }
}

function numbersHeld(entities: Entities): Set<number> {
  const held = new Set<number>();
  for (const component of entities.allComponents) {
    for (const field of component.schema.fields.filter(({ type }) => type === 'text')) {
      const column = columnOf(component, field.name);
      for (const page of entities.pagesOf(component)) {
        for (const number of column.subarray(page * PAGE_SIZE, (page + 1) * PAGE_SIZE)) {
          if (number !== 0) held.add(number);
        }
      }
    }
  }
  return held;
}
