import { deepStrictEqual } from 'node:assert';
import fc from 'fast-check';
import { setValues, teleport } from 'tickwright';
import { expect, test } from 'vitest';
import { field, newsFor, openGround } from '../player/places.ts';
import { toldView, trueView } from './brute-force.ts';
import { scenesIn } from './wire.ts';

test('one who walks out of view is seen to take the step, and is then forgotten with no remove on the wire', () => {
  const game = field();
  const [ada, bram] = [game.join('Ada', { at: [23, 0] }), game.enter('Bram')];
  const news = newsFor(bram);
  ada.does('east');
  expect(news).toEqual(['step Ada', 'remove Ada']);
  expect(scenesIn(game.lineOf(bram).received).at(-1)).toMatchObject({ view: null, removes: [] });
});

test('a viewer who crosses into another cell is told its new view, and forgets what it has left behind', () => {
  const game = field();
  game.pile('ball', { at: [7, 0] });
  game.pile('coins', { at: [40, 0] });
  const ada = game.enter('Ada', { at: [23, 0] });
  const news = newsFor(ada);
  ada.does('east');
  expect(news).toEqual(['step Ada', 'add some coins', 'remove a ball']);
  expect(scenesIn(game.lineOf(ada).received).at(-1).view).toEqual({ left: 8, top: 0, right: 47, bottom: 23 });
});

test('two who cross together at the edge of sight just keep walking', () => {
  const game = field();
  const [ada, bram] = [game.join('Ada', { at: [39, 0] }), game.enter('Bram', { at: [23, 0] })];
  const news = newsFor(bram);
  for (const player of [ada, bram]) player.command('east');
  game.tick();
  expect(news.sort()).toEqual(['step Ada', 'step Bram']);
});

test.each([
  ['where nobody looks', []],
  ['where somebody else looks', ['Cleo']],
])('one who jumps into the cells that a viewer is leaving, %s, is gone from its view', (_, others) => {
  const game = field();
  for (const name of others) game.join(name);
  const ball = game.pile('ball', { at: [20, 0] });
  const ada = game.enter('Ada', { at: [23, 0] });
  ada.command('east');
  teleport(game.world, game.entityOf(ball), { into: 1, x: 0, y: 0 });
  game.tick();
  expect([ada.sees('ball'), ada.mismatches]).toEqual([false, 0]);
});

test('one who steps and changes in the cells that a viewer is leaving is not removed before its move', () => {
  const game = field();
  const [bram, ada] = [game.join('Bram', { at: [3, 0] }), game.enter('Ada', { at: [23, 0] })];
  const news = newsFor(ada);
  for (const player of [ada, bram]) player.command('east');
  setValues(game.world, game.entityOf(bram), game.world.components.Named, { name: 'Sir Bram' });
  game.tick();
  expect(scenesIn(game.lineOf(ada).received).at(-1).removes).toEqual([]);
  expect(news).toEqual(['step Bram', 'step Ada', 'remove Bram']);
});

test.each([
  ['alone', []],
  ['from beside somebody', ['Cleo']],
])('a viewer who is sent far across its map, %s, sees itself jump', (_, others) => {
  const game = field();
  for (const name of others) game.join(name);
  const ada = game.enter('Ada');
  const news = newsFor(ada);
  teleport(game.world, game.entityOf(ada), { into: 1, x: 45, y: 0 });
  game.tick();
  expect(news.filter((line) => line.endsWith('Ada'))).toEqual(['jump Ada']);
});

test('details of every length arrive whole, and so does a change from any length to the next', () => {
  const game = field();
  const balls = [game.pile('ball'), game.pile('ball')].map((ball) => game.entityOf(ball));
  const ada = game.enter('Ada');
  const rising = Array.from({ length: 40 }, (_, index) => index + 1);
  for (const length of [...rising, 300, ...rising.toReversed()]) {
    const names = ['x'.repeat(length), 'y'.repeat(length)];
    for (const index of [0, 1])
      setValues(game.world, balls[index], game.world.components.Named, { name: names[index] });
    game.tick();
    expect(
      ada
        .things()
        .map(({ name }) => name)
        .sort(),
    ).toEqual(names);
  }
  expect(ada.mismatches).toBe(0);
});

const idsSeenBy = (player) => [player.self, ...player.things()].map(({ id }) => id);

function newsOfIds(player) {
  const news = { added: [], removed: [] };
  player.on('add', ({ id }) => news.added.push(id));
  player.on('remove', ({ id }) => news.removed.push(id));
  return news;
}

test.each([
  ['in whole messages', {}],
  ['in tiny ones', { serverMessageBytes: 120 }],
])('a crowd that runs, jumps and changes across the edges of cells sees what is there, %s', (_, limits) => {
  const tile = fc.noBias(fc.nat(39));
  const deed = fc.tuple(
    fc.nat(19),
    fc.constantFrom('run', 'run', 'walk', 'jump', 'hop', 'rename'),
    tile,
    tile,
  );
  const play = (ticks) => {
    const game = field({ map: openGround(40), rules: { viewDistance: 8 }, limits });
    const { world } = game;
    const players = Array.from({ length: 20 }, (_, at) =>
      game.join(`P${at}`, { at: [2 * at, (7 * at) % 40] }),
    );
    const pets = players.map((_, at) => game.entityOf(game.pile('ball', { at: [(9 * at) % 40, 2 * at] })));
    game.tick();
    const news = players.map(newsOfIds);
    const deeds = {
      run: (index, x, y) => players[index].walk(x, y, { run: true }),
      walk: (index, x, y) => players[index].walk(x, y),
      jump: (index, x, y) => teleport(world, game.entityOf(players[index]), { into: 1, x, y }),
      hop: (index, x, y) => teleport(world, pets[index], { into: 1, x, y }),
      rename: (index, x) => setValues(world, pets[index], world.components.Named, { name: 'z'.repeat(x) }),
    };
    for (const tick of ticks) {
      for (const [index, name, x, y] of tick) deeds[name](index, x, y);
      const before = players.map(idsSeenBy);
      game.tick();
      for (const [index, player] of players.entries()) {
        deepStrictEqual(toldView(player), trueView(game.core, player.name));
        const [was, now] = [before[index], idsSeenBy(player)];
        const { added, removed } = news[index];
        deepStrictEqual(added.splice(0).sort(), now.filter((id) => !was.includes(id)).sort());
        deepStrictEqual(removed.splice(0).sort(), was.filter((id) => !now.includes(id)).sort());
      }
    }
    expect(players.filter(({ mismatches }) => mismatches > 0)).toEqual([]);
  };
  const ticks = fc.array(fc.array(deed, { minLength: 4, maxLength: 8 }), { minLength: 60, maxLength: 80 });
  fc.assert(fc.property(ticks, play), { seed: 5, numRuns: 3, endOnFailure: true });
});
