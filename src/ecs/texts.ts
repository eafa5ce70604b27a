import { LONGEST_TEXT } from '../problems/limits.ts';
import type { FieldValue } from '../protocol/layouts.ts';
import { columnOf } from './component.ts';
import { type Entities, PAGE_SIZE } from './entities.ts';
import { compoundFromText, compoundToText, isInterned } from './interned-values.ts';
import type { FieldSchema } from './schema.ts';

const PLACES = 2 ** 24;
const FIRST_SWEEP = 4096;
const FIRST_SWEEP_CHARACTERS = 2 ** 20;

/** Text fields hold a number from this table, as do lists and records for their JSON. 0 is the empty text. */
export class Texts {
  private readonly numbers = new Map<string, number>();
  /** By a number's low bits. Its high bits count the place's reuses, so a changed text is a changed column. */
  private readonly texts: string[] = [''];
  private readonly freeNumbers: number[] = [];
  /** By place: what a text was last parsed to, and for which field. */
  private readonly parsed = new Map<number, { field: FieldSchema; value: FieldValue | undefined }>();
  private characters = 0;
  private sweepAt = FIRST_SWEEP;
  private sweepAtCharacters = FIRST_SWEEP_CHARACTERS;

  /** The number lasts as long as some column holds it, and at least until the tick ends. */
  intern(text: string): number {
    if (text.length > LONGEST_TEXT)
      throw new RangeError(`A text field holds at most ${LONGEST_TEXT} characters.`);
    return this.add(text);
  }

  /** A list or a record that suits its field. `keyFor` gives a ref's `ZONE:REF`. */
  internCompound(field: FieldSchema, value: FieldValue, keyFor: (ref: string) => string): number {
    return this.add(compoundToText(field, value, keyFor));
  }

  /** Frozen, and shared by all who read it. Undefined if the number is no value of this field. */
  readCompound(field: FieldSchema, number: number): FieldValue | undefined {
    const place = number % PLACES;
    const text = this.read(number);
    if (text === '') return compoundFromText(field, text);
    const known = this.parsed.get(place);
    if (known?.field === field) return known.value;
    const value = compoundFromText(field, text);
    this.parsed.set(place, { field, value });
    return value;
  }

  private add(text: string): number {
    if (text === '') return 0;
    const known = this.numbers.get(text);
    if (known !== undefined) return known;
    if (this.freeNumbers.length === 0 && this.texts.length === PLACES)
      throw new RangeError(`A world holds at most ${PLACES} different texts.`);
    const number = this.freeNumbers.pop() ?? this.texts.length;
    this.numbers.set(text, number);
    this.characters += text.length;
    this.texts[number % PLACES] = text;
    return number;
  }

  read(number: number): string {
    return this.texts[number % PLACES] ?? '';
  }

  /** Forgets the texts that no column holds, whenever their number or their size has doubled. */
  sweep(entities: Entities): void {
    if (this.numbers.size < this.sweepAt && this.characters < this.sweepAtCharacters) return;
    const held = numbersHeld(entities);
    for (const [text, number] of this.numbers) {
      if (held.has(number)) continue;
      this.numbers.delete(text);
      this.parsed.delete(number % PLACES);
      this.characters -= text.length;
      this.texts[number % PLACES] = '';
      this.freeNumbers.push((number + PLACES) >>> 0);
    }
    this.sweepAt = Math.max(FIRST_SWEEP, this.numbers.size * 2);
    this.sweepAtCharacters = Math.max(FIRST_SWEEP_CHARACTERS, this.characters * 2);
  }
}

function numbersHeld(entities: Entities): Set<number> {
  const held = new Set<number>();
  for (const component of entities.allComponents) {
    for (const field of component.schema.fields.filter(isInterned)) {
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
