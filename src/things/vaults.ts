import { type Entity, NONE } from '../ecs/columns.ts';
import { createBare } from './create.ts';
import { mustMove } from './move.ts';
import { childrenOf } from './tree.ts';
import { setValues, valuesOf } from './values.ts';
import type { World, WorldView } from './world.ts';

function bankName(world: WorldView, bank: Entity): string {
  return valuesOf(world, bank, world.components.Bank).name.toLowerCase();
}

/** What holds a container's contents for this user: itself or, in a bank, their vault if they have one yet. */
export function insideOf(world: WorldView, container: Entity, user: Entity): Entity {
  const { Bank, Vault } = world.components;
  if (Bank.has[container] === 0) return container;
  const name = bankName(world, container);
  const isVault = (child: Entity): boolean =>
    Vault.has[child] === 1 && world.texts.read(Vault.bank[child]) === name;
  return childrenOf(world, user).find(isVault) ?? NONE;
}

/** A vault has its bank's archetype, for the capacity, and no units, so that nothing counts it. */
export function ensureInside(world: World, container: Entity, user: Entity): Entity {
  const { Thing, Vault, Inventory } = world.components;
  const known = insideOf(world, container, user);
  if (known !== NONE) return known;
  const vault = createBare(world, Thing.archetype[container]);
  setValues(world, vault, Inventory);
  setValues(world, vault, Vault, { bank: bankName(world, container) });
  mustMove(world, vault, { into: user });
  return vault;
}
