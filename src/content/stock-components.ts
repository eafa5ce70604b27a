// WolfMUD's own fields are components like any other, with these readings on top.
import { folded, isComplaint, readBoolean, readValue } from '../ecs/read-value.ts';
import type { ComponentSchema, FieldSchema } from '../ecs/schema.ts';
import type { Complaint } from '../problems/problems.ts';
import type { FieldValue, Values } from '../protocol/layouts.ts';
import { directionNamed } from './directions.ts';
import type { JarField } from './jar-fields.ts';
import { type Pair, pairsOf } from './pairs.ts';
import { NONE, tidied, type Word } from './values.ts';

const SECOND_MS = 1000;
const DELAYED = ['Reset', 'CleanUp', 'Action'];
const STOCK = new Set([...DELAYED, 'Health', 'Door', 'Armour', 'Damage']);
const WAIT_WITH_VALUE = /wait\s*[^\s\w]/i;
const OLD_HEALTH_KEYS = {
  after: ['FREQUENCY', 'FREQ'],
  restore: ['REGENERATES', 'REGENS'],
  maximum: ['MAX'],
  current: ['CUR'],
};

/** A bad value in one of these is only a warning, so that WolfMUD's zones load as they are. */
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

export function stockPairs(schema: ComponentSchema, field: JarField, pairs: Pair[]): Pair[] {
  if (schema.name === 'Reset') return pairs.filter((pair) => !isChain(pair));
  const damage = schema.name === 'Damage' && /^([+-]?\d+)\s*([+-])\s*(\d+)$/.exec(field.value.trim());
  if (!damage) return pairs;
  const pair = (key: string, value: string): Pair => ({
    key,
    separator: '→',
    value,
    text: value,
    at: field.at,
  });
  return [pair('FIXED', damage[1]), pair('RANDOM', damage[2] + damage[3])];
}

export function stockValue(field: FieldSchema, text: string): FieldValue | Complaint {
  const reading = readValue(field, (field.type === 'enum' && directionNamed(text)) || text);
  if (field.type !== 'duration' || isComplaint(reading)) return reading;
  return Math.round(Number(reading) / SECOND_MS) * SECOND_MS;
}

export function settleStock({ name }: ComponentSchema, values: Values): Values {
  if (DELAYED.includes(name) && !values.after && !values.jitter && !values.dueIn) values.after = SECOND_MS;
  if (name === 'Health' && (!values.current || values.current > values.maximum))
    values.current = values.maximum;
  return values;
}

/** The refs of a `Reset` field's `WAIT→REF,REF`. */
export function waitsIn(reset: JarField | undefined): readonly Word[] {
  if (!reset || !WAIT_WITH_VALUE.test(reset.value)) return NONE;
  const chain = pairsOf(reset, (key) => /^(AFTER|JITTER|DUE.?IN|SPAWN|WAIT)$/.test(key)).find(isChain);
  if (!chain) return NONE;
  return [...new Set(tidied(chain.value).split(','))].filter(Boolean).map((text) => ({ text, at: chain.at }));
}

function isChain({ key, value }: Pair): boolean {
  return key === 'WAIT' && isComplaint(readBoolean(value));
}
