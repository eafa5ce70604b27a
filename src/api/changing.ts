import type { Entity } from '../ecs/columns.ts';
import * as becoming from '../things/become.ts';
import * as exchanges from '../things/exchange.ts';
import { isFixture } from '../things/fixtures.ts';
import * as junking from '../things/junk.ts';
import type { Destination as AnyDestination } from '../things/move-checks.ts';
import { type Outcome, type Refusal, refused } from '../things/outcome.ts';
import * as transfers from '../things/transfer.ts';
import * as travel from '../things/travel.ts';
import { isLocation } from '../things/tree.ts';
import type { World } from '../things/world.ts';
import {
  badArgument,
  checkEntity,
  checkedDestination,
  checkName,
  checkNumber,
  checkObject,
  checkWorld,
} from './arguments.ts';

export type Destination = Pick<AnyDestination, 'into' | 'x' | 'y'>;

function refuseFixture(world: World, thing: Entity): Refusal | undefined {
  return isFixture(world, thing) ? refused('fixed') : undefined;
}

/** What is put in a far side would not be saved. */
function refuseHolder(world: World, holder: Entity): Refusal | undefined {
  return world.components.FarSide.has[holder] === 1 ? refused('not-a-container') : undefined;
}

function checkQuantities(name: string, quantities: exchanges.Quantities | undefined): void {
  if (quantities === undefined) return;
  checkObject('exchange', name, quantities, 'units by ref, as in { WHEAT: 2 }');
  for (const ref in quantities) {
    const units = quantities[ref];
    if (!Number.isInteger(units) || units < 0)
      badArgument('exchange', `${name}.${ref}`, 'a whole number of 0 or more', units);
  }
}

/** Uses up things that a creature or container holds, and makes others there: all or nothing. */
export function exchange(world: World, holder: Entity, deal: exchanges.Exchange): Outcome {
  checkEntity('exchange', world, 'holder', holder);
  checkObject('exchange', 'deal', deal, '{ take?, give? }');
  for (const key in deal)
    if (key !== 'take' && key !== 'give') badArgument('exchange', 'each key of deal', 'take or give', key);
  checkQuantities('take', deal.take);
  checkQuantities('give', deal.give);
  return refuseHolder(world, holder) ?? exchanges.exchange(world, holder, deal);
}

/** Turns a thing into one of another zone record. It keeps its id, its place, its amount and its contents. */
export function become(world: World, thing: Entity, ref: string): Outcome {
  checkEntity('become', world, 'thing', thing);
  checkName('become', 'ref', ref);
  return refuseFixture(world, thing) ?? becoming.become(world, thing, ref);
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
  return refuseHolder(world, to.into) ?? transfers.spawn(world, ref, to, amount);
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
    refuseFixture(world, thing) ??
    refuseHolder(world, to.into) ??
    transfers.transfer(world, thing, to, amount)
  );
}

/** Sends a creature to the open tile nearest to a spot. What lies there feels it land. */
export function teleport(world: World, creature: Entity, destination: Destination): Outcome {
  checkEntity('teleport', world, 'creature', creature);
  const to = checkedDestination('teleport', world, destination);
  if (!isLocation(world, to.into)) badArgument('teleport', 'destination.into', 'a location', to.into);
  return refuseFixture(world, creature) ?? travel.teleport(world, creature, to);
}

/** Uses up some of a stack, or the whole thing. */
export function consume(world: World, thing: Entity, units = 1): void {
  checkEntity('consume', world, 'thing', thing);
  if (!Number.isInteger(units) || units < 1)
    badArgument('consume', 'units', 'a whole number of 1 or more', units);
  junking.consume(world, thing, units);
}

/** Takes a thing and all inside it out of the world. What has a `Reset` comes back later. */
export function junk(world: World, thing: Entity): void {
  checkEntity('junk', world, 'thing', thing);
  junking.junk(world, thing);
}
