// WolfMUD's own fields are components like any other, with these readings on top.
import { folded, isComplaint, readValue } from '../ecs/read-value.ts';
import type { ComponentSchema, FieldSchema } from '../ecs/schema.ts';
import type { Complaint } from '../problems/problems.ts';
import type { FieldValue, Values } from '../protocol/layouts.ts';
import { directionNamed } from './directions.ts';
import type { JarField } from './jar-fields.ts';
import type { Pair } from './pairs.ts';
import { withoutWaits } from './read-waits.ts';

const SECOND_MS = 1000;
const DELAYED = ['Reset', 'CleanUp', 'Action'];
const STOCK = new Set([...DELAYED, 'Health', 'Door', 'Armour', 'Damage']);
const FIXED_PLUS_RANDOM = /^([+-]?\d+)\s*([+-])\s*(\d+)$/;
const DICE = /\dd\d|^d\d/i;
const OLD_HEALTH_KEYS = {
  after: ['FREQUENCY', 'FREQ'],
  restore: ['REGENERATES', 'REGENS'],
  maximum: ['MAX'],
  current: ['CUR'],
};

export function isStock(schema: ComponentSchema): boolean {
  return STOCK.has(schema.name);
}

/** The engine starts these components' timers, so a zone has no key for them. */
export function stockKeys({ name, fields }: ComponentSchema): Map<string, FieldSchema> {
  const oldKeys = new Map(name === 'Health' ? Object.entries(OLD_HEALTH_KEYS) : []);
  return new Map(
    fields
      .filter((field) => field.type !== 'timer')
      .flatMap((field) =>
        [folded(field.name), ...(oldKeys.get(field.name) ?? [])].map((key) => [key, field] as const),
      ),
  );
}

export function stockPairs({ name }: ComponentSchema, field: JarField, pairs: Pair[]): Pair[] {
  if (name === 'Reset') return withoutWaits(pairs);
  if (name !== 'Damage') return pairs;
  // Spaces around the sign cut `2 + 3` into several pairs.
  const whole = field.value.trim();
  if (FIXED_PLUS_RANDOM.test(whole) && !field.lines?.some(({ offset, template }) => offset > 0 && template))
    return splitDamage({ ...pairs[0], key: 'FIXED', text: whole, value: whole });
  return pairs.flatMap(splitDamage);
}

function splitDamage(pair: Pair): Pair[] {
  const [, fixed, sign, random] = (pair.key === 'FIXED' && FIXED_PLUS_RANDOM.exec(pair.value)) || [];
  if (fixed === undefined) return [pair];
  return [
    { ...pair, value: fixed },
    { ...pair, key: 'RANDOM', value: sign + random },
  ];
}

export function stockValue(field: FieldSchema, text: string): FieldValue | Complaint {
  const reading = readValue(field, (field.type === 'enum' && directionNamed(text)) || text);
  if (isComplaint(reading) && field.name === 'fixed' && DICE.test(text)) {
    const fix = 'Damage is a fixed part plus a random one, not dice: 2+10 is from 2 to 12.';
    return { ...reading, fix };
  }
  if (field.type !== 'duration' || isComplaint(reading)) return reading;
  return Math.round(Number(reading) / SECOND_MS) * SECOND_MS;
}

export function settleStock({ name }: ComponentSchema, values: Values): Values {
  if (DELAYED.includes(name) && !values.after && !values.jitter && !values.dueIn) values.after = SECOND_MS;
  if (name === 'Health' && (!values.current || values.current > values.maximum))
    values.current = values.maximum;
  return values;
}
