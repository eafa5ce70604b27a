import { callSafely } from '../things/calls.ts';
import type { Player } from '../things/players.ts';
import { isAtHand } from '../things/reach.ts';
import type { OpenWindow } from '../things/windows.ts';
import { closeWindow } from '../things/windows.ts';
import type { CoreWorld } from '../things/world.ts';

function checkWindow(world: CoreWorld, player: Player, window: OpenWindow): void {
  const { kind, thingId } = window;
  const type = world.extensions.windows.get(kind);
  if (thingId !== 0 && !isAtHand(world, player.entity, world.entities.find(thingId)))
    closeWindow(world, player, 'out-of-reach');
  else if (type?.update)
    callSafely(world, `windows.${kind}.update`, () => type.update?.(world.public, player.entity, window));
}

/** Closes each window whose thing is out of reach, and lets the others' types bring them up to date. */
export function updateWindows(world: CoreWorld): void {
  const { bySlot, hasWindow } = world.players;
  for (let slot = 0, slots = bySlot.length; slot < slots; slot++) {
    const player = hasWindow[slot] === 1 ? bySlot[slot] : undefined;
    if (player?.window) checkWindow(world, player, player.window);
  }
}
