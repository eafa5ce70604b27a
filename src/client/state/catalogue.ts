import { isCompound, isRecordValue, membersOf } from '../../protocol/field-values.ts';
import * as wire from '../../protocol/generated/wire.ts';
import {
  fieldTypes,
  LAYOUT_ABSENT,
  type Layout,
  type LayoutField,
  type Values,
} from '../../protocol/layouts.ts';
import { unpackValues } from '../../protocol/values.ts';
import type { Description, Equipment, Use } from '../types.ts';
import { copyOf, listOf, NO_BYTES } from '../vectors.ts';

const EQUIPMENT_LAYOUT = 0;

interface Archetype extends Pick<Description, 'key' | 'name' | 'looks' | 'traits' | 'verbs'> {
  readonly details: Uint8Array;
}

const unknownArchetype: Archetype = {
  key: '',
  name: 'something',
  looks: '',
  traits: traitsOf(0),
  verbs: [],
  details: NO_BYTES,
};

function traitsOf(bits: number): Description['traits'] {
  const has = (trait: wire.Traits): boolean => (bits & trait) !== 0;
  return {
    creature: has(wire.Traits.Creature),
    player: has(wire.Traits.Player),
    scenery: has(wire.Traits.Scenery),
    container: has(wire.Traits.Container),
    stackable: has(wire.Traits.Stackable),
    door: has(wire.Traits.Door),
  };
}

/** A record's default holds those of its own fields. */
function withDefaults(fields: readonly LayoutField[], defaults: Readonly<Values>): LayoutField[] {
  return fields.map((field) => {
    const value = defaults[field.name];
    return {
      ...field,
      default: value,
      ...(isRecordValue(value) && { fields: withDefaults(membersOf(field), value) }),
    };
  });
}

/** The fields of a layout, a record or a list, each with the default that the server packed for it. */
function readFields(owner: wire.Layout | wire.Field): LayoutField[] {
  const fields = listOf(owner.fieldsLength(), (at) => owner.fields(at)).map(readField);
  const defaults = unpackValues({ name: '', fields }, owner.defaultsArray() ?? NO_BYTES)?.values;
  return defaults ? withDefaults(fields, defaults) : fields;
}

function readField(field: wire.Field): LayoutField {
  const type = fieldTypes[field.type()];
  const [least, most] = [field.least(), field.most()];
  return {
    name: field.name() ?? '',
    type,
    values: listOf(field.valuesLength(), (at) => field.values(at)),
    ...(isCompound({ type }) && { fields: readFields(field) }),
    ...(type === 'list' && { max: field.max() }),
    ...(least !== null && { least }),
    ...(most !== null && { most }),
  };
}

function readLayout(layout: wire.Layout): Layout {
  return { name: layout.name() ?? '', ...(layout.target() && { target: true }), fields: readFields(layout) };
}

/** The layouts and archetypes of one Welcome, which give meaning to the numbers in every later message. */
export class Catalogue {
  readonly components: readonly Layout[];
  readonly requests: readonly Layout[];
  readonly events: readonly Layout[];
  private readonly archetypes = new Map<number, Archetype>();

  constructor(welcome?: wire.Welcome) {
    const layouts = (kind: 'components' | 'requests' | 'events'): Layout[] =>
      welcome ? listOf(welcome[`${kind}Length`](), (at) => welcome[kind](at)).map(readLayout) : [];
    this.components = layouts('components');
    this.requests = layouts('requests');
    this.events = layouts('events');
  }

  learn(catalogue: wire.Catalogue): void {
    for (const archetype of listOf(catalogue.archetypesLength(), (at) => catalogue.archetypes(at))) {
      this.archetypes.set(archetype.index(), {
        key: archetype.key() ?? '',
        name: archetype.name() ?? '',
        looks: archetype.looks() ?? '',
        traits: traitsOf(archetype.traits()),
        verbs: listOf(archetype.verbsLength(), (at) => archetype.verbs(at)),
        details: copyOf(archetype.detailsArray()),
      });
    }
  }

  /** Each of `overlays` is a thing's details, laid over its archetype's and those before it. */
  describe(id: number, archetypeIndex: number, amount: number, ...overlays: Uint8Array[]): Description {
    const { details, ...archetype } = this.archetype(archetypeIndex);
    const byLayout = new Map<number, Values>();
    let equipment: Equipment[] = [];
    for (const overlay of [details, ...overlays]) {
      const inUse = this.readDetails(overlay, byLayout);
      if (inUse.length > 0) equipment = inUse;
    }

    const components: Record<string, Values> = {};
    for (const [index, values] of byLayout) {
      const { name } = this.components[index];
      components[name] = { ...components[name], ...values };
    }
    const name = String(components.Named?.name || archetype.name);
    return { id, ...archetype, name, amount, equipment, components };
  }

  isPlayer(archetypeIndex: number): boolean {
    return this.archetype(archetypeIndex).traits.player;
  }

  private archetype(index: number): Archetype {
    return this.archetypes.get(index) ?? unknownArchetype;
  }

  private readDetails(details: Uint8Array, byLayout: Map<number, Values>): Equipment[] {
    const equipment: Equipment[] = [];
    for (let at = 0; at < details.length; ) {
      const index = details[at] | (details[at + 1] << 8);
      at += 2;
      if (index & LAYOUT_ABSENT) {
        byLayout.delete(index ^ LAYOUT_ABSENT);
        continue;
      }
      const entry = this.components[index] && unpackValues(this.components[index], details, at);
      if (!entry) throw new Error(`The server sent details that do not fit layout ${index}.`);
      at = entry.end;
      if (index === EQUIPMENT_LAYOUT) equipment.push(this.equipment(entry.values));
      else byLayout.set(index, entry.values);
    }
    return equipment;
  }

  private equipment({ archetype, use }: Values): Equipment {
    const { key, name, looks } = this.archetype(archetype as number);
    return { key, name, looks, use: use as Use };
  }
}
