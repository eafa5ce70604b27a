// What a plugin needs to add to zones and schemas.
export type { Archetype, Exit, Key } from '../content/archetype.ts';
export { type Direction, directions, opposite } from '../content/directions.ts';
export type {
  ContentParts,
  RecordKind,
  RecordTraits,
  ZoneComponent,
  ZoneField,
} from '../content/extension/content-parts.ts';
export type {
  LinkContext,
  ThingRecord,
  WrittenRecord,
  ZoneContext,
} from '../content/extension/zone-context.ts';
export type { JarField as WrittenField } from '../content/parse/jar-fields.ts';
export type { Pair } from '../content/parse/pairs.ts';
export type { Word } from '../content/parse/values.ts';
export { ensureDelay } from '../content/records/component-rules.ts';
export { refIn } from '../content/resolve-refs.ts';
export type { AddedFields, Component, Managed, Table } from '../ecs/component.ts';
export type { Components, Events, Inputs, Requests, ShippedComponents } from '../ecs/generated.ts';
export type { FieldSchema } from '../ecs/schema.ts';
export { LARGEST_STACK } from '../problems/limits.ts';
export { quoted } from '../problems/problems.ts';
export type { FieldValue } from '../protocol/layouts.ts';
