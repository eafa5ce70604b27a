import fc from 'fast-check';
import { showWindow, updateWindow } from 'tickwright';
import { scenario, simulate } from 'tickwright/testing';
import { describe, expect, test } from 'vitest';
import { windowAsText } from '../../src/client/index.ts';
import { commandWithPanels, showWindows } from '../../src/client/terminal/windows.ts';
import { LiveWorld } from '../game/live-world.ts';
import { market, marketGame, openAll, zone } from './market.ts';

function play(verbs = {}) {
  const [answers, errors] = [[], []];
  const onError = (_, error) => errors.push(error.message);
  const game = scenario({ zone, game: marketGame(answers, verbs), onError });
  const ada = game.enter('Ada');
  for (const line of ['get coins', 'market']) ada.does(line);
  return { game, ada, answers, errors };
}

describe('an answer', () => {
  test('reaches the game with its row and every input', () => {
    const { ada, answers } = play();
    ada.does(ada.answer('buy', { row: 3, values: { note: 'a\nb', speed: 'fast' } }));
    ada.does(ada.answer('sell', { row: ada.widget('pack').rows[0], amount: 4 }));
    ada.does(ada.answer('make', { row: 'BREAD' }));
    expect(answers).toMatchObject([
      { key: 'buy', row: '3', values: { note: 'a b', price: 5, speed: 'fast' } },
      { key: 'sell', row: `${ada.carried('coins')[0].id}`, amount: 4 },
      { key: 'make', row: 'BREAD', thing: 0, amount: 1 },
    ]);
  });

  test('may take time, during which the player can talk, start again or walk away', () => {
    const { game, ada, answers } = play();
    const bake = () => {
      const pending = ada.answer('make', { row: 'BREAD' });
      game.pass(2);
      return pending;
    };
    const [first, second] = [bake(), bake()];
    ada.does('say soon');
    expect([first.reply.reason, ada.self.components.Activity, answers]).toEqual([
      'interrupted',
      { name: 'baking' },
      [],
    ]);
    expect([ada.does(second).reason, answers]).toMatchObject(['ok', [{ key: 'make', waited: 1 }]]);
    const third = bake();
    ada.does('north');
    expect([third.reply.reason, ada.self.components.Activity]).toEqual(['interrupted', undefined]);
  });

  test('can be typed', () => {
    const { ada, answers } = play();
    for (const line of [
      '2 note=x=1 or so SPEED=by horse',
      'choose lots 2',
      'choose buy 1 price=7',
      'choose sell 1 3',
    ])
      expect(ada.does(line).reason).toBe('ok');
    expect(answers).toMatchObject([
      { key: 'send', values: { note: 'x=1 or so', speed: 'fast' } },
      { key: 'buy', row: '5', values: { price: 7 } },
      { key: 'sell', amount: 3 },
    ]);
    expect(ada.does('choose send price=100').lines).toEqual(['Price must be a whole number from 1 to 99.']);
    expect(ada.does('choose buy').lines).toEqual(['Which row? Try "choose buy 1".']);
    expect(ada.does('choose lots 8').lines).toEqual(['The pages run from 1 to 7.']);
  });

  test('is stale after a new revision or once the window has closed, but not after an update', () => {
    const { game, ada, answers } = play();
    const { window } = ada;
    const bram = game.enter('Bram');
    expect(bram.does(bram.answer('send', { window })).reason).toBe('stale');
    ada.does('gossip');
    expect(ada.does(ada.answer('send', { window })).reason).toBe('ok');
    ada.does('market');
    expect(ada.does(ada.answer('send', { window })).reason).toBe('stale');
    const last = ada.window;
    ada.does('north');
    expect(ada.does(ada.answer('send', { window: last })).reason).toBe('stale');
    expect(answers).toHaveLength(1);
  });

  test('reaches the game exactly when the widgets allow it', () => {
    const { ada, answers, errors } = play();
    const coins = `${ada.carried('coins')[0].id}`;
    const rows = { buy: { 1: 1, 3: 1, 4: 1 }, make: { BREAD: 1 }, sell: { [coins]: 10 } };
    const mostly = (usual, odd) => fc.oneof({ weight: 5, arbitrary: usual }, odd);
    const sent = fc.record({
      target: mostly(
        fc.constantFrom(['send', ''], ['buy', '1'], ['make', 'BREAD'], ['sell', coins]),
        fc.tuple(
          fc.constantFrom('buy', 'make', 'sell', 'bribe', 'news', 'note'),
          fc.constantFrom('2', '5', 'CAKE', coins, ''),
        ),
      ),
      amount: mostly(fc.constant(undefined), fc.constantFrom(0, 1, 1.5, 10, 11)),
      values: fc.record(
        {
          note: fc.string({ unit: fc.constantFrom('a', '🙂', '<'), maxLength: 15, size: 'max' }),
          price: mostly(
            fc.integer({ min: 0, max: 12 }),
            fc.constantFrom(99, 100, 1.5, Number.NaN, '', '1e1', '0x2'),
          ),
          speed: mostly(fc.constantFrom('slow', 'fast'), fc.constantFrom('', 'By horse', '__proto__')),
        },
        { requiredKeys: [] },
      ),
      stray: mostly(fc.constant({}), fc.constant({ other: 'x' })),
    });
    const property = fc.property(sent, ({ target: [key, row], amount, values, stray }) => {
      const all = { note: '', price: 5, speed: 'slow', ...values };
      const isAllowed =
        (key === 'send' || (amount ?? 1) <= (rows[key]?.[row] ?? -1)) &&
        (amount === undefined || (Number.isInteger(amount) && (amount > 0 || key === 'send'))) &&
        [...all.note].length <= 12 &&
        Number.isInteger(all.price) &&
        all.price >= 1 &&
        all.price <= 99 &&
        ['slow', 'fast'].includes(all.speed) &&
        !stray.other;
      const reply = ada.does(
        ada.answer(key, { row, amount, values: { ...values, ...stray }, window: ada.window }),
      );
      expect([reply.ok, answers.splice(0).map((each) => each.values)]).toEqual([
        isAllowed,
        isAllowed ? [all] : [],
      ]);
    });
    fc.assert(property, { seed: 17, numRuns: 400 });
    const junk = fc.property(fc.uint8Array({ minLength: 1 }), (values) => {
      expect(
        ada.does(ada.ask({ verb: 'choose', name: 'send', page: ada.window.revision, values })).reason,
      ).toBe('bad-request');
    });
    fc.assert(junk, { seed: 17 });
    expect(errors).toEqual([]);
  });
});

test('a table keeps its page through a new revision, and shows its last when it shrinks', () => {
  const { ada } = play();
  ada.does(ada.turnPage('lots', 3));
  ada.does('market');
  expect(ada.widget('lots')).toMatchObject({
    page: 3,
    pages: 7,
    rows: { length: 4, 0: { cells: ['ring 13', '65'] } },
  });
  ada.does('shrink');
  expect(ada.widget('lots')).toMatchObject({ page: 1, pages: 2, rows: [{ key: '5' }] });
});

test('random players answer every kind of widget, with no help from the game', async () => {
  const game = marketGame();
  const events = { login: (world, { actor }) => openAll(world, actor) };
  const { violations, succeeded } = await simulate({
    zone,
    game: { ...game, hooks: { events } },
    seed: 1,
    ticks: 300,
  });
  expect(violations).toEqual([]);
  expect(Object.keys(succeeded)).toEqual(
    expect.arrayContaining(['market buy', 'market send', 'skills train', 'turn page']),
  );
});

test('a button has only the marks that it was given', () => {
  const { ada } = play();
  const marksOf = (key) => ['primary', 'disabled', 'clears'].filter((mark) => ada.widget(key)[mark]);
  expect(['buy', 'bribe', 'send'].map(marksOf)).toEqual([[], ['disabled'], ['primary', 'clears']]);
});

test('an update that changes nothing sends nothing', () => {
  const { ada } = play({ same: (world, player) => updateWindow(world, player, market()) });
  const { window } = ada;
  ada.does('same');
  expect(ada.window).toBe(window);
});

test("a container's buttons move things, and its lists follow", () => {
  const { ada } = play();
  ada.does('open chest');
  ada.does(ada.answer('put', { row: ada.widget('pack').rows[0], amount: 6 }));
  ada.does(ada.answer('take', { row: ada.widget('contents').rows[0], amount: 1 }));
  expect(['pack', 'contents'].map((key) => ada.widget(key).rows[0].item.amount)).toEqual([5, 5]);
});

test('a trade is made with its buttons, and no typed number agrees to it', () => {
  const { game, ada } = play();
  const bram = game.enter('Bram');
  ada.does('dismiss');
  ada.does('trade bram');
  bram.does('trade ada');
  ada.does(ada.answer('offer', { row: ada.widget('pack').rows[0], amount: 7 }));
  ada.does(ada.answer('withdraw', { row: ada.widget('mine').rows[0], amount: 3 }));
  expect(ada.widget('pack').rows[0].item.amount).toBe(6);
  expect(['1', '2', 'choose accept'].map((line) => ada.does(line).ok)).toEqual([false, false, false]);
  for (const key of ['accept', 'confirm']) for (const each of [ada, bram]) each.does(each.answer(key));
  expect([ada.carrying('coins'), bram.carrying('coins')]).toEqual([6, 4]);
});

test('a panel stays beside a window, and through walking, a dropped connection and a reload', () => {
  const game = new LiveWorld({ zone, game: marketGame() });
  const ada = game.enter('Ada');
  for (const line of ['market', 'skills']) ada.does(line);
  expect([ada.window.kind, ada.panels.map(({ kind }) => kind)]).toEqual(['market', ['skills']]);
  ada.does('north');
  expect(ada.does('1').reason).toBe('stale');
  ada.does('choose train');
  game.disconnect('Ada');
  game.tick();
  game.reconnect('Ada');
  game.tick();
  ada.does(ada.answer('train'));
  game.reload({ zone: zone.replace('Lane', 'Alley'), game: marketGame() });
  game.tick();
  ada.does('choose skills 1');
  expect([ada.window, ada.widget('baking').value]).toEqual([undefined, 4]);
  ada.does('dismiss skills');
  expect(ada.panels).toEqual([]);
});

const input = { type: 'textInput', key: 'a', label: 'A' };
test.each([
  [/widgets must be at most 200 \(limits.windowWidgets\)/, Array(201).fill('x')],
  [/rows must be at most 1000 \(limits.windowRows\)/, market({ lots: 1001 }).widgets],
  [/bytes must be at most 40960 \(limits.windowBytes\)/, ['é'.repeat(21_000)]],
  [/at most 1000 characters \(limits.windowCharacters\)/, [{ ...input, label: 'x'.repeat(1001) }]],
  [/each key in a window must be different/, [input, input]],
  [/one for each column/, [{ type: 'table', columns: ['A'], rows: [{ key: 1, cells: [] }] }]],
  [/No one zone record is called "BRAED"/, [{ type: 'items', items: [{ ref: 'BRAED' }] }]],
  [/widget.type must be one of/, [{ type: 'slider' }]],
])('a slip is explained, and leaves the window as it was: %s', (message, widgets) => {
  const { ada, errors } = play({
    slip: (world, player) => showWindow(world, player, { kind: 'market', widgets }),
  });
  const { window } = ada;
  expect([ada.does('slip').reason, errors]).toEqual(['error', [expect.stringMatching(message)]]);
  expect(ada.window).toBe(window);
});

describe('in a terminal', () => {
  test('a window says what to type, and its text cannot drive the screen', () => {
    const { ada } = play();
    ada.does('gossip');
    expect(windowAsText(ada.window).join('\n')).toMatchInlineSnapshot(`
      "== Market ==
        <b>Rings</b> are  [2Jup.
            Lot     Price
        1)  ring 1  5
        2)  ring 2  10 (unavailable)
        3)  ring 3  15
        4)  ring 4  20
        Page 1 of 7: choose lots PAGE
        Buy: choose buy ROW
        Recipes:
          1) a loaf of bread - 2 flour
          2) a cake - level 5 (unavailable)
          Make: choose make ROW [AMOUNT]
        Your pack:
          1) some coins x10
          Sell: choose sell ROW [AMOUNT]
        Note (up to 12 characters): note=
        Price (1 to 99): price=5
        Speed (slow | By horse): speed=slow
        1. Bribe (unavailable)
        2. Send
        Fill in as you answer: choose send note=... price=... speed=..."
    `);
  });

  test('a panel is printed as it opens and when it is answered', async () => {
    const { game, ada } = play();
    const printed = [];
    const screen = { print: (text) => printed.push(text.split('\n')[1].trim()) };
    showWindows(ada, screen);
    for (const line of ['skills', 'choose train', 'look']) {
      const typed = commandWithPanels(ada, screen, line);
      game.tick();
      await typed;
    }
    expect(printed).toEqual(['[#---------] Baking 1/10', '[##--------] Baking 2/10']);
  });
});
