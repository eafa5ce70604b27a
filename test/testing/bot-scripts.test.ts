import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadScript } from '../../src/cli/load-script.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { runBots } from '../../src/testing/bots/run-bots.ts';
import { gameFolder, serveFolder } from '../server/sockets.ts';

const quietly = (_total, _unit, work) => work({ update() {} });

function scriptOf(text, { folder } = gameFolder()) {
  const file = join(folder, 'bots.ts');
  writeFileSync(file, text);
  return loadScript({ zones: join(folder, 'zones'), limits: defaultLimits, rules: {} }, file);
}

async function play(body) {
  const game = gameFolder();
  const script = await scriptOf(`export default [{ weight: 1, *play(player) { ${body} } }];`, game);
  const verbs = [{ name: 'ring', fields: { times: { type: 'u8', max: 3 } }, run() {} }];
  const { url } = await serveFolder(game, { game: { verbs } });
  return runBots({ url: `${url}/play`, count: 3, sample: 0, rampMs: 0, durationMs: 600, script }, quietly);
}

test("bots send what their script yields and nothing else, and each kind's answers are counted", async () => {
  const report = await play(
    "yield player.request('ring', { times: 2 }); yield player.type('junk', 'xyzzy');",
  );
  expect(report).toMatchObject({ connected: 3, checked: 3, dropped: 0, mismatches: 0 });
  expect(Object.keys(report.kinds).sort()).toEqual(['junk', 'ring']);
  expect(report.kinds.ring.replies).toBeGreaterThan(0);
  expect(report.kinds.ring.refusals).toEqual({});
  expect(Object.values(report.kinds.junk.refusals)).toEqual([report.kinds.junk.replies]);
});

test('a script that throws ends the run, with its place', async () => {
  await expect(play("throw new Error('Oops.');")).rejects.toThrow(/script threw: Error: Oops.\n.*bots\.ts:1/);
});

test.each([
  ['export const bots = [];', 'no list of behaviours'],
  ['export default {};', 'no list of behaviours'],
  ['export default [{ weight: 0, *play() {} }];', 'Behaviour 1 of'],
])('the script "%s" is refused before any bot connects', async (text, why) => {
  await expect(scriptOf(text)).rejects.toThrow(why);
});
