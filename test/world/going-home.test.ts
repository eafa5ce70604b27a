import { describe, expect, test } from 'vitest';
import { disk, zoneOf } from '../store/host.ts';
import { all, amountsOf, coins, namesOf, npc, refuses, stage, succeeds, thing } from '../support/stage.ts';

const WARNING = "The clover will go home when you leave this world, and can't be banked or traded.";
const GONE = 'The clover went home when you left.';
const RECORDS = [
  thing('CLOVER', 'Reset: AFTER→1s', 'Wearable: EAR', 'Price: 4'),
  thing('PLUM', 'Reset: AFTER→1s SPAWN'),
  thing('PIE', 'Reset: AFTER→1s'),
  thing('CHEST', 'Inventory: PIE'),
  thing('PURSE', 'Inventory: COINS'),
  thing('BAG', 'Inventory:'),
  thing('BANK', 'Bank:', 'Narrative:'),
  coins('Reset: AFTER→1s'),
];
const holds = (player, container) => succeeds(player, `examine ${container}`).split('\n').at(-1);

describe('a unique thing with a Reset', () => {
  test('says that it will go home when it is examined or taken, also in a bag', () => {
    const { ada } = stage('CLOVER BAG', RECORDS);
    for (const action of ['examine clover', 'get clover', 'examine clover'])
      expect(succeeds(ada, action)).toContain(WARNING);
    expect(succeeds(ada, 'put clover in bag', 'get bag')).toContain(WARNING);
    expect(succeeds(ada, 'take clover from bag')).toContain(WARNING);
  });

  test('is not confused with what a player keeps', () => {
    const { ada } = stage('PLUM COINS CHEST BANK', RECORDS);
    succeeds(ada, 'examine plum coins chest', 'get plum coins chest', 'put plum coins chest in bank');
    expect(ada.hears().join()).not.toContain('go home');
  });

  test('is refused by banks and trades, also in a bag', () => {
    const { game, ada } = stage('CLOVER BAG BANK', RECORDS);
    const bram = game.enter('Bram');
    succeeds(ada, 'get clover bag');
    expect(refuses(game, ada, 'put clover in bank', 'goes-home')).toBe(WARNING);
    succeeds(ada, 'put clover in bag');
    refuses(game, ada, 'put bag in bank', 'goes-home');
    succeeds(ada, 'trade bram');
    succeeds(bram, 'trade ada');
    expect(refuses(game, ada, 'offer bag', 'goes-home')).toBe(WARNING);
  });

  test('is missed aloud at logout and at the next login, but no later one', () => {
    const { game, ada } = stage('CLOVER', RECORDS);
    succeeds(ada, 'get clover', 'wear clover', 'quit');
    expect(ada.hears()).toContain(GONE);
    const back = game.enter('Ada');
    expect(back.hears().at(-1)).toBe(GONE);
    succeeds(back, 'quit');
    expect(game.enter('Ada').hears()).not.toContain(GONE);
  });

  test('is missed aloud after a restart', async () => {
    const { start } = await disk();
    const zone = zoneOf('Ref: HALL\nName: Hall\nStart:\nExits:\nInventory: CLOVER', ...RECORDS);
    succeeds(await (await start({ zone })).enter('Ada'), 'get clover');
    const ada = await (await start({ zone })).enter('Ada');
    expect([ada.carrying('clover'), ada.hears().at(-1)]).toEqual([0, GONE]);
  });

  test('goes home when it is sold', () => {
    const { game, ada } = stage('CLOVER', RECORDS, { lane: ['Shop: CURRENCY→COINS'] });
    succeeds(ada, 'get clover', 'east', 'sell clover');
    game.pass(1);
    expect([ada.carrying('coins'), ada.sees('clover')]).toEqual([2, false]);
    succeeds(ada, 'west', 'get clover', 'wear clover');
  });
});

describe('a container that a player has', () => {
  test.each([
    ['carries', [], []],
    ['has in a bag', ['put chest in bag'], ['take chest from bag']],
    ['has banked', ['put chest in bank'], ['take chest from bank']],
  ])('is not restocked while she %s it, but is once it is put down', (_how, away, back) => {
    const { game, ada } = stage('CHEST BAG BANK', RECORDS);
    succeeds(ada, 'get chest bag', 'take pie from chest', ...away, 'junk pie');
    game.pass(10);
    expect(succeeds(ada, ...back, 'examine chest')).toContain('It is empty.');
    succeeds(ada, 'drop chest');
    game.pass(1);
    expect(holds(ada, 'chest')).toBe('It holds a pie.');
  });

  test('does not refill a stack either', () => {
    const { game, ada } = stage('PURSE', RECORDS);
    succeeds(ada, 'get purse', 'take 4 coins from purse');
    game.pass(5);
    expect(amountsOf(ada.carried('purse')[0].contents)).toEqual([6]);
    succeeds(ada, 'drop purse');
    game.pass(1);
    expect(holds(ada, 'purse')).toBe('It holds some coins (10).');
  });

  test('keeps what is still in it through a logout', () => {
    const { game, ada } = stage('CHEST', RECORDS);
    succeeds(ada, 'get chest', 'quit');
    expect(namesOf(game.enter('Ada').carried('chest')[0].contents)).toEqual(['a pie']);
  });

  function pieApart(lastAct) {
    const { game, ada } = stage('CHEST', RECORDS);
    const bram = game.enter('Bram');
    succeeds(bram, 'take pie from chest');
    succeeds(ada, 'get chest', 'quit');
    succeeds(bram, lastAct);
    game.pass(5);
    return { game, ada: game.enter('Ada') };
  }

  test.each(['junk pie', 'quit'])('loses nothing by "%s" while it is logged out', (lastAct) => {
    const { game, ada } = pieApart(lastAct);
    game.pass(5);
    expect([ada.sees('pie'), ada.carrying('pie')]).toEqual([false, 0]);
    succeeds(ada, 'drop chest');
    game.pass(1);
    expect(holds(ada, 'chest')).toBe('It holds a pie.');
  });

  test('is not waited for once it has been destroyed', () => {
    const { game, ada } = pieApart('junk pie');
    succeeds(ada, 'junk chest');
    expect(all(game, 'PIE')).toEqual([]);
  });

  test('leaves what was taken from it to its taker once it has been destroyed', () => {
    const { game, ada } = stage('CHEST', RECORDS);
    succeeds(ada, 'take pie from chest', 'get chest', 'junk chest', 'quit');
    expect(game.enter('Ada').carrying('pie')).toBe(1);
  });

  test('is still waited for after a restart with changed zones', async () => {
    const { start } = await disk();
    const hall = 'Ref: HALL\nName: Hall\nStart:\nExits:\nInventory: CHEST';
    const first = await start({ zone: zoneOf(hall, ...RECORDS) });
    const [ada, bram] = [await first.enter('Ada'), await first.enter('Bram')];
    succeeds(bram, 'take pie from chest');
    succeeds(ada, 'get chest');
    await first.leave(ada);
    succeeds(bram, 'junk pie');

    const second = await start({ zone: zoneOf(`${hall} PLUM`, ...RECORDS) });
    const back = await second.enter('Ada');
    succeeds(back, 'drop chest');
    second.tick(10);
    expect(holds(back, 'chest')).toBe('It holds a pie.');
  });
});

test.each([
  [1, 2, 3],
  [1, 3, 2],
  [3, 2, 1],
  [2, 3, 1],
])(
  'a squire (%i s) wears what he was placed in, with his cap back in %i s and his helm in %i s',
  (...delays) => {
    const [squire, cap, helm] = delays.map((seconds) => `Reset: AFTER→${seconds}s`);
    const { game, ada } = stage('SQUIRE', [
      npc('SQUIRE', squire, 'Holdable: HAND', 'Body: HEAD', 'Inventory: CAP HELM', 'Wearing: CAP HELM'),
      thing('CAP', cap, 'Wearable: HEAD'),
      thing('HELM', helm, 'Wearable: HEAD'),
    ]);
    const inUse = () => namesOf(ada.seen('squire')[0].equipment);
    expect(inUse()).toEqual(['a cap']);
    succeeds(ada, 'get squire', 'junk squire');
    game.pass(4);
    expect(inUse()).toEqual(['a cap']);
  },
);
