import { expect, test } from 'vitest';
import { findInstance, locationOf, setTile, teleport } from '../../src/core.ts';
import { scenario } from '../../src/testing/scenario.ts';
import { disk } from '../store/host.ts';
import { townAndCrypt } from './instances/zones.ts';

const field = (legend = '~→water,blocked', map = ['.#.']) => ({
  zone: `Ref: FIELD\nName: Field\nExits:\nMap: test.map\nStart: 0,0\nLegend: ${legend}`,
  map,
});

function change(game, player, x: number, terrain) {
  const { world } = game;
  const outcome = setTile(world, locationOf(world, game.entityOf(player)).entity, x, 0, terrain);
  game.tick();
  return outcome;
}

test('a wall that is taken away is seen to go, and can be walked through', () => {
  const game = scenario(field());
  const ada = game.enter('Ada');
  expect(ada.does(ada.walk(2, 0)).ok).toBe(false);
  change(game, ada, 1, 'Ground');
  expect([ada.blocked(1, 0), ada.layers(1, 0)]).toEqual([false, [0]]);
  expect(ada.does(ada.walk(2, 0)).ok).toBe(true);
  change(game, ada, 1, 'water');
  expect([ada.blocked(1, 0), ada.does(ada.walk(0, 0)).ok]).toEqual([true, false]);
});

test('a slip is named, and a tile off the map is refused', () => {
  const game = scenario(field());
  const ada = game.enter('Ada');
  expect(() => change(game, ada, 1, 'lava')).toThrow('ground, wall, water');
  expect(change(game, ada, 3, 'wall')).toMatchObject({ kind: 'refused' });
});

test('a tile changes in one copy alone', () => {
  const hall = 'Name: Hall\nExits:\nMap: hall.map\nStart: 0,0';
  const game = scenario(townAndCrypt('PLAYER', { HALL: hall }, { 'zones/hall.map': '...' }));
  const [ada, bram] = [game.enter('Ada', { in: 'hall' }), game.enter('Bram', { in: 'hall' })];
  change(game, ada, 1, 'wall');
  expect([ada.blocked(1, 0), bram.blocked(1, 0)]).toEqual([true, false]);
  teleport(game.world, game.entityOf(ada), findInstance(game.world, 'crypt', 'Bram').entrance);
  game.tick();
  expect([ada.blocked(1, 0), ada.layers(1, 0)]).toEqual([false, [0]]);
});

test('a changed tile outlives restarts and edits, until its terrain is gone', async () => {
  const { start } = await disk();
  const host = await start(field());
  change(host, await host.enter('Ada'), 2, 'water');
  const wider = field('%→mud ~→water,blocked', ['....']);
  const ada = await (await start(wider)).enter('Ada');
  expect([ada.blocked(1, 0), ada.place.terrains[ada.layers(2, 0)[0]]]).toEqual([false, 'water']);
  expect((await (await start(field('%→mud'))).enter('Ada')).blocked(2, 0)).toBe(false);
});

test('a tile of a Tiled map takes an id for each layer', () => {
  const layer = (name: string, data: number[]) => ({ type: 'tilelayer', name, width: 2, height: 1, data });
  const tiled = {
    type: 'map',
    orientation: 'orthogonal',
    width: 2,
    height: 1,
    tilewidth: 8,
    tileheight: 8,
    tilesets: [],
    layers: [layer('ground', [1, 1]), layer('trees', [0, 2])],
  };
  const zone = 'Ref: FIELD\nName: Field\nExits:\nMap: field.tmj\nStart: 0,0';
  const game = scenario({ zone, files: { 'zones/field.tmj': JSON.stringify(tiled) } });
  const ada = game.enter('Ada');
  change(game, ada, 1, { tiles: [3], blocked: true });
  expect([ada.blocked(1, 0), ada.layers(1, 0)]).toEqual([true, [3, 0]]);
});
