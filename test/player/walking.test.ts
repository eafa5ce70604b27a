import { setValues, teleport } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { field, openGround, tileOf, trail } from './places.ts';

const DOOR = 'Ref: DOOR\nName: a door\nAliases: DOOR\nNarrative:\nDoor: EXIT→E';
const GATE = 'Ref: GATE\nName: a gate\nAliases: GATE\nNarrative:\nDoor: FILLS OPEN';
const BOULDER = 'Ref: BOULDER\nName: a boulder\nNarrative:\nFootprint:';

describe('steps', () => {
  test('a blocked tile cannot be entered', () => {
    const ada = field({ map: ['.#', '..'] }).enter('Ada');
    expect(ada.does('east').reason).toBe('blocked');
    expect(ada.does('south').ok).toBe(true);
    expect(tileOf(ada.self)).toEqual([0, 1]);
  });

  test('a wall on an edge stops both directions, and leaves both tiles standable', () => {
    const game = field({ map: ['..', '..'], fields: 'Inventory: DOOR→0,0', records: [DOOR] });
    const ada = game.enter('Ada');
    expect(ada.does('east').reason).toBe('blocked');
    expect(trail(game, ada, ada.walk(1, 0))).toEqual([
      [0, 1],
      [1, 1],
      [1, 0],
    ]);
    expect(ada.does('west').reason).toBe('blocked');
  });

  test.each([[['.#', '..']], [['..', '#.']], [['..', '.#']]])('nobody cuts the corner in %j', (map) => {
    expect(field({ map }).enter('Ada').does('southeast').reason).toBe('blocked');
  });

  test.each([
    ['0,0', 'E'],
    ['0,0', 'S'],
    ['1,1', 'N'],
    ['1,1', 'W'],
  ])('a diagonal step cannot pass the end of a wall at %s %s', (tile, edge) => {
    const records = [DOOR.replace('→E', `→${edge}`)];
    const game = field({ map: ['..', '..'], fields: `Inventory: DOOR→${tile}`, records });
    const ada = game.enter('Ada');
    expect(ada.does('southeast').reason).toBe('blocked');
    expect(trail(game, ada, ada.walk(1, 1))).toHaveLength(2);
  });

  test('creatures share tiles, and routes pass through them', () => {
    const game = field({ map: ['...'] });
    game.join('Bram', { at: [1, 0] });
    const ada = game.enter('Ada');
    expect(trail(game, ada, ada.walk(2, 0))).toEqual([
      [1, 0],
      [2, 0],
    ]);
  });

  test('a walker takes one step a tick and a runner two, diagonal or straight', () => {
    const game = field();
    const ada = game.enter('Ada');
    expect(trail(game, ada, ada.walk(2, 2))).toEqual([
      [1, 1],
      [2, 2],
    ]);
    expect(trail(game, ada, ada.command('run 7 2'))).toEqual([
      [4, 2],
      [6, 2],
      [7, 2],
    ]);
  });

  test("each of a runner's steps is checked", () => {
    const game = field({ map: ['........'], records: [BOULDER] });
    const ada = game.enter('Ada');
    const run = ada.walk(7, 0, { run: true });
    game.tick();
    game.pile('boulder', { at: [4, 0] });
    expect(trail(game, ada, run)).toEqual([
      [3, 0],
      [3, 0],
    ]);
    expect(run.reply.reason).toBe('cannot-reach');
  });

  test.each([
    ['east-west part', [[2, 2]], [2, 1]],
    [
      'north-south part if that is blocked too',
      [
        [2, 2],
        [2, 1],
      ],
      [1, 2],
    ],
  ])('a step that was blocked since planning gives way to its %s', (_, boulders, next) => {
    const game = field({ records: [BOULDER] });
    const ada = game.enter('Ada');
    const walk = ada.walk(6, 6);
    game.tick();
    for (const at of boulders) game.pile('boulder', { at });
    expect(trail(game, ada, walk)[0]).toEqual(next);
    expect(walk.reply.ok).toBe(true);
  });
});

describe('routes', () => {
  test('a door that shuts across a planned route is walked round', () => {
    const map = ['.......', '.#####.', '.......'];
    const game = field({ map, fields: 'Inventory: GATE→4,0', records: [GATE] });
    const bram = game.join('Bram', { at: [5, 0] });
    const ada = game.enter('Ada');
    const walk = ada.walk(6, 0);
    bram.command('close gate');
    const tiles = trail(game, ada, walk);
    expect(walk.reply.ok).toBe(true);
    expect(tiles).not.toContainEqual([4, 0]);
    expect(tiles).toContainEqual([4, 2]);
  });

  test('with no way round the shut door, the route is dropped in front of it', () => {
    const game = field({ map: ['.......'], fields: 'Inventory: GATE→4,0', records: [GATE] });
    const bram = game.join('Bram', { at: [5, 0] });
    const ada = game.enter('Ada');
    bram.command('close gate');
    expect(ada.does('walk 6 0').reason).toBe('cannot-reach');
    expect(tileOf(ada.self)).toEqual([3, 0]);
  });

  test('a walker who got round one new obstacle gets round the next too', () => {
    const game = field({ map: openGround(30, 3), records: [BOULDER] });
    const ada = game.enter('Ada', { at: [0, 1] });
    const walk = ada.walk(29, 1);
    game.tick();
    game.pile('boulder', { at: [3, 1] });
    game.tick(10);
    for (const y of [ada.self.y, 1]) game.pile('boulder', { at: [20, y] });
    expect(ada.does(walk).ok).toBe(true);
  });

  test('a route has the fewest steps, whether it was clicked or typed', () => {
    const map = ['..#..', '..#..', '.....'];
    const [clicked, typed] = [(ada) => ada.walk(4, 0), (ada) => ada.command('walk 4,0')].map((ask) => {
      const game = field({ map });
      const ada = game.enter('Ada');
      return trail(game, ada, ask(ada));
    });
    expect(clicked).toHaveLength(6);
    expect(typed).toEqual(clicked);
  });

  test('a walker gets as near as they can to an island, and is then told once', () => {
    const game = field({ map: ['....#.', '....##'] });
    const ada = game.enter('Ada');
    ada.hears();
    expect(ada.does('walk 5 0').reason).toBe('cannot-reach');
    expect(tileOf(ada.self)).toEqual([3, 0]);
    game.tick(3);
    expect(ada.hears()).toEqual(["You can't reach that."]);
  });

  test('nobody sets off for a goal with no open tile within ten of it', () => {
    const ada = field({ map: [`...${'#'.repeat(20)}.`] }).enter('Ada');
    expect(ada.does('walk 23 0').reason).toBe('cannot-reach');
    expect(tileOf(ada.self)).toEqual([0, 0]);
  });

  test('a tile off the map is refused', () => {
    expect(field().enter('Ada').does('walk 64 0').reason).toBe('cannot-reach');
  });

  test('a goal beyond the search window is reached in stages', () => {
    const map = openGround(300, 3).with(0, '....#'.repeat(60));
    const ada = field({ map }).enter('Ada');
    expect(ada.does('run 298 0').ok).toBe(true);
  });

  test('a far goal behind a wall ends the walk, and does not keep the walker pacing', () => {
    const map = Array(200).fill(`${'.'.repeat(100)}#${'.'.repeat(99)}`);
    const game = field({ map });
    const ada = game.enter('Ada');
    const run = ada.walk(199, 150, { run: true });
    game.tick(300);
    expect(run.reply.reason).toBe('cannot-reach');
  });

  function crowdOnAnIsland() {
    const map = openGround(20)
      .with(1, `.#${'.'.repeat(18)}`)
      .with(18, `${'.'.repeat(18)}##`)
      .with(19, `${'.'.repeat(18)}#.`);
    const game = field({ map, limits: { searchTilesPerTick: 1 } });
    const players = Array.from({ length: 21 }, (_, index) => game.join(`Player${index}`));
    const walkers = [players[0], players[10], players[20]];
    const crowd = players.filter((each) => !walkers.includes(each));
    const clickFor = (ticks: number) => {
      for (let tick = 0; tick < ticks; tick++) {
        for (const each of crowd) each.walk(19, 19);
        game.tick();
      }
    };
    game.tick();
    return { walkers, clickFor };
  }

  test('searches over the budget wait, and each has its turn while a crowd clicks on an island', () => {
    const { walkers, clickFor } = crowdOnAnIsland();
    const walks = walkers.map((each) => each.walk(2, 2));
    clickFor(4);
    expect(tileOf(walkers[2].self)).toEqual([0, 0]);
    clickFor(21);
    expect(walks.map(({ reply }) => reply?.ok)).toEqual([true, true, true]);
  });

  test('a straight line never waits for that crowd', () => {
    const { walkers, clickFor } = crowdOnAnIsland();
    const walk = walkers[2].walk(3, 0);
    clickFor(3);
    expect(walk.reply.ok).toBe(true);
  });

  test('nor, once the crowd has shown itself, does someone who seldom needs a search', () => {
    const { walkers, clickFor } = crowdOnAnIsland();
    clickFor(15);
    for (const walker of walkers) {
      const walk = walker.walk(2, 2);
      clickFor(4);
      expect(walk.reply?.ok).toBe(true);
    }
  });
});

describe('approaching', () => {
  test.each([[[0, 0]], [[4, 4]], [[5, 5]]])('from %j, a creature is approached to one of its edges', (at) => {
    const game = field();
    const bram = game.join('Bram', { at: [5, 5] });
    const ada = game.enter('Ada', { at });
    expect(ada.does(ada.trade(bram.self)).ok).toBe(true);
    expect(Math.abs(ada.self.x - 5) + Math.abs(ada.self.y - 5)).toBe(1);
  });

  test('a creature is not reached through a wall', () => {
    const game = field({ map: ['..', '..'], fields: 'Inventory: DOOR→0,0', records: [DOOR] });
    const bram = game.join('Bram', { at: [1, 0] });
    const ada = game.enter('Ada');
    expect(trail(game, ada, ada.trade(bram.self))).toEqual([
      [0, 1],
      [1, 1],
    ]);
  });

  test('a pursuer on its last leg turns at once when the target moves', () => {
    const game = field();
    const bram = game.join('Bram', { at: [10, 0] });
    const ada = game.enter('Ada');
    const chase = ada.trade(bram.self);
    game.tick();
    teleport(game.world, game.entityOf(bram), { into: 1, x: 1, y: 10 });
    expect(trail(game, ada, chase)[0]).toEqual([1, 1]);
    expect(chase.reply.ok).toBe(true);
  });

  test('on an earlier leg, a pursuer keeps to its route', () => {
    const game = field({ map: ['.....', '####.', '.....'] });
    const bram = game.join('Bram', { at: [0, 2] });
    const ada = game.enter('Ada', { at: [1, 0] });
    const chase = ada.trade(bram.self);
    game.tick();
    teleport(game.world, game.entityOf(bram), { into: 1, x: 0, y: 0 });
    expect(trail(game, ada, chase)[0]).toEqual([3, 0]);
    expect(chase.reply.ok).toBe(true);
  });

  test.each([
    ['north', [5, 7]],
    ['east', [4, 5]],
    ['south', [5, 4]],
  ])("an object's barred sides turn with it: turned %s, it is used from %j", (turn, tile) => {
    const chest =
      'Ref: CHEST\nName: a chest\nAliases: CHEST\nNarrative:\nInventory:\nFootprint: WIDTH→2 HEIGHT→2 BAR_NORTH BAR_EAST BAR_WEST';
    const game = field({ records: [chest] });
    setValues(
      game.world,
      game.entityOf(game.pile('chest', { at: [5, 5] })),
      game.world.components.Footprint,
      { turn },
    );
    const ada = game.enter('Ada');
    expect(ada.does('open chest').ok).toBe(true);
    const axis = turn === 'east' ? 0 : 1;
    expect(tileOf(ada.self)[axis]).toBe(tile[axis]);
    expect([5, 6]).toContain(tileOf(ada.self)[1 - axis]);
  });

  test.each([
    [0, 2],
    [5, 3],
  ])('a door is reached from either face: from %i, at %i', (from, to) => {
    const game = field({ map: ['......'], fields: 'Inventory: DOOR→2,0', records: [DOOR] });
    const ada = game.enter('Ada', { at: [from, 0] });
    expect(ada.does('open door').ok).toBe(true);
    expect(ada.self.x).toBe(to);
  });

  test('a pile is fetched even if the way round leads out of sight of it', () => {
    const game = field({ map: ['.'.repeat(40), `${'#'.repeat(39)}.`, '.'.repeat(40)] });
    game.pile('ball', { at: [0, 2] });
    const ada = game.enter('Ada');
    expect(ada.does('get ball').reason).toBe('ok');
  });

  test('a creature that jumps out of sight is not tracked', () => {
    const game = field();
    const bram = game.join('Bram', { at: [10, 0] });
    const ada = game.enter('Ada');
    const chase = ada.trade(bram.self);
    game.tick();
    teleport(game.world, game.entityOf(bram), { into: 1, x: 60, y: 60 });
    expect(trail(game, ada, chase)).toEqual([[1, 0]]);
    expect(chase.reply.reason).toBe('gone');
  });

  test('walking to the tile of an exit takes it', () => {
    const ada = field({ fields: 'Exits: D→3,3→CELLAR' }).enter('Ada');
    ada.does('walk 3 3');
    expect(ada.place.name).toBe('Cellar');
    ada.does('up');
    expect(ada.location).toEqual({ name: 'Here', x: 3, y: 3 });
  });
});
