import { expect, test } from 'vitest';
import { demo, play } from './demo.ts';

test("a newcomer brings back the bell's clapper, with the client's typed methods", () => {
  const game = demo();
  const ada = game.enter('Ada');
  const the = (ref: string) => ada.seen(ref)[0];
  const succeeds = (action) => expect(ada.does(action)).toMatchObject({ ok: true });

  succeeds(ada.talk(the('ringer')));
  for (const _page of ['hello', 'story', 'directions']) succeeds(ada.choose(0));
  expect(ada.carrying('key')).toBe(1);

  succeeds(ada.walk(41, 5));
  expect(ada.location.name).toBe("The smugglers' cave");
  succeeds(ada.walk(7, 9));
  succeeds(ada.open(the('irondoor')));
  expect(ada.does(ada.open(the('portcullis'))).reason).toBe('mechanism');
  expect(ada.does(ada.open(the('chest'))).reason).toBe('cannot-reach');
  succeeds(ada.use(the('lever')));
  succeeds('take clapper from chest');
  succeeds(ada.walk(10, 2));
  ada.does(ada.go('north'));
  expect(ada.location).toEqual({ name: 'Tallow Ford', x: 19, y: 23 });

  succeeds(ada.talk(the('ringer')));
  succeeds(ada.choose(0));
  expect(['clapper', 'medal', 'coins'].map((ref) => ada.carrying(ref))).toEqual([0, 1, 30]);
  expect(play(ada, 'talk Odile')).toContain('Our hero!');
  expect(ada.lines.join(), 'the way is safe').not.toContain('attacks you');
});

test('the iron door keeps out those with no key', () => {
  const ada = demo().enter('Ada', { in: 'cave:cave', at: [7, 9] });
  expect(ada.does('open door').reason).toBe('locked');
  expect(ada.does('pull lever').reason).toBe('cannot-reach');
});

test('someone whom the portcullis shuts in can get out, and the clapper is back for the next', () => {
  const game = demo();
  const ada = game.enter('Ada', { in: 'cave:cave', at: [7, 6] });
  play(ada, 'pull rusty lever', 'take clapper from chest');
  game.pass(40);
  expect(ada.does('walk 7 6').reason).toBe('cannot-reach');
  play(ada, 'pull inner lever', 'walk 7 6');

  const bram = game.enter('Bram', { in: 'cave:cave', at: [7, 2] });
  play(bram, 'take clapper from chest');
  expect([ada.carrying('clapper'), bram.carrying('clapper')]).toEqual([1, 1]);
});

/** Brings Odile a clapper, and says the first thing that she allows. */
function bringClapper(game, player) {
  game.give(player, 'clapper');
  const talk = play(player, 'talk Odile', '1');
  player.does('dismiss');
  return talk;
}

test.each([
  ['banked', ['walk 26 14', 'put medal in strongbox', 'walk 4 6']],
  ['dropped', ['drop medal']],
])('the reward is paid once a character, though the medal is %s and they log out', (_how, commands) => {
  const game = demo();
  const ada = game.enter('Ada');
  expect(bringClapper(game, ada)).toContain("You receive the ringers' medal.");
  play(ada, ...commands, 'quit');

  const again = game.enter('Ada');
  expect(bringClapper(game, again)).toContain('Our hero!');
  expect([again.carrying('coins'), again.carrying('medal')]).toEqual([30, 0]);

  const bram = game.enter('Bram');
  bringClapper(game, bram);
  expect([bram.carrying('coins'), bram.carrying('medal')]).toEqual([30, 1]);
});

test('whoever carries a medal already is not paid', () => {
  const game = demo();
  const ada = game.enter('Ada');
  game.give(ada, 'medal');
  expect(bringClapper(game, ada)).toContain("The ringers' medal!");
  expect(ada.carrying('coins')).toBe(0);
});
