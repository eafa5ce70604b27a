import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runIn } from '../../cli/run-in.ts';
import { referenceData, zone } from '../../content/loading.ts';

test('a world is described as it is built, and warnings fail only when strict', () => {
  const files = {
    'zones/z.wrj': zone(
      'Ref: A; Name: Green; Map: a.map; Start:; Exits: D→1,0→A; Inventory: !COINS→0,0; Nmae: x',
      'Ref: COINS; Name: coins; Amount: 3',
    ),
    'zones/a.map': '..#',
  };
  const { status, stdout } = runIn(files, 'check', '--json');
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    totals: { locations: 1, things: 1, thingsOutOfPlay: 1 },
    locations: {
      'Z:A': {
        exits: { 'down 1,0': 'Z:A' },
        things: [{ ref: 'Z:COINS', amount: 3, outOfPlay: true }],
        map: { width: 3, height: 1, blocked: 1 },
      },
    },
    problems: [
      {
        severity: 'warning',
        file: 'zones/z.wrj',
        line: 7,
        message: expect.stringContaining('Did you mean "Name"?'),
      },
    ],
  });
  expect(runIn(files, 'check', '--strict')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('1 location, 1 thing and 1 exit: no errors, 1 warning.'),
  });
});

test('an object type that the game lacks is an error, and the answer is still JSON', () => {
  const { status, stdout } = runIn({ 'zones/z.wrj': zone('Ref: A; Type: FOOT') }, 'check', '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).problems).toMatchObject([
    { severity: 'error', message: expect.stringContaining('"food"') },
  ]);
});

describe.skipIf(!referenceData)("WolfMUD's zones", () => {
  const read = (name: string) => readFileSync(`${referenceData}/wolfmud/${name}`, 'utf8');

  test('the world is the one that WolfMUD builds', () => {
    const { totals, zones, locations } = JSON.parse(read('expected.json'));
    const { status, stdout } = runIn({}, 'check', '--json', '--zones', `${referenceData}/wolfmud/zones`);
    const { problems, ...census } = JSON.parse(stdout);
    expect(census).toEqual({ totals, zones, locations });
    expect([status, problems.length]).toEqual([0, 9]);
  });

  test.each(['QUIET', 'RESET'])('so is that of the disabled zone %s, once it is enabled', (ref) => {
    const expected = JSON.parse(read('expected.json')).whenEnabled[ref];
    const path = `zones/${expected.zone.file}`;
    const census = JSON.parse(
      runIn({ [path]: read(path).replace(/(Disabled:) *TRUE/, '$1 FALSE') }, 'check', '--json').stdout,
    );
    expect(census.zones[ref]).toEqual({ ...expected.zone, disabled: false });
    expect(census.locations).toEqual(expected.locations);
  });
});

test('a folder with no zones is told that the demo was checked', () => {
  expect(runIn({}, 'check').stdout).toMatch(/^There is no \.\/zones here, so this checks the demo/);
});
