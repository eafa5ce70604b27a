import type { Entity, World, WorldView } from '../../core.ts';
import { exists, isOnFloor, setValues } from '../../core.ts';

/** Gives an NPC that has woken somewhere new its `Roaming`. Its home is its origin or, if that is elsewhere, its tile. */
export function settle(world: World, npc: Entity): void {
  const { Locate, Thing } = world.components;
  const { Roaming } = world.shipped;
  const location = Thing.id[Locate.parent[npc]];
  if (Roaming.location[npc] === location) return;
  const [goalX, goalY] = [Locate.x[npc], Locate.y[npc]];
  const [homeX, homeY] =
    Locate.origin[npc] === location ? [Locate.originX[npc], Locate.originY[npc]] : [goalX, goalY];
  setValues(world, npc, Roaming, { location, homeX, homeY, goalX, goalY, stuckTicks: 0 });
}

export function headFor({ shipped: { Roaming } }: World, npc: Entity, x: number, y: number): void {
  Roaming.goalX[npc] = x;
  Roaming.goalY[npc] = y;
}

/** An NPC that is sent somewhere wanders and fights around there, and does not stroll back. */
export function makeHomeHere(world: World, npc: Entity): void {
  const { Roaming } = world.shipped;
  const { x, y } = world.components.Locate;
  settle(world, npc);
  Roaming.homeX[npc] = x[npc];
  Roaming.homeY[npc] = y[npc];
  Roaming.heldUntil[npc] = Math.max(Roaming.heldUntil[npc], world.tick);
  headFor(world, npc, x[npc], y[npc]);
}

/** Keeps an NPC from wandering off in the next tick. It does nothing in a game without this plugin. */
export function holdStill(world: World, npc: Entity): void {
  const { Roaming } = world.shipped;
  if (exists(world, npc) && Roaming?.has[npc] === 1) Roaming.heldUntil[npc] = world.tick + 1;
}

/** Something that stays awake may be carried, or no NPC at all. */
export function isFreeNpc(world: WorldView, thing: Entity): boolean {
  const { Creature, Player } = world.components;
  return Creature.has[thing] === 1 && Player.has[thing] === 0 && isOnFloor(world, thing);
}
