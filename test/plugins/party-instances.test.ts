import { expect, test } from 'vitest';
import { instanceOf } from '../../src/core.ts';
import { scenario } from '../../src/testing/scenario.ts';
import { townAndCrypt } from '../world/instances/zones.ts';

function does(player, ...commands) {
  for (const command of commands) expect(player.does(command), command).toMatchObject({ ok: true });
}

function band(host, ...invited) {
  for (const player of invited) {
    does(host, `party invite ${player.name}`);
    does(player, 'party accept');
  }
}

function town(header, limits = {}) {
  const game = scenario({ ...townAndCrypt(header), limits });
  const [ada, bram, cleo] = ['Ada', 'Bram', 'Cleo'].map((name) => game.enter(name));
  const whose = (player) => instanceOf(game.world, game.entityOf(player))?.key;
  return { game, ada, bram, cleo, whose };
}

test('after a party breaks up, its founder still has the house and what is in it', () => {
  const { game, ada, bram, cleo } = town('PARTY KEPT');
  band(ada, bram);
  game.give(bram, 'coins', 7);
  does(bram, 'down', 'drop coins', 'up', 'party leave');
  does(ada, 'party leave');
  game.pass(4);
  does(ada, 'down', 'get 3 coins', 'up');
  band(ada, cleo);
  does(cleo, 'down', 'get coins');
  expect([ada.carrying('coins'), cleo.carrying('coins')]).toEqual([3, 4]);
});

test.each(['party leave', 'quit'])('after the founder’s "%s", nobody enters another’s house', (command) => {
  const { game, ada, bram, cleo, whose } = town('PARTY KEPT');
  band(ada, bram, cleo);
  does(bram, 'down', 'quit');
  does(ada, command);
  const back = game.enter('Bram');
  expect(back.place.name).toBe('Square');
  for (const player of [back, cleo]) does(player, 'down');
  expect([whose(back), whose(cleo)]).toEqual(['Bram', 'Cleo']);
});

test('forming a party again and again opens no fresh dungeon', () => {
  const { ada, bram, cleo } = town('PARTY', { instances: 2 });
  for (let round = 0; round < 3; round++) {
    band(ada, bram);
    does(bram, 'down');
    expect(bram.does('get chalice').ok).toBe(round === 0);
    does(bram, 'up', 'party leave');
    does(ada, 'party leave');
  }
  does(cleo, 'down');
});

test.each(['party leave', 'quit'])(
  'after the founder’s "%s", the rest keep together in a dungeon',
  (command) => {
    const { game, ada, bram, cleo, whose } = town('PARTY');
    band(ada, bram, cleo);
    does(bram, 'down');
    does(ada, command);
    does(cleo, 'down', 'quit');
    const back = game.enter('Cleo');
    expect([whose(bram), whose(back)]).toEqual(['Ada', 'Ada']);
    for (const player of [bram, back]) does(player, 'up');
    for (const player of [back, bram]) does(player, 'down');
    expect(whose(back)).toBe(whose(bram));
  },
);

test('a guest’s party keeps no house: it closes behind the last member, who gets their things back', () => {
  const { game, ada, bram } = town('PARTY KEPT', { instances: 1 });
  const gil = game.enter('Gil', { guest: true });
  band(gil, ada);
  game.give(ada, 'coins', 5);
  does(ada, 'down', 'drop coins');
  does(gil, 'quit');
  does(ada, 'up');
  game.tick(2);
  does(bram, 'down');
  expect(ada.carrying('coins')).toBe(5);
});
