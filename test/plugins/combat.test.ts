import { hurt } from 'tickwright';
import { describe, expect, test } from 'vitest';
import { ONLOOKER, STRIKER, STRUCK, wordBlow } from '../../src/plugins/combat/blow-wording.ts';
import { strikeChance } from '../../src/plugins/combat/formula.ts';
import { usualWords } from '../../src/world/text/sentences.ts';
import { all, coins, npc, refuses, secondsUntil, stage, succeeds, thing } from '../support/stage.ts';

const troll = thing(
  'TROLL',
  'Health: MAXIMUM→9000 RESTORE→1 AFTER→1h',
  'Action: AFTER→1s',
  'OnAction: $ACT belches.',
);
const hero = (...fields) => thing('HERO', 'Player:', 'Health: MAXIMUM→9000 RESTORE→1 AFTER→1h', ...fields);

function blowsSeenBy(player) {
  const blows = [];
  player.on(
    'event',
    ({ name, actor, values }) => name === 'blow' && blows.push({ by: actor.name, ...values }),
  );
  return blows;
}

describe('a fight', () => {
  test('does not start on a thing, oneself, or against a veto on the target or the room', () => {
    const { game, ada } = stage('MUG MONK', [thing('MUG'), npc('MONK', 'Veto: COMBAT→Peace.'), npc('RAT')], {
      lane: ['Inventory: RAT', 'Veto: COMBAT→Not here.'],
    });
    refuses(game, ada, 'attack mug', 'cannot-attack');
    refuses(game, ada, 'attack self', 'cannot-attack');
    expect(refuses(game, ada, 'attack monk', 'vetoed')).toBe('Peace.');
    succeeds(ada, 'east');
    expect(refuses(game, ada, 'attack rat', 'vetoed')).toBe('Not here.');
  });

  test('keeps both sides from leaving or starting another, and lets others join in', () => {
    const { game, ada } = stage('RAT', [npc('RAT')]);
    const [bram, cleo] = [game.enter('Bram'), game.enter('Cleo')];
    succeeds(ada, 'attack bram');
    for (const side of [ada, bram])
      for (const command of ['east', 'attack rat']) refuses(game, side, command, 'in-combat');
    succeeds(cleo, 'attack ada');
  });

  test("has a round of one blow every 3 s, and pauses the NPC's actions", () => {
    const { game, ada } = stage('TROLL', [troll, hero()]);
    const blows = blowsSeenBy(ada);
    succeeds(ada, 'attack troll');
    for (const count of [1, 2, 3]) expect(secondsUntil(game, () => blows.length === count)).toBe(3);
    expect(ada.hears().join()).not.toContain('belches');
  });

  test('deals the fixed and random damage of what is worn and wielded, never held, and at least 1', () => {
    const { game, ada } = stage('TROLL AXE RING CLUB', [
      troll,
      hero('Damage: 2+1'),
      thing('AXE', 'Wieldable: HAND', 'Damage: 10+1', 'OnCombat: [%A] chop[/s] [%d].'),
      thing('RING', 'Wearable: FINGER', 'Damage: 20'),
      thing('CLUB', 'Wieldable: HAND', 'Damage: 100', 'OnCombat: Thud.'),
    ]);
    const blows = blowsSeenBy(ada);
    succeeds(ada, 'get axe ring club', 'wield axe', 'wear ring', 'hold club', 'attack troll');
    ada.hears();
    game.pass(180);
    const damages = (by) =>
      [...new Set(blows.filter((blow) => blow.by === by).map(({ damage }) => damage))].sort();
    expect(damages('Ada')).toEqual([32, 33, 34]);
    expect(damages('a troll')).toEqual([1]);
    expect(new Set(ada.hears())).toEqual(new Set(['You chop the troll.', 'The troll hits you.']));
  });

  test('favours a new player over a gnat by 99.7035%, and is never certain', () => {
    const gnat = thing('GNAT', 'Health: MAXIMUM→1 RESTORE→1 AFTER→1m', 'Damage: 1');
    const { game, ada } = stage('GNAT GOD', [gnat, npc('GOD', 'Damage: 99999999')]);
    const [player, [weak], [strong]] = [game.entityOf(ada), all(game, 'GNAT'), all(game, 'GOD')];
    expect(strikeChance(game.world, player, weak.entity)).toBeCloseTo(0.997035, 6);
    expect(strikeChance(game.world, strong.entity, weak.entity)).toBe(1 - 0.000001);
    expect(strikeChance(game.world, weak.entity, strong.entity)).toBe(0.000001);
  });

  test('is worded for each reader', () => {
    const fighters = [
      { name: 'the witch', gender: 'female' },
      { name: 'Bram', gender: 'male' },
    ];
    const template = '[%A] hit[/s] [%d] with [%a.their][r/] broom.';
    expect(
      [STRIKER, STRUCK, ONLOOKER].map((reader) => wordBlow(usualWords, template, reader, fighters)),
    ).toEqual([
      'You hit Bram with your broom.',
      'The witch hits you with her broom.',
      'The witch hits Bram with her broom.',
    ]);
  });
});

describe('death', () => {
  const cellar = () =>
    stage('RAT', [
      npc('RAT', 'Reset: AFTER→5s', 'Inventory: MUG', 'Loot: COINS', 'Holdable: HAND'),
      thing('MUG'),
      coins(),
    ]);

  test('of an NPC ends its fights, leaves only its loot, and resets it whole at its origin', () => {
    const { game, ada } = cellar();
    const bram = game.enter('Bram');
    succeeds(ada, 'get rat', 'east', 'drop rat', 'attack rat');
    game.tickUntil(() => ada.sees('corpse'));
    expect(ada.hears()).toContain('The rat dies.');
    expect(secondsUntil(game, () => bram.sees('rat'))).toBe(5);
    expect(bram.seen('rat')[0].components.Health).toEqual({ current: 5, maximum: 5 });
    expect(succeeds(ada, 'examine rat')).toMatch(/^The corpse of a rat.*It holds some coins \(10\)\.$/s);
    succeeds(ada, 'get corpse', 'west');
  });

  test('leaves a corpse that is cleaned up after a minute', () => {
    const { game, ada } = cellar();
    succeeds(ada, 'attack rat');
    game.tickUntil(() => ada.sees('corpse'));
    expect(secondsUntil(game, () => !ada.sees('corpse'))).toBe(60);
  });

  test('comes once, however often the dead are hurt', () => {
    const { game, ada } = stage('RAT', [npc('RAT')]);
    const [rat] = all(game, 'RAT');
    for (const points of [9, 9]) hurt(game.world, rat.entity, points);
    game.tick();
    expect(ada.hears()).toEqual(['The rat dies.']);
  });

  test('of a player leaves a corpse, and wakes them at a start with 1 health and all they had', () => {
    const { game, ada } = stage('CAP', [thing('CAP', 'Wearable: HEAD'), npc('OGRE', 'Damage: 9000')], {
      lane: ['Inventory: OGRE'],
    });
    succeeds(ada, 'get cap', 'wear cap', 'east', 'attack ogre');
    game.tickUntil(() => ada.location.name === 'Yard');
    expect(ada.self.components.Health.current).toBe(1);
    expect(ada.inventory()).toMatchObject([{ name: 'a cap', use: 'worn' }]);
    expect(succeeds(ada, 'east')).toContain('the corpse of Ada');
  });
});

test('a new player has 30 health, and regains 2 a minute up to that', () => {
  const { game, ada } = stage('', []);
  const health = () => ada.self.components.Health.current;
  hurt(game.world, game.entityOf(ada), 3);
  expect(secondsUntil(game, () => health() === 29)).toBe(60);
  expect(secondsUntil(game, () => health() !== 29)).toBe(60);
  expect(health()).toBe(30);
});
