// Compiled, never run: each line must be refused by the types.

import type { VerbContext } from '../../src/actions/verb.ts';
import { swingDoor } from '../../src/things/doors.ts';
import { hurt } from '../../src/things/health.ts';
import type { World } from '../../src/things/world.ts';

export function whileAdvancing({ world, effects }: VerbContext, other: number): void {
  // @ts-expect-error Columns are read-only.
  world.components.Health.current[other] = 0;
  // @ts-expect-error Another creature can be hurt only in a report.
  hurt(world, other, 1);
  // @ts-expect-error So too a door.
  swingDoor(world, other, true);
  // @ts-expect-error Other players are read-only.
  for (const player of world.players.all()) player.modal = undefined;
  // @ts-expect-error Effects do not give the whole world away.
  effects.world.tick++;
}

export function inASystem(world: World, thing: number): void {
  world.components.Health.current[thing] = 0;
  // @ts-expect-error Only `move` says where a thing is.
  world.components.Locate.parent[thing] = 0;
  // @ts-expect-error Amounts enter the world through the ledger.
  world.components.Thing.amount[thing] = 99;
}
