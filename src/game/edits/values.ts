import { checkValues, removeComponent, setValues } from '../../api/components.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import type { AnyComponent } from '../../ecs/component.ts';
import type { NamedValues } from '../../ecs/schema.ts';
import { Failure } from '../../problems/failure.ts';
import { LARGEST_STACK } from '../../problems/limits.ts';
import { archetypeOf, isListed, playerAround } from '../../world/containment/tree.ts';
import { isUnitless } from '../../world/containment/unitless.ts';
import { countedName } from '../../world/text/names.ts';
import { addUnits, isAmount, removeUnits } from '../../world/units/units.ts';
import { complaintAbout } from '../../world/values/field-checks.ts';
import { valuesOf } from '../../world/values/values.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { EditOf, EditOutcome } from './edit.ts';
import { checked, componentCalled, nameWithId, thingWithId } from './naming.ts';
import { tellOfHandover } from './telling.ts';

function checkEditable(world: CoreWorld, thing: Entity, component: AnyComponent): void {
  const { name, managed } = component.schema;
  if (managed) throw new Failure(`${name} is managed by the engine, and cannot be edited.`);
  // Instances and what is left in them are filed under this name.
  if (component === world.components.Named && world.players.of(thing))
    throw new Failure("A player's name is their account's, and cannot be edited.");
}

function setAmount(world: CoreWorld, thing: Entity, amount: number): EditOutcome {
  const { Thing } = world.components;
  const [label, before] = [nameWithId(world, thing, 1), Thing.amount[thing]];
  if (!archetypeOf(world, thing).isStackable || isUnitless(world, thing) || !isListed(world, thing))
    throw new Failure(`Only a stack that is in play has an amount to set, and ${label} is not one.`);
  if (!isAmount(amount)) throw new Failure(`An amount is a whole number from 1 to ${LARGEST_STACK}.`);
  const [owner, units] = [playerAround(world, thing), Math.abs(amount - before)];
  if (amount > before) {
    addUnits(world, thing, units, 'rules');
    tellOfHandover(world, countedName(world, thing, units), NONE, owner);
  } else if (amount < before) {
    removeUnits(world, thing, units, 'rules');
    tellOfHandover(world, countedName(world, thing, units), owner, NONE);
  }
  return {
    kind: 'done',
    text: `Set the amount of ${label} from ${before} to ${amount}.`,
    ids: [Thing.id[thing]],
  };
}

/** As a game's `setValues`, and also held to each field's `min` and `max`, as a zone's values are. */
export function setComponent(world: CoreWorld, { id, values = {}, ...edit }: EditOf<'set'>): EditOutcome {
  const [thing, component] = [thingWithId(world, id), componentCalled(world, edit.component)];
  const { name, fields } = component.schema;
  if (component === world.components.Thing && Object.keys(values).join() === 'amount')
    return setAmount(world, thing, values.amount as number);
  checkEditable(world, thing, component);
  const given = fields.filter((field) => Object.hasOwn(values, field.name));
  for (const field of given) {
    const complaint = complaintAbout(field, values[field.name], 'field');
    if (complaint) throw new Failure(`${name}: ${complaint}`);
  }
  const [label, before] = [nameWithId(world, thing), valuesOf(world, thing, component)];
  const isNew = component.has[thing] === 0;
  checked(() => {
    checkValues(name, world.public, thing, component, values);
    setValues(world.public, thing, component, values);
  });

  const after = valuesOf(world, thing, component);
  const shown = (all: NamedValues, field: string): string => JSON.stringify(all[field]);
  const changes = given.map(({ name: field }) =>
    isNew
      ? `${field} ${shown(after, field)}`
      : `${field} from ${shown(before, field)} to ${shown(after, field)}`,
  );
  const what = isNew ? `Added ${name} to ${label}` : `Set ${name} of ${label}`;
  return { kind: 'done', text: `${what}${changes.length > 0 ? ': ' : ''}${changes.join(', ')}.`, ids: [id] };
}

export function unsetComponent(world: CoreWorld, { id, ...edit }: EditOf<'unset'>): EditOutcome {
  const [thing, component] = [thingWithId(world, id), componentCalled(world, edit.component)];
  const [{ name, key }, label] = [component.schema, nameWithId(world, thing)];
  checkEditable(world, thing, component);
  if (component.has[thing] === 0) throw new Failure(`There is no ${name} on ${label}.`);
  if (key) throw new Failure(`${name} is a table. Junk the row to remove it.`);
  if (component === world.components.Reset && !isListed(world, thing))
    throw new Failure(`Without Reset, ${label} would stay out of play for ever.`);
  const before = JSON.stringify(valuesOf(world, thing, component));
  removeComponent(world.public, thing, component);
  return { kind: 'done', text: `Removed ${name} from ${label}. It was ${before}.`, ids: [id] };
}
