import { hurt } from 'tickwright';
import { expect, test } from 'vitest';
import { field, room, tileOf } from '../player/places.ts';

function twoPlayers(options = {}) {
  const game = field(options);
  const [ada, bram] = [game.join('Ada'), game.enter('Bram')];
  return { game, ada, bram, hit: () => hurt(game.world, game.entityOf(ada), 1) };
}

test('logging out is refused for ten seconds after each hit, and must be asked for again', () => {
  const { game, ada, bram, hit } = twoPlayers();
  hit();
  game.pass(9);
  hit();
  game.pass(9.6);
  expect(ada.does('quit').reason).toBe('in-combat');
  game.tick();
  expect(bram.sees('Ada')).toBe(true);
  expect(ada.does('quit').ok).toBe(true);
  expect(bram.sees('Ada')).toBe(false);
});

test('a dropped connection leaves the character for ten seconds', () => {
  const { game, ada, bram } = twoPlayers();
  game.disconnect(ada);
  game.pass(10);
  expect(bram.sees('Ada')).toBe(true);
  game.tick();
  expect(bram.sees('Ada')).toBe(false);
});

test('such a character can be hurt, which keeps it for a minute more at most', () => {
  const { game, ada, bram, hit } = twoPlayers();
  game.disconnect(ada);
  for (let seconds = 0; seconds < 70; seconds += 5) {
    hit();
    game.pass(5);
  }
  expect(bram.seen('Ada')[0].components.Health.current).toBeLessThan(20);
  game.tick();
  expect(bram.sees('Ada')).toBe(false);
});

test('a reconnection takes the character over, with all that happened meanwhile and the missed reply', () => {
  const { game, ada, bram } = twoPlayers();
  const walk = ada.walk(5, 0);
  game.tick();
  game.disconnect(ada);
  game.give(ada, 'coins', 3);
  game.pile('ball');
  game.pass(5);
  game.reconnect(ada);
  game.pass(20);
  expect(walk.reply.ok).toBe(true);
  expect([tileOf(ada.self), ada.carrying('coins'), ada.sees('ball')]).toEqual([[5, 0], 3, true]);
  expect(bram.seen('Ada')).toHaveLength(1);
});

test('a second login, in any letter case, gets the same body and the full state, and the old socket no more', () => {
  const { game, ada, bram } = twoPlayers();
  game.give(ada, 'coins', 3);
  ada.does('walk 2 2');
  const [oldLine, oldBytes] = [game.lineOf(ada), ada.receivedBytes];
  const again = game.enter('ADA');
  expect(again.does('south').ok).toBe(true);
  expect([again.self.id, again.carrying('coins')]).toEqual([ada.self.id, 3]);
  expect(bram.things().map(tileOf)).toEqual([[2, 3]]);
  oldLine.read();
  expect(ada.receivedBytes).toBe(oldBytes);
});

test('two logins of one name in one tick make one body', () => {
  const { game, bram } = twoPlayers();
  game.join('Cleo');
  game.enter('Cleo');
  expect(bram.seen('Cleo')).toHaveLength(1);
});

test('what waits behind a logout is answered, and not done', () => {
  const { game, ada } = twoPlayers();
  game.give(ada, 'coins', 3);
  const requests = [ada.walk(9, 9), ada.logout(), ada.command('drop coins')];
  game.tick(2);
  expect(requests.map(({ reply }) => reply.reason)).toEqual(['interrupted', 'ok', 'logged-out']);
  const back = game.enter('Ada');
  expect([tileOf(back.self), back.carrying('coins')]).toEqual([[1, 1], 3]);
});

test('a newcomer enters after all acting: they see that tick, and nothing hits them in it', () => {
  const hurtEveryone = (world) => {
    for (const { entity } of world.players.all()) hurt(world, entity, 1);
  };
  const game = room({ game: { systems: [hurtEveryone] } });
  const bram = game.enter('Bram');
  game.give(bram, 'ball');
  bram.command('drop ball');
  const ada = game.enter('Ada');
  expect(ada.sees('ball')).toBe(true);
  expect([ada.self, bram.self].map(({ components }) => components.Health.current)).toEqual([30, 29]);
});

test('a login to a full world is refused, and the world goes on', () => {
  const game = room({ limits: { entities: 4 } });
  const [ada, bram] = [game.join('Ada'), game.enter('Bram')];
  expect([ada.status, bram.status]).toEqual(['playing', 'closed']);
  expect(game.game.departures).toMatchObject([{ name: 'Bram', reason: 'world-full' }]);
});
