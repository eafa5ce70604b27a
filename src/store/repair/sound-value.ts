import type { Archetype, Key } from '../../content/archetype.ts';
import type { FieldSchema } from '../../ecs/schema.ts';
import { LARGEST_STACK, LONGEST_TEXT } from '../../problems/limits.ts';
import type { FieldType, FieldValue } from '../../protocol/layouts.ts';

/** The types whose columns are wider than their values. An array keeps any other number in range by itself. */
export const LOOSE_TYPES: readonly FieldType[] = ['entity', 'duration', 'timer', 'text'];

export const LOST_PLAYER = 'a character had lost its Player component, and has it back.';
export const LOST_VAULT = 'a vault had lost its Vault component, and has it back.';

/** The value itself if it can be sent and converted, or else what takes its place. */
export function soundValue({ type, default: usual }: FieldSchema, value: FieldValue): FieldValue {
  if (type === 'text') return String(value).slice(0, LONGEST_TEXT);
  if (type === 'entity') return Number.isSafeInteger(value) && Number(value) >= 0 ? value : 0;
  if (type !== 'duration' && type !== 'timer') return value;
  if (Number.isFinite(value) && Number(value) >= 0) return value;
  return type === 'timer' ? 0 : usual;
}

export function unfitValue(component: string, { name, type }: FieldSchema): string {
  return `${component}.${name} held what no ${type} can, and is ${type === 'text' ? 'cut short' : 'reset'}.`;
}

/** A thing in play has units, and only a stack has several. */
export function soundAmount(amount: number, record: Archetype | undefined, isInPlay: boolean): number {
  if (amount === 0) return isInPlay ? 1 : 0;
  return record?.isStackable === false ? 1 : Math.min(amount, LARGEST_STACK);
}

export function unfitAmount(key: Key): string {
  return `${key} had an amount that it cannot have, and takes the nearest that it can.`;
}
