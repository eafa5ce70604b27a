import type { Entity } from '../../ecs/columns.ts';
import { Failure } from '../../problems/failure.ts';
import { exists } from '../../world/containment/tree.ts';
import { tell } from '../../world/events/events.ts';
import { done } from '../../world/methods/outcome.ts';
import { adminSentences } from '../../world/text/core-sentences/admin.ts';
import { withAmount } from '../../world/text/names.ts';
import { Deal } from '../../world/units/deal.ts';
import { stackToJoin } from '../../world/units/stacks.ts';
import type { CoreWorld } from '../../world/world.ts';
import { sendParcel } from '../parcels/send.ts';
import type { EditOf, EditOutcome } from './edit.ts';
import { recordToMake } from './naming.ts';
import { checkCarriable, unlessRefused } from './things.ts';

/** Makes all the units or none. Returns the id of each thing, or of the stack that it joined. */
function makeInPack(world: CoreWorld, into: Entity, record: number, units: number): number[] | undefined {
  const each = world.archetypes.all[record].isStackable ? units : 1;
  if (units / each > world.limits.thingsCarried) return undefined;
  const [deal, ids] = [new Deal(world), [] as number[]];
  for (let given = 0; given < units; given += each) {
    const thing = deal.create(record, each);
    const stack = typeof thing === 'number' ? stackToJoin(world, thing, { into }) : 0;
    if (typeof thing !== 'number' || deal.give(thing, { into })) {
      deal.undo();
      return undefined;
    }
    ids.push(world.components.Thing.id[exists(world, stack) ? stack : thing]);
  }
  deal.commit();
  return ids;
}

/** Into the pack of a player who is here and has room. Otherwise it goes by parcel, which waits until it fits. */
export function give(world: CoreWorld, edit: EditOf<'give'>, player: Entity | undefined): EditOutcome {
  const { name, amount = 1 } = edit;
  const record = recordToMake(world, edit.record);
  checkCarriable(world.archetypes.all[record]);
  const things = withAmount(world, world.archetypes.all[record].name, amount);
  const line = adminSentences.given(world, { things });
  if (player !== undefined) {
    const ids = makeInPack(world, player, record, amount);
    if (ids) {
      tell(world, player, line);
      return { kind: 'done', text: `Gave ${name} ${things}.`, ids };
    }
    if (world.components.Player.guest[player] === 1)
      throw new Failure(`${name} has no room for ${things}, and a guest cannot be sent a parcel.`);
  }
  unlessRefused(
    world,
    `give ${things}`,
    sendParcel(world, { to: name, made: [[record, amount]], line }) ?? done,
  );
  const when = player === undefined ? 'as soon as they are playing and have room' : 'once they have room';
  return { kind: 'sent', text: `Sent ${name} ${things} in a parcel, which arrives ${when}.` };
}
