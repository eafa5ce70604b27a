import { join } from 'node:path';
import { simulate } from 'tickwright/testing';
import { describe, expect, test } from 'vitest';
import { faults } from '../../../src/testing/simulator/faults.ts';
import { market } from '../../testing/simulated-market.ts';
import { run, tickwright } from '../support/game-folder.ts';

const data = process.env.TICKWRIGHT_REFERENCE_DATA;

const ACTIONS =
  `walk run go look examine read inventory who help get drop put take junk wear wield hold remove open close
  lock unlock use attack talk choose dismiss deposit withdraw trade offer accept confirm say shout tell whisper logout
  addFriend addIgnore privateMessage nameChannel joinChannel talkInChannel setPrivacy listWorlds hop`.split(
    /\s+/,
  );

function simulateIn(folder: string, flags: string) {
  return JSON.parse(run(`${tickwright} simulate --json ${flags}`, folder));
}

const lacking = (counts, names) => names.filter((name) => !(counts[name] > 0));

test('the players succeed at every kind of action, while every kind of fault strikes', async () => {
  // So that the rarest faults strike whatever the seed.
  for (const fault of Object.values(faults)) fault.every = Math.min(fault.every, 600);
  const report = await simulate({ ...market, ticks: 6000, players: 8 });
  expect(report.violations).toEqual([]);
  expect(lacking(report.succeeded, ACTIONS)).toEqual([]);
  expect(lacking(report.events, ['trade', 'buy', 'sell', 'death', 'reset', 'cleanup'])).toEqual([]);
  // The market has no input to submit.
  expect(lacking(report.faults, [...Object.keys(faults), 'fenced'])).toEqual(['submit']);
  expect(report.crashes).toBeGreaterThan(3);
  for (const kind of ['get', 'drop', 'put', 'take', 'confirm'])
    expect(report.succeeded[kind], kind).toBeGreaterThan(50);
});

test('the demo has no violation, and a second process repeats the run exactly', () => {
  const report = simulateIn('.', '--seeds 2');
  expect(report).toMatchObject({ seed: 1, seeds: 2, ticks: 2000, violations: [] });
  expect(report.crashes).toBeGreaterThan(0);
  expect(simulateIn('.', '--seeds 2')).toEqual(report);
});

test("the farm has no violation, with the game's own requests made up from their schemas", () => {
  const { violations, succeeded } = simulateIn('examples/farm', '--seeds 3');
  expect(violations).toEqual([]);
  expect(lacking(succeeded, ['cast', 'craft'])).toEqual([]);
});

describe.skipIf(!data)("WolfMUD's zones", () => {
  test('have no violation', () => {
    const { violations, events } = simulateIn('.', `--seeds 3 --zones "${join(data, 'wolfmud/zones')}"`);
    expect(violations).toEqual([]);
    expect(lacking(events, ['get', 'put', 'take', 'trade'])).toEqual([]);
  });
});
