import type { Archetype } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import { type AnyComponent, columnOf, type ReadonlyColumn } from '../../ecs/component.ts';
import type { FieldSchema } from '../../ecs/schema.ts';
import { isSameValue } from '../../protocol/field-values.ts';
import { equipmentLayout, LAYOUT_ABSENT, type Layout, type Values } from '../../protocol/layouts.ts';
import { packValues } from '../../protocol/values.ts';
import { equipmentOf, useOf } from '../../world/containment/body.ts';
import { archetypeOf } from '../../world/containment/tree.ts';
import { readField } from '../../world/values/values.ts';
import type { CoreView, CoreWorld } from '../../world/world.ts';

/** The fields of one component that one audience sees. */
export interface View extends Layout {
  readonly component: AnyComponent;
  /** The component's own. Here it is read through one shape of object, and not through one for each component. */
  readonly has: ReadonlyColumn;
  readonly fields: readonly FieldSchema[];
  readonly isPublic: boolean;
}

const NO_DETAILS = new Uint8Array();

function viewsOf(component: AnyComponent): View[] {
  const { name, fields, seenBy } = component.schema;
  return (['everyone', 'owner'] as const).flatMap((audience) => {
    const seen = fields.filter((field) => field.seenBy === audience);
    const isSeen = seen.length > 0 || seenBy === audience;
    return isSeen
      ? [{ name, fields: seen, component, has: component.has, isPublic: audience === 'everyone' }]
      : [];
  });
}

function append(bytes: number[], layout: number, values: Uint8Array = NO_DETAILS): void {
  bytes.push(layout & 0xff, layout >> 8, ...values);
}

function areSame({ fields }: View, values: Values, recorded: Values | undefined): boolean {
  return recorded !== undefined && fields.every(({ name }) => isSameValue(values[name], recorded[name]));
}

/** Packs the values that viewers are shown. A thing's details say only how it differs from its archetype. */
export class Details {
  /** Layout n is view n - 1, because layout 0 is Equipment. */
  readonly views: readonly View[];
  private readonly recorded = new Map<Archetype, readonly (Values | undefined)[]>();
  private readonly world: CoreView;

  constructor(world: CoreWorld) {
    this.world = world;
    this.views = world.entities.allComponents.flatMap(viewsOf);
  }

  get layouts(): Layout[] {
    return [equipmentLayout, ...this.views];
  }

  ofArchetype(archetype: Archetype): Uint8Array {
    const bytes: number[] = [];
    for (const [index, values] of this.recordedFor(archetype).entries()) {
      if (values) append(bytes, index + 1, packValues(this.views[index], values));
    }
    return Uint8Array.from(bytes);
  }

  of(thing: Entity, isOwner = false): Uint8Array {
    const { world, views } = this;
    const recorded = this.recordedFor(archetypeOf(world, thing));
    const bytes: number[] = [];
    for (let index = 0; index < views.length; index++) {
      const view = views[index];
      if (view.has[thing] === 0) {
        if (recorded[index]) append(bytes, (index + 1) | LAYOUT_ABSENT);
      } else if (view.isPublic || isOwner) {
        const values = this.valuesOf(thing, view);
        if (!areSame(view, values, recorded[index])) append(bytes, index + 1, packValues(view, values));
      }
    }
    if (world.components.Body.has[thing] === 1) this.appendEquipment(bytes, thing);
    return bytes.length === 0 ? NO_DETAILS : Uint8Array.from(bytes);
  }

  private appendEquipment(bytes: number[], creature: Entity): void {
    const { world } = this;
    for (const each of equipmentOf(world, creature)) {
      const values = { archetype: world.components.Thing.archetype[each], use: useOf(world, each) ?? 'none' };
      append(bytes, 0, packValues(equipmentLayout, values));
    }
  }

  /** On the wire a timer is its due tick, which does not change as it runs. */
  private valuesOf(thing: Entity, { component, fields }: View): Values {
    const values: Values = {};
    for (const field of fields) {
      values[field.name] =
        field.type === 'timer'
          ? columnOf(component, field.name)[thing]
          : readField(this.world, thing, component, field);
    }
    return values;
  }

  private recordedFor(archetype: Archetype): readonly (Values | undefined)[] {
    return this.recorded.get(archetype) ?? this.record(archetype);
  }

  private record(archetype: Archetype): readonly (Values | undefined)[] {
    const recorded = this.views.map(({ name, fields, isPublic }) => {
      const values = isPublic ? archetype.components[name] : undefined;
      return (
        values &&
        Object.fromEntries(
          fields.map((field) => [field.name, field.type === 'timer' ? 0 : values[field.name]]),
        )
      );
    });
    this.recorded.set(archetype, recorded);
    return recorded;
  }
}
