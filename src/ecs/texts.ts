import { LONGEST_TEXT } from '../problems/limits.ts';
import { columnOf } from './component.ts';
import { type Entities, PAGE_SIZE } from './entities.ts';

const PLACES = 2 ** 24;
const FIRST_SWEEP = 4096;

/** Text fields hold a number from this table. 0 is the empty text. */
export class Texts {
  private readonly numbers = new Map<string, number>();
  /** By a number's low bits. Its high bits count the place's reuses, so a changed text is a changed column. */
  private readonly texts: string[] = [''];
  private readonly freeNumbers: number[] = [];
  private sweepAt = FIRST_SWEEP;

  /** The number lasts as long as some column holds it, and at least until the tick ends. */
  intern(text: string): number {
    if (text === '') return 0;
    const known = this.numbers.get(text);
    if (known !== undefined) return known;
    if (text.length > LONGEST_TEXT)
      throw new RangeError(`A text field holds at most ${LONGEST_TEXT} characters.`);
    const number = this.freeNumbers.pop() ?? this.texts.length;
    if (this.texts.length === PLACES)
      throw new RangeError(`A world holds at most ${PLACES} different texts.`);
    this.numbers.set(text, number);
    this.texts[number % PLACES] = text;
    return number;
  }

  read(number: number): string {
    return this.texts[number % PLACES] ?? '';
  }

  /** Forgets the texts that no column holds, whenever the table has doubled. */
  sweep(entities: Entities): void {
    if (this.numbers.size < this.sweepAt) return;
    const held = numbersHeld(entities);
    for (const [text, number] of this.numbers) {
      if (held.has(number)) continue;
      this.numbers.delete(text);
      this.texts[number % PLACES] = '';
      this.freeNumbers.push((number + PLACES) >>> 0);
    }
    this.sweepAt = Math.max(FIRST_SWEEP, this.numbers.size * 2);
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
