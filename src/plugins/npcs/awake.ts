import type { Entity, World } from '../../core.ts';
import { checkEntities, exists, removeComponent, setValues } from '../../core.ts';

/** `Awake` is not saved, so this also runs when an NPC with `StaysAwake` is loaded. */
export function alignAwake(world: World, npc: Entity): void {
  const stays = world.components.StaysAwake.has[npc] === 1;
  const { Awake } = world.shipped;
  if (exists(world, npc) && (stays || Awake.has[npc] === 1)) setValues(world, npc, Awake, { stays });
}

/** An NPC wanders and fights on when no player could see it, through restarts too. */
export function keepAwake(world: World, npc: Entity, isKept = true): void {
  checkEntities('keepAwake', world, { npc });
  const { StaysAwake, Creature, Player } = world.components;
  if (!StaysAwake) throw new TypeError('keepAwake: the game must have the npcs plugin.');
  if (!exists(world, npc) || Creature.has[npc] === 0 || Player.has[npc] === 1) return;
  if (isKept) setValues(world, npc, StaysAwake, {});
  else removeComponent(world, npc, StaysAwake);
  alignAwake(world, npc);
}
