import { type Entity, NONE } from '../../ecs/columns.ts';
import type { AnyComponent } from '../../ecs/component.ts';
import { Failure } from '../../problems/failure.ts';
import { didYouMean, quoted } from '../../problems/problems.ts';
import { isPlaceless } from '../../world/tables/placeless.ts';
import { countedName, nameOf } from '../../world/text/names.ts';
import type { CoreWorld } from '../../world/world.ts';

// From what an admin writes to what is in the world, and back. What names nothing is a `Failure`.

/** Runs a check that was written for a game's code, and makes its complaint the admin's. */
export function checked<Result>(check: () => Result): Result {
  try {
    return check();
  } catch (error) {
    throw error instanceof TypeError || error instanceof RangeError ? new Failure(error.message) : error;
  }
}

export function thingWithId(world: CoreWorld, id: number): Entity {
  const thing = world.entities.find(id);
  if (thing === NONE) throw new Failure(`Nothing in this world has the id ${id}.`);
  return thing;
}

/** Upper and lower case do not matter. */
export function componentCalled({ entities }: CoreWorld, name: string): AnyComponent {
  const names = entities.allComponents.map(({ schema }) => schema.name);
  const spelt = names.find((each) => each.toLowerCase() === name.toLowerCase()) ?? name;
  const component = entities.componentNamed(name) ?? entities.componentNamed(spelt);
  if (component) return component;
  throw new Failure(`No component is called ${quoted(name)}. ${didYouMean(name, names) ?? ''}`.trim());
}

/** The index of a record that things can be made from. */
export function recordToMake({ archetypes, content }: CoreWorld, ref: string): number {
  const index = checked(() => archetypes.named(ref.trim()));
  const { key, location, isPlayer } = archetypes.all[index];
  if (location || isPlayer)
    throw new Failure(`${key} is a ${location ? 'location' : 'player'}, and cannot be made.`);
  if (!content.archetypes.has(key)) throw new Failure(`${key} is no longer in the zones.`);
  return index;
}

/** "some coins (10) #42" */
export function nameWithId(world: CoreWorld, thing: Entity, amount?: number): string {
  const table = world.tables.of(thing);
  const placeless = table ? `the row ${table.keyOf(thing)} of ${table.component.schema.name}` : 'the world';
  const name = isPlaceless(world, thing) ? placeless : countedName(world, thing, amount);
  const { Thing, Vault, Locate } = world.components;
  const owner = Vault.has[thing] === 1 ? `${nameOf(world, Locate.parent[thing])}'s vault in ` : '';
  return `${owner}${name} #${Thing.id[thing]}`;
}
