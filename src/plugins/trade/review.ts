import type { WindowType, World, WorldView } from '../../core.ts';
import { closeWindow, listOf, refused, tell, tellOnReturn, theName } from '../../core.ts';
import type { TradeState } from './layout.ts';
import { isAsOffered, shownOf } from './offers.ts';
import { sentences } from './sentences.ts';
import type { Sides } from './sides.ts';
import { showScreen, sidesOf, tellBoth, withOffers } from './sides.ts';

/** Takes back whatever has changed since it was offered, and returns whether there was any such thing. */
function withdrawChanged(world: World, sides: Sides): boolean {
  const kept = withOffers(sides, ({ trader, offers }) =>
    offers.filter((offer) => isAsOffered(world, trader, offer)),
  );
  if (kept.every(({ offers }, index) => offers.length === sides[index].offers.length)) return false;
  showScreen(world, withValuesNow(world, kept), 'offer');
  tellBoth(world, sides, sentences.withdrawn(world));
  return true;
}

function withValuesNow(world: WorldView, sides: Sides): Sides {
  return withOffers(sides, ({ offers }) =>
    offers.map((offer) => ({ ...offer, shown: shownOf(world, world.entities.find(offer.id)) })),
  );
}

/** Shows both traders any offered thing whose values have changed, and returns whether there was one. */
function showNewValues(world: World, sides: Sides): boolean {
  const changed = sides
    .flatMap(({ offers }) => offers)
    .filter(({ id, shown }) => shownOf(world, world.entities.find(id)) !== shown);
  if (changed.length === 0) return false;
  showScreen(world, withValuesNow(world, sides), 'offer');
  const goods = listOf(
    world,
    changed.map(({ id }) => theName(world, world.entities.find(id))),
  );
  const wasAgreed = sides.some(({ hasAccepted, screen }) => hasAccepted || screen === 'confirm');
  if (wasAgreed) tellBoth(world, sides, sentences.changed(world, { goods }));
  return true;
}

/** Brings the screens up to date with the things on offer, and returns whether that voided the acceptances. */
export function reviewOffers(world: World, sides: Sides): boolean {
  return withdrawChanged(world, sides) || showNewValues(world, sides);
}

export const tradeWindow: WindowType<TradeState> = {
  update(world, trader) {
    const sides = sidesOf(world, trader);
    if (sides) reviewOffers(world, sides);
    else closeWindow(world, trader, 'out-of-reach');
  },

  closed(world, trader, _window, reason) {
    if (reason === 'out-of-reach') tell(world, trader, sentences.off(world));
    if (reason === 'disconnected') tellOnReturn(world, trader, sentences.dropped(world));
  },

  /** Nothing that could change a pack is allowed while the trade is being confirmed. */
  holds: (world, _trader, { state }) =>
    state.screen === 'confirm' ? refused('busy', sentences.confirmFirst(world)) : undefined,
};
