import { z } from 'zod';
import type { NamedValues } from '../../ecs/schema.ts';
import { LARGEST_STACK } from '../../problems/limits.ts';
import type { AdminOutcome } from '../../world/parcels.ts';

export const id = z.int().nonnegative();
export const line = z
  .string()
  .regex(/^[^\p{Cc}\p{Cs}]{0,200}$/u, 'It must be one line of at most 200 characters.');

const amount = z.int().min(1).max(LARGEST_STACK).optional();
const whereto = { into: z.union([id, line]), x: z.int().optional(), y: z.int().optional() };
/** Each value is checked against its field, in the tick. */
const values = z.record(z.string(), z.custom<NamedValues[string]>());

/** What an admin can ask for, by act. */
export const editShapes = {
  set: z.strictObject({ id, component: line, values: values.optional() }),
  unset: z.strictObject({ id, component: line }),
  spawn: z.strictObject({ record: line, amount, ...whereto }),
  move: z.strictObject({ id, ...whereto }),
  junk: z.strictObject({ id }),
  give: z.strictObject({ name: line, record: line, amount }),
  take: z
    .strictObject({ name: line, id: id.optional(), record: line.optional(), amount, to: line.optional() })
    .refine((take) => (take.id === undefined) !== (take.record === undefined), 'Give either id or record.'),
};

type Act = keyof typeof editShapes;

export type EditOf<Name extends Act> = { readonly act: Name } & z.output<(typeof editShapes)[Name]>;
export type Edit = { [Name in Act]: EditOf<Name> }[Act];
export type PlayerEdit = EditOf<'give'> | EditOf<'take'>;

export interface EditOutcome extends Pick<AdminOutcome, 'text'> {
  /** `sent` is on its way in a parcel. `absent` found that its player had left, and did nothing. */
  readonly kind: AdminOutcome['kind'] | 'sent' | 'absent';
  readonly ids?: readonly number[];
  /** The id of a parcel whose receiver's world will report on it. */
  readonly parcel?: number;
}

/** Each edit of a tick has a report, in order. A report with `parcel` is extra: it says how a take that went by parcel ended. */
export interface EditReport {
  readonly outcome: EditOutcome;
  readonly parcel?: number;
}
