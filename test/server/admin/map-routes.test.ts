import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setTile, spawn } from '../../../src/core.ts';
import { mapRoutes } from '../../../src/server/admin/map/routes.ts';
import { sampleTerrain } from '../../../src/server/admin/map/sample-terrain.ts';
import { npc, openGround, stage, thing } from '../../support/stage.ts';

const SWORD = thing('SWORD', 'Wieldable: HAND');

function yard(here, map) {
  const { game, ada } = stage(here, [SWORD, npc('RAT'), thing('STONE')], { map });
  const routes = mapRoutes(() => game.core, { get: () => undefined });
  const idOf = (at) => game.world.components.Thing.id[at];
  const [{ entity }, lane] = game.world.locationsByKey.values();
  const whole = { location: idOf(entity), x: 0, y: 0, width: map[0].length, height: map.length };
  const ask = (route, more) => JSON.parse(routes[`POST /map/${route}`]({ ...whole, ...more }).body);
  const things = (more) => ask('things', { components: [], ...more });
  return { game, ada, entity, ask, things, laneId: idOf(lane.entity) };
}

test('a map shows who is on it, what they wield, and the components that are asked for', () => {
  const { ada, things } = yard('SWORD→0,0 RAT→20,20', openGround(24));
  ada.does('get sword');
  ada.does('wield sword');

  const shown = things({ components: ['Health', 'NoSuchComponent'] });
  const [player, rat] = shown.things;
  expect(shown.things).toHaveLength(2);
  expect(player).toMatchObject({ name: 'Ada', x: 0, y: 0, equipment: [{ use: 'wielded' }] });
  expect(shown.records[player.equipment[0].record].name).toBe('a sword');
  expect(rat).toMatchObject({ x: 20, y: 20, components: { Health: { maximum: 5 } } });
  expect(things({ x: 16, y: 16, width: 500, height: 500 }).things).toMatchObject([{ name: 'a rat' }]);
  expect(things({ x: 100, y: -100 }).things).toEqual([]);
});

test('too many things to list become a density, in which players are still listed', () => {
  const { game, entity, things } = yard('STONE→63,63', openGround(64));
  for (let made = 0; made < 1600; made++)
    spawn(game.world, 'STONE', { into: entity, x: 8 + (made % 8), y: 0 });

  const far = things();
  expect(far.things).toMatchObject([{ name: 'Ada' }]);
  expect(far.density).toMatchObject({ step: 8, columns: 8 });
  expect([far.density.values[0], far.density.values[1], far.density.values[63]]).toEqual([0, 1600, 1]);

  const near = things({ width: 16, height: 16 });
  expect([near.density, near.things.length, near.isCut]).toEqual([undefined, 1500, true]);
});

test('a changed tile changes the terrain, and the hash that tells a page so', () => {
  const { game, entity, ask, things } = yard('', ['..#', '...']);
  const blocked = ({ values, kinds } = ask('terrain')) => values.map((kind) => Number(kinds[kind].isBlocked));
  const { tiles } = things();
  expect(blocked()).toEqual([0, 0, 1, 0, 0, 0]);
  game.tick();
  expect(things().tiles).toBe(tiles);

  setTile(game.world, entity, 1, 1, 'wall');
  expect(things().tiles).not.toBe(tiles);
  expect(blocked()).toEqual([0, 0, 1, 0, 1, 0]);
});

test('a room has no terrain, and a thing is no location', () => {
  const { ask, things, laneId } = yard('', ['..']);
  expect(() => ask('terrain', { location: laneId })).toThrow('is a room, and has no terrain.');
  expect(() => things({ location: things().things[0].id })).toThrow('There is no location');
});

test('each sample of a region is the tile at the corner of its square, and a large map gives few', () => {
  const [width, height] = [4096, 40];
  const layers = [3, 5].map((kinds) =>
    Uint8Array.from({ length: width * height }, (_, tile) => tile % kinds),
  );
  const map = { width, height, layers, blocked: layers[0].map((id) => id & 1), terrains: [], tilesets: [] };
  const check = (x, y, across) => {
    const region = { x, y, width: Math.min(across, width - x), height: height - y };
    const samples = sampleTerrain(map, region);
    const { step, columns, values, kinds } = samples;
    const tileOf = (at) =>
      (samples.y + Math.floor(at / columns) * step) * width + samples.x + (at % columns) * step;
    expect(columns).toBeLessThanOrEqual(321);
    expect(samples.x + columns * step).toBeGreaterThanOrEqual(x + region.width);
    expect(
      values.every((kind, at) => `${kinds[kind].layers}` === `${tileOf(at) % 3},${tileOf(at) % 5}`),
    ).toBe(true);
  };
  const sizes = [fc.nat(width - 1), fc.nat(height - 1), fc.integer({ min: 1, max: width })] as const;
  fc.assert(fc.property(...sizes, check), { seed: 1, numRuns: 30 });
});
