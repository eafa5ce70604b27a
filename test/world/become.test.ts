import { become, done, startTimer, transfer } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { all, namesOf, secondsUntil, stage, succeeds, thing } from '../support/stage.ts';

const change = (game, from, to) => {
  const outcome = become(game.world, all(game, from)[0].entity, to);
  game.tick();
  return outcome.reason;
};

describe('a thing that becomes another', () => {
  test('keeps its id and contents, and its viewers and carrier are told', () => {
    const { game, ada } = stage('CRATE', [
      thing('CRATE', 'Inventory: MUG', 'Price: 2'),
      thing('CHEST', 'Inventory:', 'Price: 9'),
      thing('MUG'),
    ]);
    const [{ id }] = ada.seen('crate');
    change(game, 'CRATE', 'CHEST');
    expect(ada.things()).toMatchObject([{ id, name: 'a chest', components: { Price: { value: 9 } } }]);
    succeeds(ada, 'get chest');
    change(game, 'CHEST', 'CRATE');
    expect(ada.inventory()).toMatchObject([{ id, name: 'a crate', contents: [{ name: 'a mug' }] }]);
  });

  test('is refused if that would lose contents or units', () => {
    const { game, ada } = stage('CRATE NAIL', [
      thing('CRATE', 'Inventory: MUG'),
      thing('NAIL', 'Amount: 2'),
      thing('MUG'),
    ]);
    expect([change(game, 'CRATE', 'MUG'), change(game, 'NAIL', 'MUG')]).toEqual(['not-empty', 'bad-amount']);
    expect(namesOf(ada.things()).sort()).toEqual(['a crate', 'a nail']);
  });

  test('stays in use only if it still fits', () => {
    const { game, ada } = stage('CAP', [
      thing('CAP', 'Wearable: HEAD'),
      thing('CROWN', 'Wearable: HEAD'),
      thing('FROG'),
    ]);
    succeeds(ada, 'get cap', 'wear cap');
    change(game, 'CAP', 'CROWN');
    expect(ada.self.equipment).toMatchObject([{ name: 'a crown' }]);
    change(game, 'CROWN', 'FROG');
    expect(ada.self.equipment).toEqual([]);
  });

  test('keeps its Reset for good', () => {
    const { game, ada } = stage('BUD', [thing('BUD', 'Reset:'), thing('ROSE')]);
    change(game, 'BUD', 'ROSE');
    for (let round = 0; round < 2; round++) {
      succeeds(ada, 'get rose', 'junk rose');
      expect(secondsUntil(game, () => ada.sees('rose'))).toBe(1);
    }
  });
});

test('a thing that is out of play can be neither changed nor moved by a game', () => {
  const { game, ada } = stage('!MUG', [thing('MUG'), thing('JUG')]);
  expect(change(game, 'MUG', 'JUG')).toBe('gone');
  expect(transfer(game.world, all(game, 'MUG')[0].entity, { into: game.entityOf(ada) }).reason).toBe('gone');
});

describe('a timer field', () => {
  const garden = (hooks, settings = '') =>
    stage('SEED', [thing('SEED', 'Growth: DUE→2s'), thing('SPROUT', 'Growth: DUE→3s'), thing('FLOWER')], {
      files: { 'schemas/components/growth.yaml': `name: Growth\nfields:\n  due: { type: timer${settings} }` },
      game: { hooks },
    });
  const process = (next) => ({
    process: (context, plant, timer) => (timer === 'Growth.due' ? context.become(plant, next) : done),
  });
  const stages = { archetypes: { SEED: process('SPROUT'), SPROUT: process('FLOWER') } };

  test("calls its thing's process method on the very tick, and starts afresh with each stage", () => {
    const { game, ada } = garden(stages);
    game.tickUntil(() => ada.sees('sprout'));
    expect(game.world.tick).toBe(10);
    expect(secondsUntil(game, () => ada.sees('flower'))).toBe(3);
  });

  test("calls the game's handler instead if there is one, and can be started again", () => {
    const ticks = [];
    const again = (world, plant) =>
      ticks.push(world.tick) < 3 && startTimer(world, plant, world.components.Growth.due, 300);
    const { game, ada } = garden({ ...stages, timers: { 'Growth.due': again } });
    game.pass(9);
    expect([ticks, ada.sees('seed')]).toEqual([[10, 12, 14], true]);
  });

  test('cannot be started on a thing that lacks its component', () => {
    const { game, ada } = garden(stages);
    expect(() => startTimer(game.world, game.entityOf(ada), game.world.components.Growth.due, 1)).toThrow(
      /Growth/,
    );
  });

  test('pauses while its carrier is logged out', () => {
    const { game, ada } = garden(stages);
    succeeds(ada, 'get seed', 'quit');
    game.pass(60);
    const again = game.enter('Ada');
    expect(secondsUntil(game, () => again.carrying('sprout') === 1)).toBe(1.4);
  });
});
