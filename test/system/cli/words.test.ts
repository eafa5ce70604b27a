import { expect, test } from 'vitest';
import { runIn } from '../../cli/run-in.ts';

const zones = { 'zones/yard.wrj': 'Ref: TEST\nZone: Test\n%%\nRef: YARD\nName: Yard\nExits:\nStart:\n' };

test("the starting file has the game's own words, and passes check as it is", () => {
  const { stdout } = runIn({ ...zones, 'words.yaml': 'health.youDie: Oh.' }, 'words');
  expect(stdout).toContain('\nhealth.youDie: "Oh."\n');
  expect(stdout).toContain('\ncore.things.youGet: "You get {thing}."\n');
  expect(runIn({ ...zones, 'words.yaml': stdout }, 'check', '--strict').status).toBe(0);
});

test('a file of words is never overwritten', () => {
  const { status, stderr } = runIn({ ...zones, 'words.yaml': '' }, 'words', '--out', 'words.yaml');
  expect([status, stderr]).toEqual([1, expect.stringContaining('exists already')]);
});
