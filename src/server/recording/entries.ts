import { z } from 'zod';
import type { Archetype } from '../../content/archetype.ts';
import type { NamedValues } from '../../ecs/schema.ts';
import type { SavedCharacter } from '../../game/characters/saved.ts';
import type { Edit } from '../../game/edits/edit.ts';
import type { ContentVersion, ImageMetadata } from '../../game/image/world-state.ts';
import type { Input } from '../../game/inputs.ts';
import type { GameRuntime, WorldRuntime } from '../../game/runtime/runtime-state.ts';
import { fieldTypes } from '../../protocol/layouts.ts';
import { blankRequest, type Request, worldVerbs } from '../../protocol/requests.ts';
import type { Parcel } from '../../world/parcels.ts';
import { type ByteSource, damage, type Frame, frameOf } from './frames.ts';

const count = z.int().nonnegative();
const name = z.string();
const hash = z.string().regex(/^[\da-f]{16}$/);
/** The engine finds what is wrong inside these as it builds from them. */
const engineData = <Type>(): z.ZodType<Type> => z.custom<Type>((value) => typeof value === 'object' && value);
const anyNumber = z.custom<number>((value) => typeof value === 'number');
/** A setting made in code may be a fraction, or infinite. */
const size = anyNumber.refine((value) => value >= 0);

/** A recording that does not say is from a version in which every change of content was forced. */
const force = z.boolean().default(true);

/** The entry's bytes are compressed. */
const isSealed = z.boolean().optional();

const request = z
  .object({
    id: count,
    verb: z.enum(worldVerbs),
    thing: z.number(),
    other: z.number(),
    amount: anyNumber,
    x: z.int32(),
    y: z.int32(),
    run: z.boolean(),
    text: z.string(),
    name,
    page: count,
    option: count,
    values: z.instanceof(Uint8Array),
  })
  .partial()
  .transform((fields): Request => ({ ...blankRequest, ...fields }));

const input = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('request'), name, request }),
  z.object({
    kind: z.literal('login'),
    name,
    guest: z.boolean(),
    character: engineData<SavedCharacter>().optional(),
  }),
  z.object({ kind: z.enum(['disconnect', 'reconnect', 'kick']), name }),
  z.object({ kind: z.literal('ignores'), name, foldedNames: z.array(name) }),
  z.object({ kind: z.literal('mute'), name, isMuted: z.boolean(), text: z.string().optional() }),
  z.object({
    kind: z.literal('parcel'),
    receiver: name,
    parcel: engineData<Parcel>(),
    fromWorld: name,
    returned: z.enum(['', 'no-such-name', 'too-many-waiting']),
    awayMs: size,
    isRepeat: z.boolean(),
  }),
  z.object({ kind: z.literal('submit'), name, values: engineData<NamedValues>(), key: z.string() }),
  z.object({
    kind: z.literal('edit'),
    edit: engineData<Edit>(),
    character: engineData<SavedCharacter>().optional(),
    byParcel: z.boolean().optional(),
  }),
  z.object({ kind: z.literal('roles'), name, roles: z.array(name) }),
  z.object({ kind: z.literal('privacy'), name, isHidden: z.boolean(), shownTo: z.array(name).optional() }),
]);

const entry = z.discriminatedUnion('kind', [
  // Those before `start` wait for the start, reload or tick that follows them.
  z.object({ kind: z.literal('file'), path: z.string(), isSealed }),
  z.object({ kind: z.literal('patch'), isSealed }),
  z.object({ kind: z.literal('runtime'), isSealed }),
  z.object({ kind: z.literal('column'), name, type: z.enum(fieldTypes) }),
  z.object({ kind: z.literal('record'), record: engineData<Archetype>() }),
  z.object({ kind: z.literal('sleeping'), packed: z.string() }),
  z.object({ kind: z.literal('inputs'), inputs: z.array(input) }),
  z.object({
    kind: z.literal('start'),
    zones: z.string(),
    schemas: z.string().optional(),
    limits: z.record(name, size),
    rules: z.record(name, z.union([size, z.boolean()])),
    /** The names of the schedule, which show whether a replay has the same code. */
    systems: z.array(name),
    seed: count,
    firstId: count,
    force,
    edition: engineData<Omit<ContentVersion, 'records'>>().optional(),
    image: z
      .object({
        head: z.object({ tick: count, random: z.array(z.int()), nextId: count, size: count, things: count }),
        legend: engineData<ImageMetadata>(),
        texts: z.array(z.tuple([count, z.string()])),
      })
      .optional(),
  }),
  z.object({
    kind: z.literal('reload'),
    force,
    clearsRetired: z.boolean().default(false),
    /** How the sleeping instances were converted beforehand, if any were. */
    conversions: z
      .object({
        tick: count,
        firstId: count,
        nextId: count,
        instances: z.array(z.tuple([count, count]).readonly()).readonly(),
      })
      .optional(),
  }),
  z.object({ kind: z.literal('tick'), tick: count }),
  z.object({ kind: z.literal('checkpoint'), turn: count, hash }),
  z.object({ kind: z.literal('end'), hash, turn: count.optional() }),
]);

export type Entry = z.output<typeof entry>;
export type Start = Extract<Entry, { kind: 'start' }>;

/** The bytes of a `runtime` entry, as JSON. With it, a recording starts from a world that was in play. */
export interface Runtime extends Pick<GameRuntime, 'controllers'> {
  readonly world: WorldRuntime;
}

export function encodeEntry(written: Exclude<Entry, { kind: 'inputs' }>, bytes?: Uint8Array): Buffer {
  return frameOf(JSON.stringify(written, spellOut), bytes);
}

export function encodeInputs(all: readonly Input[]): Buffer {
  return frameOf(`{"kind":"inputs","inputs":[${all.map(jsonOf).join()}]}`);
}

/** Most inputs are requests, which are flat. `JSON.stringify` is several times as fast without a replacer. */
function jsonOf(input: Input): string {
  if (input.kind !== 'request') return JSON.stringify(input, spellOut);
  return JSON.stringify({ kind: 'request', name: input.name, request: filledIn(input.request) });
}

export function decodeEntry(source: ByteSource, { json, position }: Frame): Entry {
  try {
    return entry.parse(JSON.parse(json.toString(), readBack));
  } catch {
    throw damage(source, position, 'an entry is not one that a server writes');
  }
}

function filledIn(whole: Request): Record<string, unknown> {
  const fields: Record<string, unknown> = {};
  for (const key in whole) {
    const value = whole[key as keyof Request];
    if (value !== blankRequest[key as keyof Request]) fields[key] = speltOut(value);
  }
  return fields;
}

/** JSON would lose what a client can send and a float column can hold: NaN, infinities, -0 and bytes. */
function speltOut(value: unknown): unknown {
  if (typeof value === 'number') {
    if (Object.is(value, -0)) return { $number: '-0' };
    return Number.isFinite(value) ? value : { $number: String(value) };
  }
  return value instanceof Uint8Array ? { $bytes: Buffer.from(value).toString('base64') } : value;
}

function spellOut(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // By now a Buffer has been through its own toJSON.
  return speltOut(this[key] instanceof Uint8Array ? this[key] : value);
}

function readBack(_key: string, value: { $number?: unknown; $bytes?: unknown } | null): unknown {
  if (typeof value?.$number === 'string') return Number(value.$number);
  return typeof value?.$bytes === 'string' ? new Uint8Array(Buffer.from(value.$bytes, 'base64')) : value;
}
