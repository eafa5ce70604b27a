// Compiled, never run: each line must be refused by the types.

import { hurt, setValues, type World, type WorldView } from '../../src/index.ts';

export function inAGuard(world: WorldView, other: number): void {
  // @ts-expect-error Columns are read-only.
  world.components.Health.current[other] = 0;
  // @ts-expect-error Only the whole world can be changed.
  hurt(world, other, 1);
  // @ts-expect-error So too its components.
  setValues(world, other, world.components.Door, { open: true });
  // @ts-expect-error Chance would make it more than a reading.
  world.random.below(6);
}

export function inASystem(world: World, thing: number): void {
  world.components.Health.current[thing] = 0;
  // @ts-expect-error Only `move` says where a thing is.
  world.components.Locate.parent[thing] = 0;
  // @ts-expect-error Amounts enter the world through the ledger.
  world.components.Thing.amount[thing] = 99;
  // @ts-expect-error Things end through the ledger too.
  world.entities.destroy(thing);
  // @ts-expect-error Only the schedule moves the clock.
  world.tick = 0;
  // @ts-expect-error Indexes and queues are the core's own.
  world.floor;
  // @ts-expect-error So is all but a player's name and entity.
  for (const player of world.players.all()) player.window = undefined;
}
