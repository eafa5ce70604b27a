import type { Entity } from '../ecs/columns.ts';
import type { Refusal } from '../things/outcome.ts';
import type { WorldView } from '../things/world.ts';
import * as unpaid from '../types/common/unpaid.ts';
import { checkEntity } from './arguments.ts';

/** Whether it still belongs to a shop. */
export function isUnpaid(world: WorldView, thing: Entity): boolean {
  checkEntity('isUnpaid', world, 'thing', thing);
  return unpaid.isUnpaid(world, thing);
}

/** A refusal if it belongs to a shop: the check that every use of a thing starts with. */
export function refuseUnpaid(world: WorldView, thing: Entity): Refusal | undefined {
  checkEntity('refuseUnpaid', world, 'thing', thing);
  return unpaid.refuseUnpaid(world, thing);
}
