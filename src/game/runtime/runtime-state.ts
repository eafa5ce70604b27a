import type { ControllersState } from '../../player/controllers.ts';
import type { RecentRepliesState } from '../../scene/viewers/recent-replies.ts';
import { type FarSideIdentity, farSideIdentities, reuseFarSides } from '../../world/locations/far-sides.ts';
import type { CoreWorld } from '../../world/world.ts';
import { capturePlayers, interruptIfDisturbed, type PlayerState, restorePlayer } from './player-state.ts';
import { captureUnsavedValues, restoreUnsavedValues, type UnsavedValues } from './unsaved-values.ts';

// Runtime state is all that outlives a tick and that a save lacks. It is captured between ticks, names things by
// permanent id, and survives JSON. A world's image, its `WorldRuntime` and its `GameRuntime` decide all later ticks.
// No outcome depends on an order that they forget: timers that are due in one tick fire oldest thing first, and
// things in view are taken in the order that they arrived.

/** What `rebuildWorld` puts back. */
export interface WorldRuntime {
  readonly lastOrder: number;
  readonly farSides: readonly FarSideIdentity[];
  readonly unsaved: readonly UnsavedValues[];
  readonly players: readonly PlayerState[];
}

/** What `Game.captureRuntime` gives, and a new `Game` puts back. */
export interface GameRuntime {
  readonly controllers: ControllersState;
  /** By slot: what a client that reconnects is sent again. */
  readonly replies: readonly (RecentRepliesState | null)[];
}

export function captureWorldRuntime(world: CoreWorld): WorldRuntime {
  return {
    lastOrder: world.lastOrder,
    farSides: farSideIdentities(world),
    unsaved: captureUnsavedValues(world),
    players: capturePlayers(world),
  };
}

/** Call before the world's things are loaded, as plugins add far sides when they are told of those things. */
export function prepareForRuntime(world: CoreWorld, { lastOrder, farSides }: WorldRuntime): void {
  world.lastOrder = Math.max(world.lastOrder, lastOrder);
  reuseFarSides(world, farSides);
}

export function restoreWorldRuntime(world: CoreWorld, { unsaved, players }: WorldRuntime): void {
  reuseFarSides(world, []);
  restoreUnsavedValues(world, unsaved);
  const restored = players.map((state) => restorePlayer(world, state));
  for (const [index, player] of restored.entries()) interruptIfDisturbed(world, player, players[index]);
}
