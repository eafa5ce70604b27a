import { NONE } from '../../ecs/columns.ts';
import type { Random } from '../../ecs/random.ts';
import type { Edit } from '../../game/edits/edit.ts';
import { LARGEST_STACK } from '../../problems/limits.ts';
import { archetypeOf, treeOf } from '../../world/containment/tree.ts';
import { allLocations } from '../../world/instances/instances.ts';
import type { CoreWorld } from '../../world/world.ts';

const AMOUNTS = [undefined, undefined, undefined, 1, 2, 30, LARGEST_STACK];

/**
 * An edit that an admin might make, or make by mistake: it names anything at all, so many are refused. It sets only
 * names and amounts, since a game may count on what its own components hold.
 */
export function randomEdit(world: CoreWorld, random: Random, name: string): Edit {
  const { Thing } = world.components;
  const player = world.players.named(name)?.entity ?? NONE;
  const belongings = player === NONE ? [] : treeOf(world, player);
  const anyThing = (): number =>
    belongings.length > 0 && random.below(2) === 0
      ? random.pick(belongings)
      : 1 + random.below(world.entities.highest);
  const [thing, amount] = [anyThing(), random.pick(AMOUNTS)];
  const [id, record] = [Thing.id[thing], archetypeOf(world, thing)?.key ?? ''];
  const { entity, grid } = random.pick(allLocations(world));
  const whereto =
    random.below(2) === 0
      ? { into: Thing.id[anyThing()] }
      : { into: Thing.id[entity], x: random.below(grid.width + 1), y: random.below(grid.height) };
  return random.pick<Edit>([
    { act: 'set', id, component: 'Named', values: { name: 'a marvel' } },
    { act: 'set', id, component: 'Thing', values: { amount: amount ?? 3 } },
    { act: 'spawn', record, amount, ...whereto },
    { act: 'move', id, ...whereto },
    { act: 'move', id, ...whereto },
    { act: 'junk', id },
    { act: 'give', name, record, amount },
    { act: 'give', name, record },
    { act: 'take', name, id, amount },
    { act: 'take', name, record },
    { act: 'take', name, record },
  ]);
}
