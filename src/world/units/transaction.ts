import type { Entity } from '../../ecs/columns.ts';
import { NONE } from '../../ecs/columns.ts';
import type { Destination } from '../containment/move-checks.ts';
import { ALL } from '../containment/transfer.ts';
import { exists, isListed, isOnFloor } from '../containment/tree.ts';
import { settleHistory } from '../history/acts.ts';
import type { Refusal } from '../methods/outcome.ts';
import { refused } from '../methods/outcome.ts';
import type { CoreWorld } from '../world.ts';
import { Deal } from './deal.ts';
import type { Exchange } from './exchange.ts';
import { exchangeIn, resolveExchange } from './exchange.ts';
import { isAmount } from './units.ts';

export interface Handover {
  /** It must be inside something, and not on the floor. */
  readonly thing: Entity;
  readonly amount?: number;
  /** Without one, it is junked. On the floor it lands as a pile of its own. */
  readonly to?: Destination;
}

export interface Transaction {
  readonly handovers?: readonly Handover[];
  readonly exchanges?: readonly (Exchange & { readonly holder: Entity })[];
}

export interface Transacted {
  readonly kind: 'done';
  /** What each handover moved. One that joined a stack, or was junked, may be gone. */
  readonly things: readonly Entity[];
}

function takeUp(world: CoreWorld, deal: Deal, { thing, amount = ALL }: Handover): Entity | Refusal {
  const { Thing, Locate } = world.components;
  const isHeld = exists(world, thing) && isListed(world, thing) && Locate.parent[thing] !== NONE;
  if (!isHeld || isOnFloor(world, thing)) return refused('gone');
  if (amount === ALL) return deal.takeUp(thing, Thing.amount[thing]);
  // The rest of the transaction may be the price of this many, so fewer will not do.
  return isAmount(amount) && amount <= Thing.amount[thing]
    ? deal.takeUp(thing, amount)
    : refused('bad-amount');
}

/** All of it or none, and final at once. Every thing leaves before any arrives, so a full pack can swap one for one. */
export function transact(
  world: CoreWorld,
  { handovers = [], exchanges = [] }: Transaction,
): Transacted | Refusal {
  const resolved = exchanges.map((each) => resolveExchange(world, each));
  const deal = new Deal(world);
  const things: Entity[] = [];
  let refusal: Refusal | undefined;
  for (const handover of handovers) {
    const taken: Entity | Refusal = refusal ?? takeUp(world, deal, handover);
    if (typeof taken === 'number') things.push(taken);
    else refusal = taken;
  }
  for (const [index, { holder }] of exchanges.entries())
    refusal ??= exchangeIn(world, deal, holder, resolved[index]);
  for (const [index, { to }] of handovers.entries()) refusal ??= to && deal.give(things[index], to);

  if (refusal) deal.undo();
  else deal.commit();
  settleHistory(world);
  return refusal ?? { kind: 'done', things };
}
