import type { Archetype, Key } from '../../content/archetype.ts';
import type { ComponentSchema, FieldSchema } from '../../ecs/schema.ts';
import type { BuildOptions } from '../../game/build-world.ts';
import { haveSameMigrations } from '../../game/definition/migrations.ts';
import { type ContentVersion, contentVersionOf } from '../../game/image/world-state.ts';
import { membersOf } from '../../protocol/field-values.ts';
import type { VaultNamer } from '../../world/containment/vaults.ts';
import { vaultNamerFor } from '../../world/containment/vaults.ts';

/** The records for which an edit might cost a character something, as a thing that they have or the place where they are. Or `all`. */
export type AtRisk = ReadonlySet<Key> | 'all';

function keepsField(before: FieldSchema, fields: readonly FieldSchema[]): boolean {
  const now = fields.find(({ name }) => name === before.name);
  if (now?.type !== before.type || (now.type === 'list' && Number(now.max) < Number(before.max)))
    return false;
  const keepsContents = membersOf(before).every((member) => keepsField(member, membersOf(now)));
  return keepsContents && before.values.every((word) => now.values.includes(word));
}

function keepsComponent(before: ComponentSchema, components: readonly ComponentSchema[]): boolean {
  const now = components.find(({ name }) => name === before.name);
  return (
    now !== undefined &&
    now.key === before.key &&
    before.fields.every((field) => keepsField(field, now.fields))
  );
}

/** What decides where a record's things can be, and what they can hold. */
function structureOf(record: Archetype): string {
  const { isStackable, isContainer, isNpc, isPlayer, location, body, contents } = record;
  return [
    isStackable,
    isContainer,
    isNpc,
    isPlayer,
    !location,
    !location?.instancing,
    !body,
    contents.length === 0,
  ].join();
}

function keepsRecord(before: Archetype, now: Archetype): boolean {
  if (before === now) return true;
  const keepsComponents = Object.keys(before.components).every((name) => name in now.components);
  return keepsComponents && structureOf(before) === structureOf(now);
}

/** Vaults go by a name that several records can share. */
function vaultNamesIn({ records }: ContentVersion, nameOf: VaultNamer): string {
  return JSON.stringify(
    records.flatMap((record) => (nameOf(record) === undefined ? [] : [[record.key, nameOf(record)]])),
  );
}

/**
 * Compares two content versions without looking at any character, and errs towards risk. A thing of any other record is sure
 * to convert, and does not need this edit's `was` lines or migrations in order to reach a later content version.
 */
export function recordsAtRisk(before: ContentVersion, { content, definition }: BuildOptions): AtRisk {
  const now = contentVersionOf(content, definition);
  const keepsSchemas = before.components.every(
    (schema) =>
      keepsComponent(schema, now.components) && !content.schemas.discardedComponents.includes(schema.name),
  );
  if (!keepsSchemas || !haveSameMigrations(before, now) || before.player !== now.player) return 'all';
  const nameOf = vaultNamerFor(content);
  if (vaultNamesIn(before, nameOf) !== vaultNamesIn(now, nameOf)) return 'all';

  const formerRecords = new Map(before.records.map((record) => [record.key, record]));
  const atRisk = new Set<Key>();
  for (const record of now.records) {
    const former = formerRecords.get(record.key);
    // A new record counts, because a character may carry a thing whose record had that key long ago.
    if (!former || !keepsRecord(former, record)) atRisk.add(record.key);
    if (atRisk.has(record.key) || record.was.some((key) => !former?.was.includes(key)))
      for (const key of record.was) atRisk.add(key);
  }
  for (const { key, location } of before.records)
    if (location && !content.archetypes.has(key)) atRisk.add(key);
  return atRisk;
}
