import { setValues, spawn } from 'tickwright';
import { expect, test } from 'vitest';
import { rig } from './rig.ts';

const GODOT_BUFFER = 65_535;

test("a large first scene never overflows Godot's default buffer, and is whole without waiting for ticks", async () => {
  const zone = 'Ref: YARD\nName: Yard\nExits:\nMap: test.map\nStart: 0,0\n%%\nRef: SIGN\nName: a sign';
  const world = await rig({ zone });
  const { public: game } = world.core.game.world;
  for (let count = 0; count < 800; count++) {
    const { thing: sign } = spawn(game, 'SIGN', { into: 1, x: count % 8, y: 0 });
    setValues(game, sign, game.components.Named, { name: `${count} `.padEnd(250, 'x') });
  }
  const ada = world.dial({ entry: 'guest', name: 'Ada' });
  ada.isReading = false;
  await world.pass(2);

  const polls = [];
  ada.isReading = true;
  while (ada.unread.length > 0) {
    polls.push(ada.unread.reduce((sum, { length }) => sum + length, 0));
    ada.read();
  }
  expect(ada.things()).toHaveLength(800);
  expect(polls.length).toBeGreaterThan(3);
  expect(Math.max(...polls)).toBeLessThanOrEqual(GODOT_BUFFER);
});

test("a ping is answered between ticks with the server's tick and time", async () => {
  const world = await rig();
  const ada = await world.guest('Ada');
  await world.pass(3);
  const { tickedAtMs } = world.core.context.runner;
  ada.realm.nowMs = tickedAtMs + 250;
  const ping = ada.ping();
  ada.read();
  expect(ping.reply.ok).toBe(true);
  expect(ada.clock).toEqual({
    tick: world.core.game.world.tick,
    sinceTickMs: 250,
    timeMs: ada.realm.clock.date(),
  });
});
