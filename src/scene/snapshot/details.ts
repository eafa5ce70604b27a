import type { Archetype } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import { type AnyComponent, columnOf, type ReadonlyColumn } from '../../ecs/component.ts';
import type { FieldSchema } from '../../ecs/schema.ts';
import { MOST_VALUE_BYTES } from '../../problems/limits.ts';
import { isCompound, isSameValue } from '../../protocol/field-values.ts';
import { equipmentLayout, LAYOUT_ABSENT, type Layout, type Values } from '../../protocol/layouts.ts';
import { packValues } from '../../protocol/values.ts';
import { equipmentOf, useOf } from '../../world/containment/body.ts';
import { archetypeOf } from '../../world/containment/tree.ts';
import { readField } from '../../world/values/values.ts';
import type { CoreView, CoreWorld } from '../../world/world.ts';

/** The fields of one component that one audience sees. */
export interface VisibleFields extends Layout {
  readonly component: AnyComponent;
  /** The component's own. Here it is read through one shape of object, and not through one for each component. */
  readonly has: ReadonlyColumn;
  readonly fields: readonly FieldSchema[];
  readonly isPublic: boolean;
}

const NO_DETAILS = new Uint8Array();
/** The values, and room for the index before each entry and for text that has grown since they were checked. */
const MOST_DETAILS_BYTES = MOST_VALUE_BYTES + 4096;

function viewsOf(component: AnyComponent): VisibleFields[] {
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

function areSame({ fields }: VisibleFields, values: Values, recorded: Values | undefined): boolean {
  return recorded !== undefined && fields.every(({ name }) => isSameValue(values[name], recorded[name]));
}

/** Packs the values that viewers are shown. A thing's details say only how it differs from its archetype. */
export class Details {
  /** Layout n is view n - 1, because layout 0 is Equipment. */
  readonly views: readonly VisibleFields[];
  private readonly recorded = new Map<Archetype, readonly (Values | undefined)[]>();
  private readonly world: CoreView;
  private readonly calls: CoreWorld['calls'];

  constructor(world: CoreWorld) {
    this.world = world;
    this.calls = world.calls;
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

  /** With nothing left to the archetype, since the catalogue leaves out those of locations. */
  whole(thing: Entity): Uint8Array {
    return this.of(thing, false, []);
  }

  of(
    thing: Entity,
    isOwner = false,
    recorded = this.recordedFor(archetypeOf(this.world, thing)),
  ): Uint8Array {
    const { world, views } = this;
    const bytes: number[] = [];
    for (let index = 0; index < views.length; index++) {
      const view = views[index];
      if (view.has[thing] === 0) {
        if (recorded[index]) append(bytes, (index + 1) | LAYOUT_ABSENT);
      } else if (view.isPublic || isOwner) {
        const values = this.valuesOf(thing, view);
        if (!areSame(view, values, recorded[index])) this.appendValues(bytes, thing, index, values);
      }
    }
    if (world.components.Body.has[thing] === 1) this.appendEquipment(bytes, thing);
    return bytes.length === 0 ? NO_DETAILS : Uint8Array.from(bytes);
  }

  /**
   * `setValues` and zones refuse lists that are too large together, but a write to a column or a change of schema
   * can still bring that about. Then the component is held back, so that the thing fits a message.
   */
  private appendValues(bytes: number[], thing: Entity, index: number, values: Values): void {
    const view = this.views[index];
    const packed = packValues(view, values);
    if (bytes.length + packed.length <= MOST_DETAILS_BYTES || !view.fields.some(isCompound)) {
      append(bytes, index + 1, packed);
      return;
    }
    append(bytes, (index + 1) | LAYOUT_ABSENT);
    const what = `${view.name} of ${archetypeOf(this.world, thing).key} is not sent`;
    this.calls.onError(
      view.name,
      new RangeError(`${what}: a thing shows at most ${MOST_VALUE_BYTES} bytes.`),
    );
  }

  private appendEquipment(bytes: number[], creature: Entity): void {
    const { world } = this;
    for (const each of equipmentOf(world, creature)) {
      const values = { archetype: world.components.Thing.archetype[each], use: useOf(world, each) ?? 'none' };
      append(bytes, 0, packValues(equipmentLayout, values));
    }
  }

  /** On the wire a timer is its due tick, which does not change as it runs. */
  private valuesOf(thing: Entity, { component, fields }: VisibleFields): Values {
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
