import type { Entity } from '../../ecs/columns.ts';
import { columnOf } from '../../ecs/component.ts';
import type { CoreView } from '../world.ts';
import { readField } from './values.ts';

/** All that a viewer is shown of a thing's values, as text to compare. A timer counts as its due tick, as on the wire. */
export function publicValuesOf(world: CoreView, thing: Entity): string {
  const values = world.entities.componentsOf(thing).flatMap((component) => {
    const { name, seenBy, fields } = component.schema;
    const seen = fields
      .filter((field) => field.seenBy === 'everyone')
      .map((field) =>
        field.type === 'timer'
          ? columnOf(component, field.name)[thing]
          : readField(world, thing, component, field),
      );
    return seenBy === 'everyone' || seen.length > 0 ? [name, ...seen] : [];
  });
  return JSON.stringify(values);
}
