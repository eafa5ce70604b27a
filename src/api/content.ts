// What a plugin needs to add to zones and schemas.
export type { Archetype, Exit, Key } from '../content/archetype.ts';
export type {
  ContentParts,
  RecordKind,
  RecordTraits,
  ZoneComponent,
  ZoneField,
} from '../content/content-parts.ts';
export { type Direction, directions, opposite } from '../content/directions.ts';
export type { JarField as WrittenField } from '../content/jar-fields.ts';
export { refIn } from '../content/library.ts';
export type { Pair } from '../content/pairs.ts';
export { ensureDelay } from '../content/stock-components.ts';
export type { Word } from '../content/values.ts';
export type { LinkContext, ThingRecord, WrittenRecord, ZoneContext } from '../content/zone-context.ts';
export type { Component, Managed } from '../ecs/component.ts';
export type { Components, Events, Requests, ShippedComponents } from '../ecs/generated.ts';
export type { FieldSchema } from '../ecs/schema.ts';
export { LARGEST_STACK } from '../problems/limits.ts';
export { quoted } from '../problems/problems.ts';
export type { FieldValue } from '../protocol/layouts.ts';
