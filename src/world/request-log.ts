import type { Entity } from '../ecs/columns.ts';
import { managed } from './managed.ts';
import type { CoreWorld } from './world.ts';

/** Kept with the character, so that after any restart a client can learn which of its requests ran. */
export function noteRequest(world: CoreWorld, character: Entity, started: number, unfinished: number): void {
  const { Player } = managed(world);
  Player.lastRequest[character] = Math.max(Player.lastRequest[character], started);
  Player.unfinished[character] = unfinished;
}
