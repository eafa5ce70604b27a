import { type AnyComponent, columnOf } from '../../ecs/component.ts';
import { isInterned } from '../../ecs/interned-values.ts';
import type { ComponentSchema } from '../../ecs/schema.ts';
import type { FieldType } from '../../protocol/layouts.ts';
import type { CoreWorld } from '../../world/world.ts';
import { type Head, type Image, type ImageMetadata, savedSchemas } from './world-state.ts';

export interface SavedColumn {
  /** `Component.field` */
  readonly name: string;
  readonly component: string;
  readonly field: string;
  readonly type: FieldType;
}

function column(component: string, field: string, type: FieldType): SavedColumn {
  return { name: `${component}.${field}`, component, field, type };
}

/** Beside the saved fields, an image has each thing's parent, and marks far sides, which are not loaded. */
export function savedColumns(schemas: readonly ComponentSchema[]): SavedColumn[] {
  return [
    column('Locate', 'parent', 'u32'),
    column('FarSide', 'has', 'bool'),
    ...schemas.flatMap(({ name, fields }) => [
      column(name, 'has', 'bool'),
      ...fields.map((field) => column(name, field.name, field.type)),
    ]),
  ];
}

export function headOf({ tick, random, entities, instances }: CoreWorld): Head {
  return {
    tick,
    random: [...random.state],
    nextId: entities.nextId,
    size: entities.highest + 1,
    things: entities.count,
    sleeping: instances.sleeping.size,
  };
}

export function metadataOf(
  { rules, content, archetypes }: CoreWorld,
  spent: readonly number[],
): ImageMetadata {
  return {
    tickMs: rules.tickMs,
    components: savedSchemas(content),
    keys: Array.from(archetypes.all, (archetype) => archetype?.key ?? ''),
    // The content's own are numbered first, from 1.
    retired: archetypes.all.slice(content.archetypes.size + 1),
    spent,
    isSound: true,
  };
}

/** Between ticks. It shares the world's columns, so it is good only until the next one. */
export function imageOf(world: CoreWorld, spent: readonly number[]): Image {
  const [head, legend] = [headOf(world), metadataOf(world, spent)];
  const columns: Record<string, Image['columns'][string]> = {};
  const texts = new Map<number, string>();
  for (const { name, component, field, type } of savedColumns(legend.components)) {
    columns[name] = columnOf(world.entities.componentNamed(component) as AnyComponent, field).subarray(
      0,
      head.size,
    );
    if (!isInterned({ type })) continue;
    for (const number of columns[name]) if (number !== 0) texts.set(number, world.texts.read(number));
  }
  const sleeping = Array.from(world.instances.sleeping.values(), ({ packed }) => packed);
  return { head, legend, columns, texts, sleeping };
}
