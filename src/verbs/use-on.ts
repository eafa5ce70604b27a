import { packValues } from '../protocol/values.ts';
import { archetypeOf, isOnFloor } from '../world/containment/tree.ts';
import { later, runLater } from '../world/methods/outcome.ts';
import type { CoreWorld } from '../world/world.ts';
import { type Act, actOf, type Verb } from './verb.ts';

/** What a fixture is for: the first in its menu, if that is `use` or a request. Fields take their defaults. */
function purposeOf(world: CoreWorld, id: number, requests: ReadonlyMap<string, Verb>): Act | undefined {
  const thing = world.entities.find(id);
  if (!isOnFloor(world, thing) || world.components.Creature.has[thing]) return undefined;
  const [name] = world.verbs.menuFor(archetypeOf(world, thing));
  if (name === 'use') return actOf('use', { thing: id });
  // A verb of a plugin, such as `lock`, is not what anyone means by using an item.
  const schema = world.content.schemas.requests.find((each) => each.name === name);
  if (!schema || !requests.has(name)) return undefined;
  const defaults = Object.fromEntries(schema.fields.map((field) => [field.name, field.default]));
  return actOf('custom', { name, thing: id, values: packValues(schema, defaults) });
}

/** Makes `use` work the fixture when the item has no use of its own, as with seeds on a plot or a rod on a pond. */
export function workingFixtures(use: Verb, requests: ReadonlyMap<string, Verb>): Verb {
  const perform: Verb['perform'] = (context, act) => {
    if (act.other === 0) return use.perform(context, act);
    return later((world) => {
      const outcome = runLater(world, use.perform(context, act));
      const isUseless = outcome.kind === 'refused' && outcome.reason === 'no-use';
      const purpose = isUseless ? purposeOf(world, act.other, requests) : undefined;
      return purpose
        ? runLater(world, (requests.get(purpose.name) ?? use).perform(context, purpose))
        : outcome;
    });
  };
  return { ...use, perform };
}
