import { type Entity, type Refusal, refused, type WorldView } from 'tickwright';

export function isGuest(world: WorldView, player: Entity): boolean {
  return world.components.Player.guest[player] === 1;
}

/** Tables know a character by name, and a guest's name is anybody's once they have left. */
export function refuseGuest(world: WorldView, player: Entity): Refusal | undefined {
  return isGuest(world, player) ? refused('guest', 'You need an account for that.') : undefined;
}
