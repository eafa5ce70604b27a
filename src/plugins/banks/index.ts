import type { Entity, Refusal, WorldView } from '../../core.ts';
import { definePlugin, refuseUnkeepable } from '../../core.ts';
import { content } from './content.ts';
import { simulate } from './simulate.ts';

/** A bank takes only what its customer could keep for good. */
function refuseDeposit(
  world: WorldView,
  bank: Entity,
  _customer: Entity,
  deposit: Entity,
): Refusal | undefined {
  return world.components.Bank.has[bank] ? refuseUnkeepable(world, deposit) : undefined;
}

/** Containers in which each player finds a vault of their own. Banks of one name share their vaults. */
export const banks = definePlugin({
  name: 'banks',
  ...content,
  vaults: 'Bank.name',
  guards: { putIn: refuseDeposit },
  simulate,
});
