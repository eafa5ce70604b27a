// Puts a game's schemas on top of the shipped ones, which are the core's and its plugins'.

import { didYouMean } from '../../problems/problems.ts';
import type { ComponentSchema, EventSchema, Schemas } from '../schema.ts';
import { extendComponent, readComponent } from './read-component.ts';
import { listOf } from './read-fields.ts';
import {
  type Declaration,
  type Declarations,
  readInputs,
  readMessage,
  readRequest,
  reportReserved,
} from './read-schemas.ts';
import type { WrittenComponent, WrittenMessage } from './read-shapes.ts';
import { folded } from './read-value.ts';

export function addGameSchemas(
  shipped: Schemas,
  { components, messages }: Declarations,
  isReserved: (name: string) => boolean,
): Schemas {
  const added = addComponents(shipped, components, isReserved);
  const names = added.components.map(({ name }) => name);
  const requests = messages
    .filter(({ written }) => written.kind === 'request')
    .map(({ written, report }) => {
      const request = readRequest(written, report);
      for (const name of request.menu?.filter((each) => !names.includes(each)) ?? [])
        report(['menu'], `There is no component "${name}".`, didYouMean(name, names));
      return request;
    });
  const inputs = readInputs(messages);
  const kept = shipped.requests.filter(({ name }) => !requests.some((own) => own.name === name));
  return {
    ...shipped,
    ...added,
    ...addEvents(
      shipped,
      messages.filter(({ written }) => written.kind === 'event'),
    ),
    requests: [...kept, ...requests],
    inputs: [...shipped.inputs.filter(({ name }) => !inputs.some((own) => own.name === name)), ...inputs],
  };
}

function addComponents(
  shipped: Schemas,
  declarations: readonly Declaration<WrittenComponent>[],
  isReserved: (name: string) => boolean,
): Pick<Schemas, 'components' | 'discardedComponents' | 'shadowed'> {
  const base = new Map(shipped.components.map((each) => [folded(each.name), each]));
  const isTunable = (name: string): boolean => {
    const original = base.get(folded(name));
    return original !== undefined && !shipped.overridable.includes(original.name);
  };
  const own: ComponentSchema[] = [];
  const discarded: string[] = [];

  for (const { written, report } of declarations) {
    const key = folded(written.name);
    const original = base.get(key);
    // A game may start from a copy of the engine's whole folder.
    if (original && written.managed) continue;

    if (original && (written.extends || isTunable(written.name))) {
      base.set(key, extendComponent(original, { ...written, name: original.name }, report));
    } else if (written.extends) {
      const fix = didYouMean(
        written.name,
        shipped.components.map(({ name }) => name),
      );
      report(['extends'], `The engine has no component "${written.name}" to extend.`, fix);
    } else if (isReserved(written.name)) {
      reportReserved(written.name, report);
    } else if (written.managed) {
      report(['managed'], "Only the engine's own components are managed.", 'Remove this line.');
    } else if (written.discarded) {
      discarded.push(written.name, ...listOf(written.was));
    } else {
      for (const former of listOf(written.was).filter(isTunable)) {
        report(['was'], `"${former}" is still a component.`);
      }
      own.push(readComponent(written, report));
    }
  }

  // The game's former names count too, since its saved values are still stored under them.
  const ownNames = [...own.flatMap(({ name, was }) => [name, ...was]), ...discarded];
  const { renamed, shadowed } = shadow([...base.values()], shipped.overridable, ownNames);
  return {
    components: [...renamed, ...own],
    discardedComponents: [...shipped.discardedComponents, ...discarded],
    shadowed,
  };
}

function addEvents(
  shipped: Schemas,
  declarations: readonly Declaration<WrittenMessage>[],
): Pick<Schemas, 'events' | 'shadowedEvents'> {
  const own: EventSchema[] = [];
  for (const { written, report } of declarations) {
    const event = readMessage(written, report);
    const original = shipped.events.find(({ name }) => name === event.name);
    if (!original || shipped.overridableEvents.includes(event.name)) own.push(event);
    else if (JSON.stringify(original) !== JSON.stringify(event)) reportReserved(event.name, report);
  }
  const ownNames = own.map(({ name }) => name);
  const { renamed, shadowed } = shadow(shipped.events, shipped.overridableEvents, ownNames);
  return { events: [...renamed, ...own], shadowedEvents: shadowed };
}

/** Gives an unused name to each overridable schema whose name the game has taken. */
function shadow<Schema extends { readonly name: string }>(
  shipped: readonly Schema[],
  overridable: readonly string[],
  ownNames: readonly string[],
): { renamed: Schema[]; shadowed: Record<string, string> } {
  const own = new Set(ownNames.map(folded));
  const taken = new Set([...own, ...shipped.map(({ name }) => folded(name))]);
  const shadowed: Record<string, string> = {};
  const renamed = shipped.map((schema) => {
    if (!own.has(folded(schema.name)) || !overridable.includes(schema.name)) return schema;
    let name = `${schema.name}Shipped`;
    for (let number = 2; taken.has(folded(name)); number++) name = `${schema.name}Shipped${number}`;
    taken.add(folded(name));
    shadowed[schema.name] = name;
    return { ...schema, name };
  });
  return { renamed, shadowed };
}
