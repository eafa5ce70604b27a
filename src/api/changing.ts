import type { Archetype } from '../content/archetype.ts';
import type { Entity } from '../ecs/columns.ts';
import { NONE } from '../ecs/columns.ts';
import * as becoming from '../world/containment/become.ts';
import type { Destination as AnyDestination } from '../world/containment/move-checks.ts';
import * as spills from '../world/containment/spill.ts';
import * as transfers from '../world/containment/transfer.ts';
import { exists, isInside, isLocation } from '../world/containment/tree.ts';
import { isUnitless } from '../world/containment/unitless.ts';
import { settleHistory } from '../world/history/acts.ts';
import * as travel from '../world/locations/travel.ts';
import { type Outcome, type Refusal, refused } from '../world/methods/outcome.ts';
import type { World, WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import * as junking from '../world/resets/junk.ts';
import * as resets from '../world/resets/reset.ts';
import * as exchanges from '../world/units/exchange.ts';
import * as transactions from '../world/units/transaction.ts';
import {
  badArgument,
  checkEntity,
  checkedDestination,
  checkedList,
  checkFunction,
  checkName,
  checkNumber,
  checkObject,
  checkWorld,
} from './checks/arguments.ts';

export type Destination = Pick<AnyDestination, 'into' | 'x' | 'y' | 'force'>;

function refuseUnitless(world: World, thing: Entity): Refusal | undefined {
  return isUnitless(coreOf(world), thing) ? refused('fixed') : undefined;
}

/** What is put in a far side would not be saved. */
function refuseHolder(world: World, holder: Entity): Refusal | undefined {
  return coreOf(world).components.FarSide.has[holder] === 1 ? refused('not-a-container') : undefined;
}

export function checkQuantities(
  call: string,
  name: string,
  quantities: exchanges.Quantities | undefined,
): void {
  if (quantities === undefined) return;
  checkObject(call, name, quantities, 'units by ref, as in { WHEAT: 2 }');
  for (const ref in quantities) {
    const units = quantities[ref];
    if (!Number.isInteger(units) || units < 0)
      badArgument(call, `${name}.${ref}`, 'a whole number of 0 or more', units);
  }
}

/** Uses up things that a creature or container holds, and makes others there: all or nothing. */
export function exchange(world: World, holder: Entity, deal: exchanges.Exchange): Outcome {
  checkEntity('exchange', world, 'holder', holder);
  checkObject('exchange', 'deal', deal, '{ take?, give? }');
  for (const key in deal)
    if (key !== 'take' && key !== 'give') badArgument('exchange', 'each key of deal', 'take or give', key);
  checkQuantities('exchange', 'take', deal.take);
  checkQuantities('exchange', 'give', deal.give);
  return refuseHolder(world, holder) ?? exchanges.exchange(coreOf(world), holder, deal);
}

/** Turns a thing into one of another zone record. It keeps its id, its place, its amount and its contents. */
export function become(world: World, thing: Entity, ref: string): Outcome {
  checkEntity('become', world, 'thing', thing);
  checkName('become', 'ref', ref);
  return refuseUnitless(world, thing) ?? becoming.become(coreOf(world), thing, ref);
}

/** Makes a new thing from a zone record. It has no origin, so once it is junked it is gone. */
export function spawn(
  world: World,
  ref: string,
  destination: Destination,
  amount?: number,
): transfers.Moved | Refusal {
  checkWorld('spawn', world);
  checkName('spawn', 'ref', ref);
  const to = checkedDestination('spawn', world, destination);
  if (amount !== undefined) checkNumber('spawn', 'amount', amount);
  return refuseHolder(world, to.into) ?? transfers.spawn(coreOf(world), ref, to, amount);
}

/** Moves a thing, or some of it, as play does: stacks split and merge, and spawners yield copies. */
export function transfer(
  world: World,
  thing: Entity,
  destination: Destination,
  amount = transfers.ALL,
): transfers.Moved | Refusal {
  checkEntity('transfer', world, 'thing', thing);
  const to = checkedDestination('transfer', world, destination);
  checkNumber('transfer', 'amount', amount);
  return (
    refuseUnitless(world, thing) ??
    refuseHolder(world, to.into) ??
    transfers.transfer(coreOf(world), thing, to, amount)
  );
}

/** Sends a creature to the open tile nearest to a spot. What lies there feels it land. */
export function teleport(
  world: World,
  creature: Entity,
  destination: Destination,
  instigator = creature,
): Outcome {
  checkEntity('teleport', world, 'creature', creature);
  checkEntity('teleport', world, 'instigator', instigator);
  const to = checkedDestination('teleport', world, destination);
  if (!isLocation(coreOf(world), to.into)) badArgument('teleport', 'destination.into', 'a location', to.into);
  return refuseUnitless(world, creature) ?? travel.teleport(coreOf(world), creature, to, instigator);
}

/** Uses up some of a stack, or the whole thing. */
export function consume(world: World, thing: Entity, units = 1): void {
  checkEntity('consume', world, 'thing', thing);
  if (!Number.isInteger(units) || units < 1)
    badArgument('consume', 'units', 'a whole number of 1 or more', units);
  junking.consume(coreOf(world), thing, units);
  settleHistory(coreOf(world));
}

/** Takes a thing and all inside it out of the world. What has a `Reset` comes back later. */
export function junk(world: World, thing: Entity): void {
  checkEntity('junk', world, 'thing', thing);
  junking.junk(coreOf(world), thing);
  settleHistory(coreOf(world));
}

/** Several hand-overs and exchanges, all or none. Unlike `exchange`, it is final at once. */
export function transact(
  world: World,
  transaction: transactions.Transaction,
): transactions.Transacted | Refusal {
  checkWorld('transact', world);
  checkObject('transact', 'transaction', transaction, '{ handovers?, exchanges? }');
  const exchanges = checkedList('transact', 'exchanges', transaction.exchanges ?? []).map(
    ({ holder, take, give }) => {
      checkEntity('transact', world, 'holder', holder);
      checkQuantities('transact', 'take', take);
      checkQuantities('transact', 'give', give);
      return { holder, take, give };
    },
  );
  const handovers = checkedList('transact', 'handovers', transaction.handovers ?? []).map(
    ({ thing, amount, to }) => {
      checkEntity('transact', world, 'thing', thing);
      return { thing, amount, to: to && checkedDestination('transact', world, to) };
    },
  );
  let refusal: Refusal | undefined;
  for (const into of [
    ...exchanges.map(({ holder }) => holder),
    ...handovers.map(({ to }) => to?.into ?? NONE),
  ])
    refusal ??= refuseHolder(world, into);
  return refusal ?? transactions.transact(coreOf(world), { handovers, exchanges });
}

/** Lets things fall where their holder is, past the limit on piles. */
export function spill(world: World, holder: Entity, things: readonly Entity[]): void {
  checkEntity('spill', world, 'holder', holder);
  for (const thing of checkedList('spill', 'things', things))
    checkEntity('spill', world, 'each of things', thing);
  const core = coreOf(world);
  spills.spill(
    core,
    holder,
    things.filter((thing) => isInside(core, thing, holder)),
  );
}

/** Joins a stack to any like it in the same place, as after a change that made them alike. */
export function restack(world: World, thing: Entity): void {
  checkEntity('restack', world, 'thing', thing);
  transfers.restack(coreOf(world), thing);
}

/** What is waiting to reset and has a record that passes the test, oldest first. */
export function awaitingReset(world: WorldView, accepts: (record: Archetype) => boolean): Entity[] {
  checkWorld('awaitingReset', world);
  checkFunction('awaitingReset', 'accepts', accepts);
  return resets.awaitingReset(coreOf(world), accepts);
}

/** Brings back at once a thing that is waiting to reset. */
export function resetNow(world: World, thing: Entity): void {
  checkEntity('resetNow', world, 'thing', thing);
  const core = coreOf(world);
  if (exists(core, thing) && core.components.Locate.outOfPlay[thing] === 1) resets.resetNow(core, thing);
}
