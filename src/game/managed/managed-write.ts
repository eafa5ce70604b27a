import type { Entity } from '../../ecs/columns.ts';
import { BrokenInvariant } from '../../problems/failure.ts';
import type { CoreWorld } from '../../world/world.ts';

const IN_AND_OUT = 'Call transfer, or teleport for a creature.';

/** What a game should do, by the columns that it wrote to. */
const INSTEAD = {
  'Thing.amount': 'Call spawn, consume or exchange.',
  'Thing.archetype': 'Call become.',
  'Thing.id': 'An id never changes.',
  'Thing.has': 'Call spawn or junk.',
  'Player.has': 'Only a login makes a player.',
  'Player.guest': 'Only a login decides who is a guest.',
  'FarSide.has': 'Call addFarSide or removeFarSide.',
  'Locate.x or Locate.y': 'Call teleport, or transfer for an item.',
  'Locate.parent': IN_AND_OUT,
  'Locate.has': IN_AND_OUT,
  'Locate.outOfPlay': 'Call junk.',
  'Locate.next or Locate.previous': IN_AND_OUT,
  'Inventory.first or Inventory.last': IN_AND_OUT,
  'Inventory.count': IN_AND_OUT,
  'Inventory.nested': IN_AND_OUT,
};

export type ManagedColumn = keyof typeof INSTEAD;

/** A thing as a log names it. */
export function labelFor({ archetypes, components }: CoreWorld, thing: Entity, archetype?: number): string {
  const { Thing } = components;
  return `${archetypes.all[archetype ?? Thing.archetype[thing]]?.key ?? 'a thing'} (id ${Thing.id[thing]})`;
}

/** A managed column disagrees with the engine's own books. The world must be mended before it is saved. */
export class ManagedWrite extends BrokenInvariant {
  override name = 'ManagedWrite';

  constructor(
    readonly column: ManagedColumn,
    thing: string,
  ) {
    super(`${column} of ${thing} was written to directly, but a game may only read it. ${INSTEAD[column]}`);
  }
}
