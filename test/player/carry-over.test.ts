import { expect, test } from 'vitest';
import { stage, thing } from '../support/stage.ts';

function hoarder(limits = {}) {
  const { game, ada } = stage('', [thing('KEY', 'Type: KEY')], { limits: { thingsPerTick: 4, ...limits } });
  const bram = game.enter('Bram');
  for (let keys = 0; keys < 10; keys++) game.give(ada, 'KEY');
  game.tick();
  ada.hears();
  bram.hears();
  return { game, ada, bram };
}

test('a command acts on so many things a tick, and its repeated lines are summed up for all', () => {
  const { game, ada, bram } = hoarder();
  const drop = ada.command('drop all key');
  game.tick();
  expect([ada.carrying('KEY'), drop.reply]).toEqual([6, undefined]);
  game.tick(2);
  const linesOf = (line) => [`${line} (×4)`, `${line} (×4)`, line, line];
  expect(drop.reply).toMatchObject({ ok: true, lines: linesOf('You drop a key.') });
  expect(bram.hears()).toEqual(linesOf('Ada drops a key.'));
});

test.each(['use all key', 'junk all key', 'examine all key'])('"%s" is carried over too', (command) => {
  const { game, ada } = hoarder();
  const start = game.world.tick;
  ada.does(command);
  expect(game.world.tick - start).toBe(3);
});

test('refusals are summed up too', () => {
  const { ada } = hoarder({ thingsPerTick: 20 });
  ada.does('use all key');
  expect(ada.hears()).toEqual(["The key doesn't fit anything here. (×10)"]);
});

test('commands that are typed ahead wait for one that is carried over', () => {
  const { ada, bram } = hoarder();
  const drop = ada.command('drop all key');
  expect(ada.does('east').ok).toBe(true);
  expect(drop.reply.ok).toBe(true);
  expect(bram.seen('KEY')).toHaveLength(10);
});

test.each(['drop all key', 'examine all key'])('a logout answers "%s" that is carried over', (command) => {
  const { game, ada } = hoarder();
  const pending = ada.command(command);
  game.submit({ kind: 'kick', name: 'Ada' });
  game.tick();
  expect(pending.reply.reason).toBe('interrupted');
});

test('a command that names more than a pack or a tile holds says where it stopped', () => {
  const { game, ada } = hoarder({ thingsCarried: 10, pilesOnTile: 10, thingsPerTick: 20 });
  game.pile('KEY');
  ada.does('use all key');
  expect(ada.hears().at(-1)).toBe('A command names 10 things at most.');
});

test('a full container counts as several things', () => {
  const pebbles = Array(80).fill('PEBBLE').join(' ');
  const { game, ada } = stage('SACK SACK', [thing('SACK', `Inventory: ${pebbles}`), thing('PEBBLE')], {
    limits: { thingsPerTick: 4 },
  });
  ada.command('get all sack');
  game.tick();
  expect(ada.carried('SACK')).toHaveLength(1);
});
