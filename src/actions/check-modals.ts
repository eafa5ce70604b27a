import { tell } from '../things/events.ts';
import { closeModal, type Modal } from '../things/modal.ts';
import type { Player } from '../things/players.ts';
import { isAtHand, isLockedTo } from '../things/reach.ts';
import { tellOnReturn } from '../things/unread.ts';
import type { World } from '../things/world.ts';
import { reviewOffers, sidesOf } from './trade.ts';

function checkModal(world: World, player: Player, modal: Modal): void {
  if (modal.kind === 'trade') {
    const sides = sidesOf(world, player);
    if (sides) {
      reviewOffers(world, sides);
    } else {
      tell(world, player.entity, 'The trade is off.');
      closeModal(world, player);
    }
    return;
  }
  const { Errand } = world.components;
  const thing = world.entities.find(modal.thing);
  const isShut = modal.kind === 'container' && isLockedTo(world, player.entity, thing);
  if (isShut || !isAtHand(world, player.entity, thing)) closeModal(world, player);
  else if (Errand.has[thing] === 1) Errand.heldUntil[thing] = world.tick + 1;
}

/** Closes the modal of a player whose connection has gone. If it was a trade, they learn so when they are back. */
export function closeModalOfAbsent(world: World, player: Player): void {
  if (player.modal?.kind === 'trade')
    tellOnReturn(
      world,
      player.entity,
      'Your trade was called off when your connection dropped. Nothing was swapped.',
    );
  closeModal(world, player);
}

/** Closes each modal whose speaker, container or trader has gone, and keeps the other speakers from wandering off. */
export function closeStaleModals(world: World): void {
  const { bySlot, hasModal } = world.players;
  for (let slot = 0, slots = bySlot.length; slot < slots; slot++) {
    const player = hasModal[slot] === 1 ? bySlot[slot] : undefined;
    if (player?.modal) checkModal(world, player, player.modal);
  }
}
