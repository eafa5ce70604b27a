import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readers } from '../../src/cli/setting-table.ts';
import { readSettings } from '../../src/cli/settings.ts';
import { memoryFiles } from '../../src/content/files/memory-files.ts';

const read = (yaml, environment = {}, flags = {}) =>
  readSettings(flags, environment, memoryFiles({ 'tickwright.yaml': yaml }));

test('flags win over variables, and variables over the file', () => {
  const yaml = 'port: 1\nhost: a\nworld: w\nguests: true\nrules:\n  tickMs: 300\n  leash: 3';
  const environment = { TICKWRIGHT_PORT: '2', TICKWRIGHT_HOST: 'b', TICKWRIGHT_RULES_TICK_MS: '250' };
  const { settings, errors } = read(yaml, environment, { port: '3', guests: false, tick: '0.1s' });
  expect(errors).toEqual([]);
  expect(settings).toMatchObject({ port: 3, host: 'b', world: 'w', guests: false });
  expect(settings.rules).toEqual({ tickMs: 100, leash: 3 });
});

test('limits take sizes and times, and the rest keep their defaults', () => {
  const { limits } = read('limits:\n  unsentBytes: 2 MiB', { TICKWRIGHT_LIMITS_LOGIN_MS: '1m30s' }).settings;
  expect(limits).toMatchObject({ unsentBytes: 2 ** 21, loginMs: 90_000, waitingActions: 32 });
});

test('a file as people save it gives the same settings', () => {
  const clean = read('guests: true\ntransport: ws\nlimits:\n  friends: 5\n');
  expect(
    read('\uFEFF# ours\r\n\r\nguests:\tYes  \r\ntransport: WS\r\nlimits:\r\n    friends: "5"\r\nrules:'),
  ).toEqual(clean);
});

test.each([
  ['port: 80\nprot: 1', 'tickwright.yaml:2:1  error: "prot" is not a setting.\n  Did you mean "port"?'],
  ['Port: 80', 'Did you mean "port"?'],
  ['limits:\n  freinds: 1', /^tickwright.yaml:2:3 .*\n {2}Did you mean "limits.friends"/],
  ['friends: 1', 'Did you mean "limits.friends"?'],
  ['\nport: 70000', /yaml:2:1 .*port cannot be "70000"\.\n.*from 0 to 65535/],
  ['limits: 5', 'holds settings'],
  ['host:', 'needs one value'],
  ['limits:\n\tfriends: 1', /yaml:2:1 .*Tabs/],
  ['rules:\n  tickMs: 0', 'from 1ms'],
])('%j is refused with its place and cause', (yaml, message) => {
  expect(read(yaml).errors).toHaveLength(1);
  expect(read(yaml).errors[0]).toMatch(message);
});

test('a misspelt variable is pointed out, and a bad URL is not repeated', () => {
  const { errors, warnings } = read('', {
    TICKWRIGHT_LIMITS_FREINDS: '1',
    TICKWRIGHT_GUEST: '1',
    TICKWRIGHT_NAME: 'Ada',
    TICKWRIGHT_REDIS: 'http://:hunter2@cache',
  });
  expect(errors.join()).toContain('Did you mean "TICKWRIGHT_LIMITS_FRIENDS"?');
  expect(errors.join()).toMatch(/TICKWRIGHT_REDIS cannot be that/);
  expect(warnings).toEqual(['warning: TICKWRIGHT_GUEST is not a setting. Did you mean "TICKWRIGHT_GUESTS"?']);
});

test('the manual lists every setting, limit and rule once', () => {
  const rows = [...readFileSync('docs/settings.md', 'utf8').matchAll(/^\| `(\w+)` +\|/gm)].map(
    ([, name]) => name,
  );
  expect(rows.sort()).toEqual([...readers.keys()].map((path) => path.split('.').at(-1)).sort());
});
