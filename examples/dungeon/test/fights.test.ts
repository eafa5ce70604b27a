import { hurt, spotOf } from 'tickwright';
import { expect, test } from 'vitest';
import { dungeon } from './dungeon.ts';

function inTheCrypt(seed = 1) {
  const game = dungeon({ seed });
  const ada = game.enter('Ada');
  ada.does('wield sword');
  ada.does('down');
  return { game, ada };
}

test('a firebolt is cast from six tiles away, over water', () => {
  const { ada } = inTheCrypt();
  expect(ada.does('cast rat').lines).toContain('Your firebolt burns the crypt rat for 4.');
  expect(ada.location).toMatchObject({ x: 5, y: 4 });
  expect(ada.does('cast rat').reason).toBe('too-soon');
});

test('a caster who is in range but behind a wall walks until they can see', () => {
  const { ada } = inTheCrypt();
  ada.does('walk 17 4');
  ada.does('walk 16 7');
  expect(ada.does('cast guard').ok).toBe(true);
  expect(ada.location.x).toBeGreaterThan(17);
});

test('there are no firebolts in town, or at other players', () => {
  const game = dungeon();
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  expect(ada.does('cast Bram').lines).toEqual(['There is no fighting in Barrowgate.']);
  ada.does('party invite Bram');
  bram.does('party accept');
  for (const player of [ada, bram]) player.does('down');
  expect(ada.does('cast Bram').reason).toBe('no-target');
});

test('the king shrugs off half of a firebolt, and a guard takes half as much again', () => {
  const { game, ada } = inTheCrypt();
  ada.does('walk 14 4');
  expect(ada.does('cast king').lines).toContain('Your firebolt burns the barrow king for 2.');
  game.pass(3);
  expect(ada.does('cast guard').lines).toContain('Your firebolt burns the barrow guard for 6.');
});

test('a mail cloak halves the blows of steel', () => {
  const hardestBlow = (command: string) => {
    const { game, ada } = inTheCrypt();
    const blows: number[] = [];
    ada.on('blow', ({ damage, target }) => target?.id === ada.self.id && blows.push(damage));
    game.give(ada, 'cloak');
    for (const line of ['remove sword', command, 'walk 14 4', 'attack king']) ada.does(line);
    game.pass(40);
    return Math.max(...blows);
  };
  expect([hardestBlow('look'), hardestBlow('wear cloak')]).toEqual([4, 2]);
});

test('the king walks round his hall', () => {
  const { game, ada } = inTheCrypt();
  ada.does('walk 8 1');
  const visited = new Set<string>();
  for (let ticks = 0; ticks < 40; ticks++) {
    game.tick();
    visited.add(`${ada.seen('king')[0].x},${ada.seen('king')[0].y}`);
  }
  expect([...visited]).toEqual(expect.arrayContaining(['15,1', '23,1', '23,7', '15,7']));
});

test('badly hurt, the king calls his guards and runs, and they come for whoever is there', () => {
  const { game, ada } = inTheCrypt();
  ada.does('walk 14 4');
  ada.does('attack king');
  const king = game.entityOf(ada.seen('king')[0]);
  hurt(game.world, king, 26);
  game.pass(15);

  expect(ada.lines).toContain('The barrow king says: Guards! To me!');
  expect(ada.lines).toContain('The barrow guard attacks you!');
  expect(spotOf(game.world, king)).toMatchObject({ x: 19, y: 10 });
});

test('three rats in four leave coins, and the others a potion', () => {
  const game = dungeon();
  const ada = game.enter('Ada');
  const found: string[] = [];
  for (let kills = 0; kills < 80; kills++) {
    hurt(game.world, game.entityOf(game.pile('rat')), 100);
    game.tick();
    const corpse = ada.seen('corpse').at(-1)!;
    ada.does(ada.open(corpse));
    found.push(...ada.modal.contents.map(({ key, amount }) => `${amount} ${key}`));
  }
  expect(new Set(found)).toEqual(new Set(['10 ITEMS:COINS', '1 ITEMS:POTION']));
  expect(found.filter((drop) => drop.includes('COINS')).length).toBeCloseTo(60, -1.3);
});
