import { expect, test } from 'vitest';
import { describeTicks } from '../../src/cli/profile/describe-ticks.ts';
import { describeSummary } from '../../src/cli/profile/summaries.ts';
import {
  definePlugin,
  done,
  incrementCounter,
  later,
  setValues,
  startTimer,
  withSpan,
} from '../../src/core.ts';
import { standardPlugins } from '../../src/plugins/index.ts';
import { Totals } from '../../src/server/instruments/capture.ts';
import { countByRecord } from '../../src/server/instruments/count-records.ts';
import { reportOf, TickTimings } from '../../src/server/instruments/tick-timings.ts';
import { scenario } from '../../src/testing/scenario.ts';
import { enter, eventually, gameFolder, serveFolder } from './sockets.ts';

/** A world whose ticks are timed by a clock that only `spend` moves. */
function timed(pluginFor) {
  let nowMs = 0;
  const spend = (ms) => {
    nowMs += ms;
  };
  const errors = [];
  const plugins = [...standardPlugins, definePlugin({ name: 'slow', ...pluginFor(spend) })];
  const game = scenario({ game: { plugins }, onError: (name) => errors.push(name) });
  const coins = game.pile('coins', { amount: 10, at: [0, 0] });
  const ada = game.enter('Ada', { at: [0, 0] });
  const timings = new TickTimings({ now: () => nowMs });
  const totals = new Totals();
  timings.listeners.add(totals.add);
  const tick = () => {
    timings.begin(game.game);
    game.tick();
    timings.end();
    return reportOf(timings.recent.at(-1));
  };
  return { game, ada, coins, tick, timings, totals, errors };
}

test.each([
  ['slow: guards.get', (spend) => ({ guards: { get: () => spend(30) } })],
  ['slow: hooks.events.get', (spend) => ({ hooks: { events: { get: () => spend(30) } } })],
  ['slow: base.get', (spend) => ({ hooks: { types: { base: { get: () => spend(30) } } } })],
  ['slow: base.get', (spend) => ({ hooks: { types: { base: { get: () => later(() => spend(30)) } } } })],
  ['slow: observers.move', (spend) => ({ observers: { move: () => spend(30) } })],
])('a slow take is blamed on %s, and on the coins', (name, pluginFor) => {
  const { ada, coins, tick } = timed(pluginFor);
  ada.take(coins);
  expect(tick().handlers).toMatchObject([{ name, ms: 30, slowest: { thing: `TEST:COINS #${coins.id}` } }]);
  expect(tick().handlers).toBeUndefined();
});

test('a verb and its parser are blamed apart, with the player, though the verb throws', () => {
  const { ada, tick, errors } = timed((spend) => ({
    verbs: [
      {
        name: 'ponder',
        parse: () => [{ amount: spend(10) }],
        run() {
          spend(20);
          throw new Error('No idea.');
        },
      },
    ],
  }));
  ada.command('ponder');
  const report = tick();
  expect(report.handlers.map(({ name, ms }) => [name, ms])).toEqual([
    ['slow: verbs.ponder', 20],
    ['slow: verbs.ponder.parse', 10],
  ]);
  expect(describeTicks([report])[2]).toContain(`1 call, the slowest 20.00 ms on Ada #${ada.self.id}`);
  expect(errors).toEqual(['slow: verbs.ponder']);
});

test('a timer is blamed with its thing', () => {
  const { game, coins, tick, totals } = timed((spend) => ({
    hooks: { timers: { 'CleanUp.due': () => spend(40) } },
  }));
  const [{ CleanUp }, pile] = [game.world.components, game.entityOf(coins)];
  setValues(game.world, pile, CleanUp, {});
  startTimer(game.world, pile, CleanUp.due, 1);
  const [{ tick: first }] = [tick(), tick()];
  expect(describeSummary(totals.summary())).toMatch(
    RegExp(
      `slow: hooks.timers.CleanUp.due +20.000 +0.5 +40.00 ms on TEST:COINS #${coins.id} in tick ${first}`,
    ),
  );
});

test('a handler is not charged for the one that it falls back on', () => {
  const { ada, coins, tick } = timed((spend) => ({
    hooks: {
      archetypes: { COINS: { get: ({ fallback }) => spend(5) ?? fallback() } },
      types: { base: { get: () => spend(50) ?? done } },
    },
  }));
  ada.take(coins);
  expect(tick().handlers).toMatchObject([
    { name: 'slow: base.get', ms: 50 },
    { name: 'slow: COINS.get', ms: 5 },
  ]);
});

test('a span inside itself counts once, and made-up names stay bounded', () => {
  const { tick, timings } = timed((spend) => ({
    systems: [
      (world) => {
        const answer = withSpan(world, 'think', () => withSpan(world, 'think', () => spend(7) ?? 42));
        incrementCounter(world, 'answers', answer);
        for (let count = 0; count < 600; count++) incrementCounter(world, `name ${count}`);
      },
    ],
  }));
  tick();
  expect(tick()).toMatchObject({ spans: { think: 7 }, counters: { answers: 42, '(other)': 101 } });
  expect(timings.tracer.counters.totals()).toHaveLength(501);
  expect(timings.tracer.counters.totals()[0]).toEqual(['answers', 84]);
});

test('entities are counted by record, the commonest first, and add up', () => {
  const records = Array.from({ length: 60 }, (_, index) => `Ref: R${index}\nName: a rock\n`);
  const game = scenario({ zone: ['Ref: HALL\nName: Hall\nExits:\nStart:\n', ...records].join('%%\n') });
  for (const index of [...records.keys(), 59, 59, 7]) game.pile(`R${index}`);
  const counts = countByRecord(game.core);
  expect(counts.slice(0, 2).flat()).toEqual(['TEST:R59', 3, 'TEST:R7', 2]);
  expect(counts).toHaveLength(51);
  expect(counts.reduce((sum, [, count]) => sum + count, 0)).toBe(game.core.entities.count);
});

test('a scrape has handlers, spans, counters and records', async () => {
  const login = (world) => withSpan(world, 'greet', () => incrementCounter(world, 'greetings', 2));
  const { url, adminPort } = await serveFolder(gameFolder(), {
    game: { hooks: { events: { login } } },
  });
  await enter(url, { name: 'Ada' });
  const scrape = async () => (await fetch(`http://127.0.0.1:${adminPort}/metrics`)).text();
  await eventually(async () => expect(await scrape()).toContain('counted_total{counter="greetings"} 2'));
  const metrics = await scrape();
  expect(metrics).toMatch(/^tickwright_handler_seconds_total\{handler="hooks.events.login"} 0\.\d/m);
  expect(metrics).toMatch(/^tickwright_span_seconds_total\{span="greet"} /m);
  expect(metrics).toMatch(/^tickwright_record_entities\{record="TEST:COINS"} 1$/m);
});
