import type { Archetype } from '../content/archetype.ts';
import type { Content } from '../content/content.ts';
import { type Entity, NONE } from '../ecs/columns.ts';
import { createBare } from './create.ts';
import { managed } from './managed.ts';
import { mustMove } from './move.ts';
import { archetypeOf, childrenOf } from './tree.ts';
import { setValues, valuesOf } from './values.ts';
import type { World, WorldView } from './world.ts';

/** For each content, by bank name. */
const roomiestBanks = new WeakMap<Content, Map<string, Archetype>>();

export function bankNameOf(record: Archetype | undefined): string | undefined {
  const bank = record?.components.Bank;
  return bank && String(bank.name).toLowerCase();
}

function roomOf({ capacity = Number.POSITIVE_INFINITY }: Archetype): number {
  return capacity;
}

function findRoomiestBanks(content: Content): Map<string, Archetype> {
  const roomiest = new Map<string, Archetype>();
  for (const record of content.archetypes.values()) {
    const name = bankNameOf(record);
    if (name !== undefined && roomOf(record) >= roomOf(roomiest.get(name) ?? record))
      roomiest.set(name, record);
  }
  roomiestBanks.set(content, roomiest);
  return roomiest;
}

/** Banks of one name share their vaults, so those have one size: the largest Capacity among the banks. */
function vaultRecordFor(world: WorldView, bank: Entity): Archetype {
  const { content } = world;
  const own = archetypeOf(world, bank);
  const roomiest = (roomiestBanks.get(content) ?? findRoomiestBanks(content)).get(bankName(world, bank));
  return roomiest && roomOf(roomiest) > roomOf(own) ? roomiest : own;
}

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

/** A vault has a bank's archetype, for the capacity, and no units, so that nothing counts it. */
export function ensureInside(world: World, container: Entity, user: Entity): Entity {
  const { Thing, Bank, Vault, Inventory } = managed(world);
  if (Bank.has[container] === 0) return container;
  const archetype = world.archetypes.indexOf(vaultRecordFor(world, container).key);
  const known = insideOf(world, container, user);
  if (known !== NONE) {
    // The banks may have changed since it was made.
    Thing.archetype[known] = archetype;
    return known;
  }
  const vault = createBare(world, archetype);
  setValues(world, vault, Inventory);
  setValues(world, vault, Vault, { bank: bankName(world, container) });
  mustMove(world, vault, { into: user });
  return vault;
}
