import { transfer } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { field, openGround, room, tileOf } from '../player/places.ts';

const HEALTH = 'Health: MAXIMUM→1000 RESTORE→1 AFTER→1m';
const npc = (fields: string) => `Ref: RAT\nName: a rat\nAliases: RAT\n${fields}`;
const gap = ([x, y], [otherX, otherY]) => Math.max(Math.abs(x - otherX), Math.abs(y - otherY));
const ratFor = (player) => tileOf(player.seen('rat')[0]);

function truly(game, thing) {
  const { x, y } = game.world.components.Locate;
  return [x[game.entityOf(thing)], y[game.entityOf(thing)]];
}

describe('sleep', () => {
  test.each([
    [16, 23, 24],
    [8, 15, 16],
    [17, 31, 32],
  ])(
    'with a view distance of %i, an NPC at %i is seen and awake, and one at %i is neither',
    (viewDistance, inside, outside) => {
      const game = field({
        map: ['.'.repeat(64), '#'.repeat(64)],
        records: [npc('Wander:')],
        rules: { viewDistance, wanderOneIn: 1 },
      });
      const [near, far] = [inside, outside].map((x) => game.pile('rat', { at: [x, 0] }));
      const ada = game.enter('Ada');
      expect([ada.sees(near), ada.sees(far)]).toEqual([true, false]);
      game.tick(4);
      expect(truly(game, near)).not.toEqual([inside, 0]);
      game.tick(50);
      expect(truly(game, far)).toEqual([outside, 0]);
    },
  );

  test('a sleeper draws no chance, and wakes in the tick after a player enters', () => {
    const game = field({ fields: 'Inventory: RAT→3,0', records: [npc(`Hunt:\nWander:\n${HEALTH}`)] });
    const before = structuredClone(game.core.random);
    game.tick(50);
    expect(structuredClone(game.core.random)).toEqual(before);
    const ada = game.enter('Ada');
    expect(ratFor(ada)).toEqual([3, 0]);
    game.tick();
    expect(ratFor(ada)).toEqual([2, 0]);
  });

  test('resets and scripted actions come due with nobody watching', () => {
    const events = [];
    const game = field({
      fields: 'Inventory: !RAT→3,0',
      records: [npc('Wander:\nReset: DUE_IN→2s AFTER→1m\nAction: AFTER→1s\nOnAction: $ACT squeaks.')],
      game: { hooks: { events: { all: (world, { kind }) => events.push([kind, world.tick]) } } },
    });
    game.tick(15);
    expect(events).toEqual([
      ['reset', 10],
      ['act', 15],
    ]);
  });
});

describe('wandering', () => {
  function tilesOver(ticks: number, wander: string) {
    const game = field({ fields: 'Inventory: RAT→12,12', records: [npc(wander)], seed: 3 });
    const ada = game.enter('Ada', { at: [12, 12] });
    return Array.from({ length: ticks }, () => {
      game.tick();
      return ratFor(ada);
    });
  }

  test('a wanderer roams all the ground within five of its spawn, a step at a time, and none beyond', () => {
    const tiles = tilesOver(2000, 'Wander:');
    for (const axis of [0, 1]) {
      const reached = tiles.map((tile) => tile[axis]);
      expect([Math.min(...reached), Math.max(...reached)]).toEqual([7, 17]);
    }
    expect(Math.max(...tiles.slice(1).map((tile, index) => gap(tile, tiles[index])))).toBe(1);
  });

  test('an idle wanderer sets off one tick in eight', () => {
    const tiles = tilesOver(4000, 'Wander:');
    const moves = tiles.slice(1).map((tile, index) => gap(tile, tiles[index]));
    const afterRest = moves.filter((_, index) => moves[index - 1] === 0);
    expect(afterRest.filter(Boolean).length / afterRest.length).toBeCloseTo(1 / 8, 1);
  });

  function carriedOff(map: string[]) {
    const game = field({ map, fields: 'Inventory: RAT→1,1', records: [npc('Wander: RANGE→0')] });
    const ada = game.enter('Ada');
    transfer(game.world, game.entityOf(ada.seen('rat')[0]), { into: 1, x: 6, y: 1 });
    return { game, ada };
  }

  test('with a range of nought it just walks home', () => {
    const { game, ada } = carriedOff(openGround(8));
    game.tick(100);
    expect(ratFor(ada)).toEqual([1, 1]);
  });

  test('a fence holds it, until it has been stuck for five minutes awake and is put back', () => {
    const { game, ada } = carriedOff(['........', '.....#..', '........']);
    game.pass(200);
    ada.does('quit');
    game.pass(600);
    const back = game.enter('Ada');
    game.pass(98);
    expect(ratFor(back)).toEqual([6, 1]);
    game.pass(3);
    expect(ratFor(back)).toEqual([1, 1]);
  });
});

describe('hunting', () => {
  const den = (options = {}) =>
    field({ fields: 'Inventory: RAT→10,10', records: [npc(`Hunt:\n${HEALTH}`)], ...options });

  test('a hunter leaves alone whoever is out of range, and goes for the nearest', () => {
    const game = den();
    const cleo = game.enter('Cleo', { at: [15, 10] });
    game.tick(5);
    expect(ratFor(cleo)).toEqual([10, 10]);
    const [bram, ada] = [game.join('Bram', { at: [10, 14] }), game.enter('Ada', { at: [7, 10] })];
    game.tick(2);
    expect(ratFor(ada)).toEqual([8, 10]);
    expect(ada.lines).toContain('The rat attacks you!');
    expect(bram.lines).toContain('The rat attacks Ada!');
  });

  test.each([[[10, 10]], [[11, 11]], [[13, 13]]])(
    'it ends beside prey at %j, never under it or at its corner',
    (at) => {
      const game = den();
      const ada = game.enter('Ada', { at });
      game.tick(5);
      const [x, y] = ratFor(ada);
      expect(Math.abs(x - at[0]) + Math.abs(y - at[1])).toBe(1);
    },
  );

  test('it does not search for a way round a fence', () => {
    const game = den({ map: openGround(20).with(10, '........#...........') });
    const ada = game.enter('Ada', { at: [7, 10] });
    game.tick(30);
    expect(ratFor(ada)).toEqual([9, 10]);
    expect(ada.lines).not.toContain('The rat attacks you!');
  });

  test('it chases to the end of its leash, and then gives up and goes home', () => {
    const game = den({ fields: 'Inventory: RAT→10,10\nExits: D→17,10→CELLAR', rules: { roundMs: 60_000 } });
    const ada = game.enter('Ada', { at: [11, 10] });
    game.tick();
    expect(ada.does('walk 17 10').reason).toBe('in-combat');
    game.tick(2);
    expect(ratFor(ada)).toEqual([16, 10]);
    ada.does('east');
    game.tick(10);
    expect(ratFor(ada)).toEqual([10, 10]);
    expect(ada.does('walk 17 10').ok).toBe(true);
  });

  test('in a room it attacks whoever comes in, unless the room forbids fights', () => {
    const [open, peaceful] = ['', 'Veto: COMBAT→Not here.'].map((veto) => {
      const game = room({ fields: `Inventory: RAT\n${veto}`, records: [npc(`Hunt:\n${HEALTH}`)] });
      const ada = game.enter('Ada');
      game.tick();
      return ada.lines.includes('The rat attacks you!');
    });
    expect([open, peaceful]).toEqual([true, false]);
  });
});
