import type { Archetype } from '../../content/archetype.ts';
import type { Content } from '../../content/content.ts';
import type { PluginChoice } from '../../content/extension/content-parts.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import { columnOf } from '../../ecs/component.ts';
import { managed } from '../managed.ts';
import { setValues } from '../values/values.ts';
import type { CoreView, CoreWorld } from '../world.ts';
import { createBare } from './create.ts';
import { mustMove } from './move.ts';
import { archetypeOf, childrenOf } from './tree.ts';

// A container may show each player a vault of their own in place of its contents. A plugin's `vaults` says which do.

/** For each content, by vault name. */
const roomiestContainers = new WeakMap<Content, Map<string, Archetype>>();

export type VaultNamer = (record: Archetype | undefined) => string | undefined;

/** Gives the name of the vaults that a record's things show. What was saved may be of a plugin that is now left out. */
export function vaultNamerFor({ plugins, leftOut }: PluginChoice): VaultNamer {
  const fields = [...leftOut, ...plugins].map((plugin) => (plugin as { vaults?: string }).vaults);
  const [component, field] = fields.findLast(Boolean)?.split('.') ?? [''];
  return (record) => {
    const values = record?.components[component];
    return values && String(values[field]).toLowerCase();
  };
}

function roomOf({ capacity = Number.POSITIVE_INFINITY }: Archetype): number {
  return capacity;
}

function findRoomiest(content: Content): Map<string, Archetype> {
  const [roomiest, nameFor] = [new Map<string, Archetype>(), vaultNamerFor(content)];
  for (const record of content.archetypes.values()) {
    const name = nameFor(record);
    if (name !== undefined && roomOf(record) >= roomOf(roomiest.get(name) ?? record))
      roomiest.set(name, record);
  }
  roomiestContainers.set(content, roomiest);
  return roomiest;
}

/** Containers that show the same vaults give them one size: the largest Capacity among them. */
function vaultRecordFor(world: CoreView, container: Entity, name: string): Archetype {
  const { content } = world;
  const own = archetypeOf(world, container);
  const roomiest = (roomiestContainers.get(content) ?? findRoomiest(content)).get(name);
  return roomiest && roomOf(roomiest) > roomOf(own) ? roomiest : own;
}

/** The name of the vaults that a container shows, if it shows any. */
export function vaultNameOf(world: CoreView, container: Entity): string | undefined {
  const { vaultField } = world.extensions;
  if (vaultField?.component.has[container] !== 1) return undefined;
  return world.texts.read(columnOf(vaultField.component, vaultField.field)[container]).toLowerCase();
}

export function vaultsOf(world: CoreView, character: Entity): Entity[] {
  return childrenOf(world, character).filter((child) => world.components.Vault.has[child] === 1);
}

/** What holds a container's contents for this user: itself, or their vault if they have one yet. */
export function insideOf(world: CoreView, container: Entity, user: Entity): Entity {
  const { Vault } = world.components;
  const name = vaultNameOf(world, container);
  if (name === undefined) return container;
  return vaultsOf(world, user).find((vault) => world.texts.read(Vault.bank[vault]) === name) ?? NONE;
}

/** A vault has a container's archetype, for the capacity, and no units, so that nothing counts it. */
export function ensureInside(world: CoreWorld, container: Entity, user: Entity): Entity {
  const { Vault, Inventory } = world.components;
  const name = vaultNameOf(world, container);
  if (name === undefined) return container;
  const archetype = world.archetypes.indexOf(vaultRecordFor(world, container, name).key);
  const known = insideOf(world, container, user);
  if (known !== NONE) {
    // The records may have changed since it was made.
    managed(world).Thing.archetype.set(known, archetype);
    return known;
  }
  const vault = createBare(world, archetype);
  setValues(world, vault, Inventory);
  setValues(world, vault, Vault, { bank: name });
  mustMove(world, vault, { into: user });
  return vault;
}
