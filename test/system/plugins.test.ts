import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { connect } from 'tickwright/client';
import { standardPlugins } from 'tickwright/plugins';
import { simulate } from 'tickwright/testing';
import { expect, test } from 'vitest';
import { emptyFolder, run, serving, tickwright, tsc } from './support/game-folder.ts';

const without = (left) =>
  standardPlugins.filter(({ name, needs = [] }) => name !== left && !needs.includes(left));

test.each([['any plugin', []], ...standardPlugins.map(({ name }) => [name, without(name)])])(
  'the demo runs under random play and faults without %s',
  async (_name, plugins) => {
    const { violations, succeeded } = await simulate({ zones: 'zones', game: { plugins }, ticks: 250 });
    expect(violations).toEqual([]);
    expect(succeeded.get).toBeGreaterThan(0);
  },
);

const RING = `Ref: GYM\nZone: Gym\n%%\nRef: RING\nName: Ring\nStart:\nExits:\nInventory: RAT\n%%
Ref: RAT\nName: a rat\nAliases: RAT\nBody: HEAD\nHealth: MAXIMUM→8\n`;

/** A new game outside the package, which `init` links to it. */
function newGame() {
  const folder = emptyFolder();
  run(`${tickwright} init .`, folder);
  for (const part of ['src', 'test', 'zones/camp.wrj', 'zones/camp.map'])
    rmSync(join(folder, part), { recursive: true });
  writeFileSync(join(folder, 'zones/gym.wrj'), RING);
  return folder;
}

test('a game replaces combat with a short plugin of its own', async () => {
  const folder = newGame();
  cpSync('test/system/own-combat/game.ts', join(folder, 'game.ts'));
  writeFileSync(
    join(folder, 'tsconfig.own.json'),
    '{ "extends": "./tsconfig.json", "compilerOptions": { "types": [] } }',
  );
  run(`${tickwright} generate\n${tsc} -p tsconfig.own.json`, folder);

  const { url } = await serving(`${tickwright} serve --guests`, folder);
  const ada = await connect(url, { name: 'Ada', guest: true });
  expect((await ada.command('punch rat')).lines).toEqual(['You punch the rat.']);
  expect(ada.things().find(({ name }) => name === 'a rat').components.Health.current).toBe(3);
  expect((await ada.command('attack rat')).reason).toBe('winded');
  ada.close();

  const { violations, succeeded } = JSON.parse(run(`${tickwright} simulate --json --ticks 200`, folder));
  expect([violations, succeeded.attack > 0]).toEqual([[], true]);
});

test('leaving out a plugin whose values are saved is refused, until they are discarded as the message says', async () => {
  const folder = newGame();
  const serve = (game) => {
    writeFileSync(join(folder, 'game.ts'), `export default ${game};`);
    return serving(`exec ${tickwright} serve --guests`, folder);
  };
  await (await serve('{}')).stop('SIGTERM');

  const refusal = await serve('{ plugins: [] }').catch(({ message }) => message);
  expect(refusal).toContain('Health is no longer a component.');
  const discards = refusal.match(/\{ name: '\w+', discarded: true \}/g);

  const { url } = await serve(`{ plugins: [], components: [${[...new Set(discards)]}] }`);
  const ada = await connect(url, { name: 'Ada', guest: true });
  expect(ada.things().map(({ name, components }) => [name, components.Health])).toContainEqual([
    'a rat',
    undefined,
  ]);
  ada.close();
});
