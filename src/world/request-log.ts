import type { Entity } from '../ecs/columns.ts';
import { managed } from './managed.ts';
import type { CoreWorld } from './world.ts';

/** Kept with the character, so that after any restart a client can learn which of its requests ran. */
export function noteRequest(world: CoreWorld, character: Entity, started: number, unfinished: number): void {
  const { Player } = managed(world);
  const { lastRequest } = world.components.Player;
  Player.lastRequest.set(character, Math.max(lastRequest[character], started));
  Player.unfinished.set(character, unfinished);
}
