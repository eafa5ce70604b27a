import type { Entity } from '../../ecs/columns.ts';
import type { AnyComponent } from '../../ecs/component.ts';
import type { FieldSchema } from '../../ecs/schema.ts';
import { isSameValue } from '../../protocol/field-values.ts';
import { archetypeOf } from '../containment/tree.ts';
import { nameOf } from '../text/names.ts';
import { readField } from '../values/values.ts';
import type { CoreView } from '../world.ts';

function isAsRecorded(world: CoreView, thing: Entity, component: AnyComponent): boolean {
  const recorded = archetypeOf(world, thing).components[component.schema.name];
  const isUnchanged = (field: FieldSchema): boolean => {
    const value = recorded[field.name] ?? field.default;
    const stored = field.type === 'f32' ? Math.fround(Number(value)) : value;
    return (
      field.type === 'timer' ||
      field.name === 'dueIn' ||
      isSameValue(readField(world, thing, component, field), stored)
    );
  };
  return recorded !== undefined && component.schema.fields.every(isUnchanged);
}

/** Whether play has given it values or methods that a new copy of its record lacks. */
function isAltered(world: CoreView, thing: Entity): boolean {
  const { Thing, Reset, CleanUp } = world.components;
  const engineClocks: AnyComponent[] = [Reset, CleanUp];
  const differs = (component: AnyComponent): boolean =>
    !component.schema.managed && !engineClocks.includes(component) && !isAsRecorded(world, thing, component);
  return Thing.methods[thing] !== 0 || world.entities.componentsOf(thing).some(differs);
}

/** How much its owner would miss it. A name of its own outweighs changed values, which outweigh being in use. */
function worthOf(world: CoreView, thing: Entity): number {
  const isNamed = nameOf(world, thing) !== archetypeOf(world, thing).name;
  return 4 * Number(isNamed) + 2 * Number(isAltered(world, thing)) + world.components.Holding.has[thing];
}

/** Things of one record, in the order in which their owner would part with them. Equals keep their order. */
export function plainestFirst(world: CoreView, things: readonly Entity[]): Entity[] {
  return things
    .map((thing) => ({ thing, worth: worthOf(world, thing) }))
    .sort((one, other) => one.worth - other.worth)
    .map(({ thing }) => thing);
}
