import { removeComponent, setValues } from 'tickwright';
import { scenario } from 'tickwright/testing';
import { expect, test } from 'vitest';
import { disk } from '../store/host.ts';
import { version } from './schemas.ts';

test("everyone is told of the world's components, but not of fields that nobody sees", () => {
  const game = scenario(version());
  const { world } = game;
  const { Weather } = world.components;
  const ada = game.enter('Ada');
  let changes = 0;
  ada.on('components', () => changes++);
  expect(ada.worldComponents).toEqual({});

  setValues(world, world.entity, Weather, { rain: 2 });
  const bram = game.enter('Bram', { in: 'YARD' });
  Weather.rain[world.entity]++;
  game.tick();
  setValues(world, world.entity, Weather, { secret: 9 });
  game.tick();
  expect([ada.worldComponents, bram.worldComponents]).toEqual(Array(2).fill({ Weather: { rain: 3 } }));
  expect([changes, ada.inventory()]).toEqual([2, []]);

  removeComponent(world, world.entity, Weather);
  game.tick();
  expect(ada.worldComponents).toEqual({});
});

test("a location's components are told to those who are in it", () => {
  const game = scenario(version());
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram', { in: 'YARD' })];
  expect(ada.placeComponents).toEqual({ Weather: { rain: 1 } });

  game.world.components.Weather.rain[game.world.locationsByKey.get('TEST:HALL').entity] = 5;
  game.tick();
  expect([ada.placeComponents, bram.placeComponents]).toEqual([{ Weather: { rain: 5 } }, {}]);

  ada.does('east');
  bram.does('west');
  expect([ada.placeComponents, bram.placeComponents]).toEqual([{}, { Weather: { rain: 5 } }]);
});

test('both are told again after a reload', async () => {
  const host = await (await disk()).start(version());
  const ada = await host.enter('Ada');
  setValues(host.world, host.world.entity, host.component('Weather'), { rain: 4 });
  await host.reload(version());
  expect([ada.worldComponents, ada.placeComponents]).toEqual([
    { Weather: { rain: 4 } },
    { Weather: { rain: 1 } },
  ]);
});
