import type { Entity, OpenWindow, World, WorldView } from '../../core.ts';
import { isAtHand, showWindow, tell, updateWindow, windowOf } from '../../core.ts';
import { type Screen, type Side, type TradeState, windowFor } from './layout.ts';
import type { Offer } from './offers.ts';

export type Sides = readonly [mine: Side, theirs: Side];

export function tradeWindowOf(world: WorldView, trader: Entity): OpenWindow<TradeState> | undefined {
  return windowOf<TradeState>(world, trader, 'trade');
}

/** Both sides, as long as both traders still have this trade open. */
export function sidesOf(world: WorldView, trader: Entity): Sides | undefined {
  const mine = tradeWindowOf(world, trader);
  const partner = world.entities.find(mine?.thingId ?? 0);
  const theirs = tradeWindowOf(world, partner);
  if (!mine || theirs?.thingId !== world.components.Thing.id[trader] || !isAtHand(world, trader, partner))
    return undefined;
  return [
    { ...mine.state, trader },
    { ...theirs.state, trader: partner },
  ];
}

/** Any change clears both acceptances and makes a new revision, so nobody agrees to what they have not seen. */
export function showScreen(world: World, sides: Sides, screen: Screen): void {
  const [one, other] = sides.map((side) => ({ ...side, screen, hasAccepted: false }));
  showWindow(world, one.trader, windowFor(world, one, other));
  showWindow(world, other.trader, windowFor(world, other, one));
}

/** The revision stays, so that the other trader's answer is still good if it is already on its way. */
export function showAccepted(world: World, [mine, theirs]: Sides): void {
  const accepted = { ...mine, hasAccepted: true };
  updateWindow(world, mine.trader, windowFor(world, accepted, theirs));
  updateWindow(world, theirs.trader, windowFor(world, theirs, accepted));
}

export function tellBoth(world: World, sides: Sides, text: string): void {
  for (const { trader } of sides) tell(world, trader, text);
}

export function withOffers([mine, theirs]: Sides, offersOf: (side: Side) => readonly Offer[]): Sides {
  return [
    { ...mine, offers: offersOf(mine) },
    { ...theirs, offers: offersOf(theirs) },
  ];
}
