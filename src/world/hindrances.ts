import type { Entity } from '../ecs/columns.ts';
import { timeLeft } from './values/timers.ts';
import { removeComponent, setValues } from './values/values.ts';
import { closeWindow } from './windows/windows.ts';
import type { CoreView, CoreWorld } from './world.ts';

export function isStunned({ shipped }: CoreView, creature: Entity): boolean {
  return shipped.Stunned.has[creature] === 1;
}

export function isHindered({ shipped }: CoreView, creature: Entity): boolean {
  return (shipped.Stunned.has[creature] | shipped.Slowed.has[creature]) === 1;
}

/** Whether it may take a step in this tick. */
export function mayStep(world: CoreView, creature: Entity): boolean {
  const { has, ticksPerStep } = world.shipped.Slowed;
  return (
    !isStunned(world, creature) && (has[creature] === 0 || world.tick % (ticksPerStep[creature] || 1) === 0)
  );
}

/** A shorter stun does not cut a longer one short, but 0 ends it. */
export function stun(world: CoreWorld, creature: Entity, ms: number): void {
  const { Stunned } = world.shipped;
  if (ms === 0) {
    removeComponent(world, creature, Stunned);
    return;
  }
  setValues(world, creature, Stunned, { ends: Math.max(ms, timeLeft(world, creature, Stunned.ends)) });
  const player = world.players.of(creature);
  if (!player) return;
  player.wasMoved = true;
  closeWindow(world, player, 'interrupted');
}

export function slow(world: CoreWorld, creature: Entity, ms: number, ticksPerStep: number): void {
  if (ms === 0) removeComponent(world, creature, world.shipped.Slowed);
  else setValues(world, creature, world.shipped.Slowed, { ticksPerStep, ends: ms });
}

/** Returns whether the timer was a stun's or a slowing's. */
export function endHindrance(world: CoreWorld, timer: string, creature: Entity): boolean {
  const { Stunned, Slowed } = world.shipped;
  const ended = [Stunned, Slowed].find(({ schema }) => timer === `${schema.name}.ends`);
  if (ended) removeComponent(world, creature, ended);
  return ended !== undefined;
}
