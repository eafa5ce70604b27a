import { expect, test } from 'vitest';
import { runIn } from '../../cli/run-in.ts';
import { zone } from '../../content/loading.ts';

test.each([
  ['check --zones nowhere', 1, 'There is no folder "nowhere".'],
  ['admin who', 1, 'No server is running'],
  ['audit --stroe x', 2, "unknown option '--stroe'"],
])('"%s" with --json gives its error as JSON', (words, status, error) => {
  const run = runIn({}, ...words.split(' '), '--json');
  expect([run.status, JSON.parse(run.stdout)]).toEqual([status, { error: expect.stringContaining(error) }]);
  expect(run.stderr).toContain(error);
});

test("what a game's code prints stays out of the JSON", () => {
  const files = {
    'zones/z.wrj': zone('Ref: A; Exits:; Start:'),
    'game.js': "console.info('Hi'); export default {};",
  };
  const { stdout, stderr } = runIn(files, 'check', '--json');
  expect([JSON.parse(stdout).totals.locations, stderr]).toEqual([1, 'Hi\n']);
});

test('a failure spells out what a terminal would obey', () => {
  expect(runIn({}, 'check', '--zones', 'a\x1b[2J').stderr).toBe('There is no folder "a\\u001b[2J".\n');
});
