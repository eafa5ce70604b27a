import { appendFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { connect } from 'tickwright/client';
import { expect, test } from 'vitest';
import { emptyFolder, run, serving, tickwright, tsc } from './support/game-folder.ts';

function newGame() {
  const folder = emptyFolder();
  run(`${tickwright} init .`, folder);
  return folder;
}

test('a new game is sound and passes its test, with nothing installed', () => {
  const folder = newGame();
  run('npx --offline tickwright check --strict\nnpx --offline tickwright generate --check', folder);
  expect(run('npm test', folder)).toMatch(/pass 1\b/);
});

test('npm start serves a new game', async () => {
  const { url } = await serving('npm start', newGame());
  const ada = await connect(url, { name: 'Ada', guest: true });
  expect((await ada.command('use fire')).lines).toEqual(['You warm your hands.']);
  await ada.logout();
});

test("a new game's types check, and know its component", () => {
  const folder = newGame();
  symlinkSync(resolve('node_modules/@types'), join(folder, 'node_modules/@types'));
  run(tsc, folder);

  appendFileSync(
    join(folder, 'src/cool-down.ts'),
    'export const typo = (w: World) => w.components.Warmth.levle;',
  );
  expect(() => run(tsc, folder)).toThrow(/Property 'levle' does not exist/);
});

test("a game's test may hand its scenario's world to the API", () => {
  const folder = newGame();
  symlinkSync(resolve('node_modules/@types'), join(folder, 'node_modules/@types'));
  appendFileSync(
    join(folder, 'test/camp.test.ts'),
    `import { nameOf } from 'tickwright';
    const { world } = scenario();
    assert.deepEqual(world.players.all().map(({ entity }) => nameOf(world, entity)), []);`,
  );
  expect(run(tsc, folder)).toBe('');
});
