import { isAtHand } from '../world/locations/reach.ts';
import { callHandler } from '../world/methods/calls.ts';
import type { Player } from '../world/players.ts';
import type { OpenWindow } from '../world/windows/windows.ts';
import { closePanel, closeWindow } from '../world/windows/windows.ts';
import type { CoreWorld } from '../world/world.ts';

function checkWindow(world: CoreWorld, player: Player, window: OpenWindow): void {
  const { kind, thingId } = window;
  const type = world.extensions.windows.get(kind);
  const isOutOfReach = thingId !== 0 && !isAtHand(world, player.entity, world.entities.find(thingId));
  // A reload may have taken its type away.
  if (isOutOfReach || !type) {
    const reason = isOutOfReach ? 'out-of-reach' : 'closed';
    if (window.panel) closePanel(world, player, kind, reason);
    else closeWindow(world, player, reason);
  } else if (type.update)
    callHandler(world, `${world.extensions.windowLabels.get(kind)}.update`, player.entity, () =>
      type.update?.(world.public, player.entity, window),
    );
}

/** Closes each window whose thing is out of reach, and lets the others' types bring them up to date. */
export function updateWindows(world: CoreWorld): void {
  const { bySlot, hasWindow } = world.players;
  for (let slot = 0, slots = bySlot.length; slot < slots; slot++) {
    const player = hasWindow[slot] === 1 ? bySlot[slot] : undefined;
    if (!player) continue;
    if (player.window) checkWindow(world, player, player.window);
    for (let at = 0; at < player.panels.length; at++) checkWindow(world, player, player.panels[at]);
  }
}
