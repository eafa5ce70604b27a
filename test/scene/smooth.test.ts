import { expect, test } from 'vitest';
import { field, openGround } from '../player/places.ts';
import { toldView, trueView } from './brute-force.ts';
import { ofKind } from './wire.ts';

const WALLED = ['......', '.####.', '.#....', '.#.##.', '......'];

test('a walker is shown the very tiles that it then walks, and nobody else is', () => {
  const game = field({ map: WALLED });
  const [ada, bram] = [game.join('Ada'), game.enter('Bram')];
  const walk = ada.walk(2, 2);
  game.tick();
  const shown = ada.route;
  const walked = [];
  while (!walk.reply) {
    expect(ada.route).toEqual(shown.slice(walked.length));
    game.tick();
    walked.push({ x: ada.self.x, y: ada.self.y });
  }
  expect(walked.length).toBeGreaterThan(3);
  expect([shown, ada.route]).toEqual([walked, []]);
  expect(ofKind(game.lineOf(bram).received, 'Route')).toEqual([]);
});

test('a new walk replaces the route, and any other action ends it', () => {
  const game = field();
  const ada = game.enter('Ada');
  ada.walk(20, 0, { run: true });
  game.tick(2);
  expect([ada.self.x, ada.route[0], ada.route.length]).toEqual([4, { x: 5, y: 0 }, 16]);
  ada.walk(4, 9);
  game.tick();
  expect(ada.route.at(-1)).toEqual({ x: 4, y: 9 });
  ada.does('east');
  expect(ada.route).toEqual([]);
});

test('a run round a corner is seen to pass through its middle tile', () => {
  const game = field({ map: ['..', '#.'] });
  const [ada, bram] = [game.join('Ada'), game.enter('Bram')];
  const steps = [];
  bram.on('step', (thing, before, via) =>
    steps.push([before, via, thing].map(({ x, y }) => [x, y]).join(' ')),
  );
  ada.does(ada.walk(1, 1, { run: true }));
  expect(steps).toEqual(['0,0 1,0 1,1']);
});

test('a client knows which tiles a turned table and a gate block', () => {
  const table = 'Ref: TABLE\nName: a table\nNarrative:\nFootprint: WIDTH→3 HEIGHT→1 TURN→east';
  const gate = 'Ref: GATE\nName: a gate\nAliases: GATE\nNarrative:\nDoor: EXIT→E FILLS→true';
  const game = field({ map: openGround(6), fields: 'Inventory: TABLE→1,1 GATE→4,0', records: [table, gate] });
  const ada = game.enter('Ada');
  const blocked = () =>
    Array.from({ length: 36 }, (_, tile) => [tile % 6, Math.floor(tile / 6)])
      .filter(([x, y]) => ada.obstacleAt(x, y))
      .join(' ');
  expect(blocked()).toBe('4,0 1,1 1,2 1,3');
  ada.does('open gate');
  expect(blocked()).toBe('1,1 1,2 1,3');
});

test("a ping gives the server's tick, though a quiet world has sent nothing for a while", () => {
  const game = field({ rules: { tickMs: 60_000 } });
  const ada = game.enter('Ada');
  expect(ada.msUntil(9)).toBeUndefined();
  game.tick(7);
  ada.does(ada.ping());
  const { tick } = ada.clock;
  expect(tick).toBe(ada.tick + 7);
  expect([Math.round(ada.msUntil(tick + 5) / 60_000), ada.msUntil(tick - 1)]).toEqual([5, 0]);
});

test('a few who step among hundreds who stand still are told apart, in one cell and across a wide view', () => {
  const game = field({
    map: openGround(200, 24),
    rules: { viewDistance: 200 },
    records: ['Ref: SHEEP\nName: a sheep\nHealth: MAXIMUM→5 RESTORE→1 AFTER→1m'],
  });
  const ada = game.join('Ada');
  for (let count = 0; count < 300; count++)
    game.pile('SHEEP', { at: count < 230 ? [9, 9] : [2 * count - 420, count % 24] });
  const walkers = [
    [10, 10],
    [190, 20],
  ].map((at, index) => game.join(`W${index}`, { at }));
  game.tick();
  for (const direction of ['east', 'south']) {
    for (const walker of walkers) walker.go(direction);
    game.tick();
    expect(toldView(ada)).toEqual(trueView(game.core, 'Ada'));
  }
  expect(ada.things().filter(({ traits }) => traits.creature)).toHaveLength(302);
});
