import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineVerb, done, gapBetween, hasLineOfSight, locationOf, setTile } from '../../src/core.ts';
import { Grid } from '../../src/space/grid.ts';
import { isRayClear } from '../../src/space/sight.ts';
import { scenario } from '../../src/testing/scenario.ts';

const LEGEND = '~→water,blocked T→tree,blocked g→glass,blocked,clear f→fog,opaque';
const field = (map, more = '', legend = LEGEND) => ({
  zone: `Ref: FIELD\nName: Field\nExits:\nMap: test.map\nStart: 0,0\nLegend: ${legend}\n${more}`,
  map,
});

function seeEachOther(game, at) {
  const [ada, bram] = [game.enter('Ada', { at: [0, 0] }), game.enter('Bram', { at })];
  return () => hasLineOfSight(game.world, game.entityOf(ada), game.entityOf(bram));
}

test('sight is the same from both ends, whatever stands between', () => {
  const tile = fc.tuple(fc.nat(7), fc.nat(7));
  const walls = fc.array(fc.tuple(tile, fc.nat(3)), { maxLength: 12 });
  const answers = new Set();
  fc.assert(
    fc.property(fc.array(tile, { maxLength: 12 }), walls, tile, tile, (rocks, edges, from, to) => {
      const grid = new Grid(8, 8);
      for (const [[x, y], side] of edges) grid.addWall(x, y, side * 2);
      const map = {
        isOpaque: (x, y) => rocks.some((rock) => rock[0] === x && rock[1] === y),
        hasWall: (x, y, facing) => grid.hasWall(x, y, facing),
      };
      answers.add(isRayClear(map, ...from, ...to));
      return isRayClear(map, ...from, ...to) === isRayClear(map, ...to, ...from);
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(answers.size).toBe(2);
});

test.each([
  ['.~.', true],
  ['.g.', true],
  ['.#.', false],
  ['.T.', false],
  ['.f.', false],
])('across %s, sight is %s', (row, isClear) => {
  expect(seeEachOther(scenario(field([row])), [2, 0])()).toBe(isClear);
});

test('nobody sees between two walls that meet at a corner', () => {
  expect(seeEachOther(scenario(field(['.#', '#.'])), [1, 1])()).toBe(false);
  expect(seeEachOther(scenario(field(['.#', '..'])), [1, 1])()).toBe(true);
});

test('sight follows a tile that is changed', () => {
  const game = scenario(field(['.#.']));
  const isClear = seeEachOther(game, [2, 0]);
  const { world } = game;
  setTile(world, locationOf(world, world.players.named('Ada').entity).entity, 1, 0, 'water');
  expect(isClear()).toBe(true);
});

test('a door blocks sight while it is shut, and is itself seen from both sides', () => {
  const game = scenario(
    field(['....'], 'Inventory: DOOR→1,0\n%%\nRef: DOOR\nName: a door\nAliases: DOOR\nDoor: EXIT→E'),
  );
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram', { at: [3, 0] })];
  const sees = (one, other) => hasLineOfSight(game.world, game.entityOf(one), game.entityOf(other));
  const [door] = ada.seen('door');
  expect([sees(ada, bram), sees(ada, door), sees(bram, door)]).toEqual([false, true, true]);
  ada.does('open door');
  expect(sees(ada, bram)).toBe(true);
});

test.each([
  [{ name: 'Collision' }, false],
  [{ name: 'Collision', properties: [{ name: 'opaque', type: 'bool', value: false }] }, true],
  [{ name: 'Water', properties: [{ name: 'blocked', type: 'bool', value: true }] }, true],
  [{ name: 'Smoke', properties: [{ name: 'opaque', type: 'bool', value: true }] }, false],
])('across the Tiled layer %j, sight is %s', (layer, isClear) => {
  const size = { width: 3, height: 1 };
  const layers = [{ type: 'tilelayer', ...size, data: [0, 1, 0], ...layer }];
  const tilesets = [{ firstgid: 1, name: 'tiles', tilewidth: 8, tileheight: 8, tilecount: 1, columns: 1 }];
  const map = JSON.stringify({
    orientation: 'orthogonal',
    ...size,
    tilewidth: 8,
    tileheight: 8,
    layers,
    tilesets,
  });
  const zone = 'Ref: FIELD\nName: Field\nExits:\nMap: field.tmj\nStart: 0,0';
  expect(seeEachOther(scenario({ zone, files: { 'zones/field.tmj': map } }), [2, 0])()).toBe(isClear);
});

function casting(map, how = 'verb') {
  const gaps = [];
  const run = ({ world }, actor, _values, target) => {
    gaps.push([gapBetween(world, actor, target), hasLineOfSight(world, actor, target)]);
    return done;
  };
  const zap = 'name: zap\nkind: request\ncommand: zap\nrange: 6\nneedsSight: true';
  const parts =
    how === 'verb'
      ? { game: { verbs: [defineVerb({ name: 'zap', range: 6, needsSight: true, run })] } }
      : { game: { requests: { zap: run } }, files: { 'schemas/messages/zap.yaml': zap } };
  const game = scenario({ ...field(map), ...parts });
  game.enter('Bram', { at: [map[0].length - 1, 0] });
  return { ada: game.enter('Ada'), gaps };
}

test.each(['verb', 'request'])('for a %s with a range, the player comes only that near', (how) => {
  const { ada, gaps } = casting(['.........~~.'], how);
  expect(ada.does('zap bram').ok).toBe(true);
  expect(gaps).toEqual([[6, true]]);
});

test('a caster walks round a wall until the target is in sight, and is refused if it never is', () => {
  const round = casting(['..#..', '..#..', '.....']);
  expect(round.ada.does('zap bram').ok).toBe(true);
  expect(round.gaps).toEqual([[2, true]]);
  expect(casting(['..#..']).ada.does('zap bram').reason).toBe('cannot-reach');
});

test('a range past the limit is refused', () => {
  const verbs = [defineVerb({ name: 'zap', range: 17, run: () => done })];
  expect(() => scenario({ ...field(['.']), game: { verbs } })).toThrow('up to 16');
});
