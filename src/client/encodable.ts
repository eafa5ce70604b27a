import { itemOf, membersOf } from '../protocol/field-values.ts';
import type { Layout, LayoutField, PlainValue, Values } from '../protocol/layouts.ts';
import { packValues } from '../protocol/values.ts';
import { writeRequest } from '../protocol/write-client.ts';
import type { Target } from './actions.ts';
import type { Ask, Draft } from './requests.ts';
import type { Farewell } from './types.ts';

/** More than a request takes with every field present and its texts empty. */
const FRAME_BYTES = 256;
const MOST_BYTES_A_CHARACTER = 3;

function isWhole(value: number | undefined, least: number, most: number): boolean {
  return value === undefined || (Number.isInteger(value) && value >= least && value <= most);
}

function isTooLong(ask: Ask, mostBytes: number): boolean {
  const characters = (ask.text?.length ?? 0) + (ask.name?.length ?? 0);
  if (characters > mostBytes) return true;
  const atMost = FRAME_BYTES + characters * MOST_BYTES_A_CHARACTER + (ask.values?.length ?? 0);
  return atMost > mostBytes && writeRequest({ ...ask, id: 1 }).length > mostBytes;
}

/** Encoding these would turn them into some other request, or have the server close the socket. */
export function whyUnsendable(ask: Ask, mostBytes: number): Farewell | undefined {
  const bad = (text: string): Farewell => ({ reason: 'bad-request', text });
  if (![ask.x, ask.y].every((axis) => isWhole(axis, -(2 ** 31), 2 ** 31 - 1))) {
    return bad('A tile is named by two whole numbers.');
  }
  if (![ask.thing, ask.other].every((id) => isWhole(id, 0, Number.MAX_SAFE_INTEGER))) {
    return bad('That is neither a thing nor the id of one.');
  }
  if (![ask.page, ask.option].every((index) => isWhole(index, 0, 2 ** 32 - 1))) {
    return bad('An option is a whole number, counted from 0.');
  }
  if (![ask.text, ask.name].every((text) => text === undefined || typeof text === 'string')) {
    return bad('Words and names must be text.');
  }
  if (isTooLong(ask, mostBytes)) {
    return { reason: 'too-long', text: `That is over the limit of ${mostBytes} bytes (clientMessageBytes).` };
  }
  return undefined;
}

type Given = PlainValue | Target;
type GivenRecord = Readonly<Record<string, Given>>;
export type RequestValues = Record<string, Given | GivenRecord | readonly (Given | GivenRecord)[]>;

/** Each thing becomes its id. What does not suit its field is left for `packValues` to refuse. */
function withIds(field: LayoutField | undefined, value: unknown): unknown {
  if (!field || typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => withIds(itemOf(field), item));
  if (field.type === 'record') return recordWithIds(membersOf(field), value);
  return 'id' in value ? value.id : value;
}

function recordWithIds(fields: readonly LayoutField[], values: object): Values {
  const entries = Object.entries(values).map(([key, value]) => [
    key,
    withIds(
      fields.find(({ name }) => name === key),
      value,
    ),
  ]);
  return Object.fromEntries(entries);
}

function packRequest(layouts: readonly Layout[], name: string, values: Values): Uint8Array | Farewell {
  const layout = layouts.find((request) => request.name === name);
  if (!layout) {
    const known = layouts.map((request) => request.name).join(', ') || 'none';
    return { reason: 'unknown-request', text: `This game has no request "${name}". It has: ${known}.` };
  }
  const stray = Object.keys(values).find((key) => !layout.fields.some((field) => field.name === key));
  if (stray !== undefined)
    return { reason: 'bad-request', text: `The request ${name} has no field "${stray}".` };
  try {
    return packValues(layout, values);
  } catch (error) {
    return { reason: 'bad-request', text: (error as RangeError).message };
  }
}

/** A game's own request. It keeps a copy of its values, since its layout may change while it waits to be sent. */
export function draftRequest(
  layouts: readonly Layout[],
  name: string,
  given: RequestValues,
  thing: number,
): Draft {
  const values = recordWithIds(layouts.find((request) => request.name === name)?.fields ?? [], given);
  return (latest, mostBytes) => {
    const packed = packRequest(latest, name, values);
    if (!(packed instanceof Uint8Array)) return packed;
    const ask: Ask = { verb: 'custom', name, values: packed, thing };
    return whyUnsendable(ask, mostBytes) ?? ask;
  };
}
