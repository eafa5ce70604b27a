import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Client, connect } from 'tickwright/client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { copyOfGame, run, serving, tickwright, tsc } from './support/game-folder.ts';

const FARM = 'examples/farm';
const SERVE = `${tickwright} serve --store farm.sqlite --tick 50ms`;

function edit(folder: string, file: string, ...changes: [string, string][]) {
  let text = readFileSync(join(folder, file), 'utf8');
  for (const [from, to] of changes) {
    expect(text).toContain(from);
    text = text.replaceAll(from, to);
  }
  writeFileSync(join(folder, file), text);
}

/** Adds a component, rebalances two records and renames a field. */
function makeSecondVersion(folder: string) {
  const luck = 'name: Luck\nseenBy: owner\nfields:\n  stars: { type: u8, default: 1 }\n';
  writeFileSync(join(folder, 'schemas/components/luck.yaml'), luck);
  edit(folder, 'schemas/components/quest.yaml', ['supper: { ', 'dinner: { was: supper, ']);
  edit(
    folder,
    'zones/farm.wrj',
    ['Quest.supper', 'Quest.dinner'],
    ['   Player:\n', '   Player:\n     Luck: STARS→3\n   Health: MAXIMUM→50 RESTORE→2 AFTER→1m\n'],
    ['Name: a fishing rod\n', 'Name: a willow rod\n    Price: 7\n'],
  );
}

async function logIn(url: string, name: string, register = false) {
  const me = await connect(url, { name, password: 'a fish pie, please', register, reconnectMs: 0 });
  onTestFinished(() => me.close());
  return me;
}

async function play(me: Client, ...commands: string[]) {
  for (const command of commands) expect(await me.command(command), command).toMatchObject({ ok: true });
}

/** Ada stays online. Bram's logout is on disk once it is answered, and so is all that came before it. */
async function farmForAWhile(url: string) {
  const [ada, bram] = [await logIn(url, 'Ada', true), await logIn(url, 'Bram', true)];
  await play(ada, 'talk Tansy', '1', 'get seeds', 'use plot', 'put 3 seeds in pantry');
  await play(bram, 'talk Tansy', '1', 'get worms', 'put rod in pantry');
  await bram.logout();
  return ada;
}

const packOf = (me: Client) => Object.fromEntries(me.inventory().map(({ name, amount }) => [name, amount]));

async function expectSecondVersion(ada: Client, bram: Client, worms: number) {
  await play(ada, 'take seeds from pantry');
  await play(bram, 'take rod from pantry');
  expect(packOf(ada)).toEqual({ 'a willow rod': 1, 'some seeds': 4 });
  expect(packOf(bram)).toEqual({ 'a willow rod': 1, 'some worms': worms });

  for (const me of [ada, bram]) {
    const { Quest, Luck, Health } = me.self.components;
    expect([Quest, Luck, Health.maximum]).toEqual([{ dinner: 'promised' }, { stars: 3 }, 50]);
    expect(me.inventory().find(({ key }) => key === 'FARM:ROD')?.components.Price).toEqual({ value: 7 });
    expect((await me.command('talk Tansy')).lines.join()).toContain('Is that my supper?');
  }
  const field = ada.things().filter(({ key }) => /PLOT|SHOOTS|STALKS|RIPE/.test(key));
  expect(field.map(({ key }) => key === 'FARM:PLOT').sort()).toEqual([false, true, true, true, true]);
}

test('a second version opens a stored farm, and every character comes out right', async () => {
  const folder = copyOfGame(FARM);
  const first = await serving(SERVE, folder);
  await farmForAWhile(first.url);
  await first.stop('SIGKILL');

  makeSecondVersion(folder);
  const doubling = "migrations: { 1(thing) { if (thing.key === 'FARM:WORM') thing.amount *= 2; } },";
  edit(folder, 'game.ts', ['defineGame({', `defineGame({ ${doubling}`]);
  // Nobody logs in to this run, so the next shows that the migration is neither lost nor repeated.
  await (await serving(SERVE, folder)).stop('SIGTERM');

  const second = await serving(SERVE, folder);
  await expectSecondVersion(await logIn(second.url, 'Ada'), await logIn(second.url, 'Bram'), 12);
  await second.stop('SIGTERM');
  expect(JSON.parse(run(`${tickwright} audit --store farm.sqlite --json`, folder)).violations).toEqual([]);
});

test('the second version can also be loaded under a farmer who is playing', async () => {
  const folder = copyOfGame(FARM);
  const { url } = await serving(`${SERVE} --watch`, folder);
  const ada = await farmForAWhile(url);

  makeSecondVersion(folder);
  await vi.waitFor(() => expect(ada.self.components.Luck).toBeDefined(), 30_000);
  await expectSecondVersion(ada, await logIn(url, 'Bram'), 6);
});

test('the farm is sound, its types are current, and it survives simulated players', () => {
  run(`${tickwright} check --strict\n${tickwright} generate --check`, FARM);
  const { actions, violations } = JSON.parse(
    run(`${tickwright} simulate --seed 1 --ticks 2000 --json`, FARM),
  );
  expect(actions).toBeGreaterThan(1000);
  expect(violations).toEqual([]);
});

test('the farm imports only public exports and its own files', () => {
  const sources = ['game.ts', ...readdirSync(join(FARM, 'src')).map((file) => `src/${file}`)];
  const imported = sources.flatMap((file) =>
    readFileSync(join(FARM, file), 'utf8').match(/(?<=from ')[^']+/g),
  );
  expect(new Set(imported.filter((path) => !path?.startsWith('./')))).toEqual(new Set(['tickwright']));
});

test("generated types catch mistakes in a game's components, requests and events", () => {
  const folder = copyOfGame(FARM);
  const mistakes = [
    'world.components.Hunger.fulness[1] = 0;',
    'world.components.Growth.due[1] = 0;',
    'world.components.Locate.x[1] = 0;',
    "setValues(world, 1, world.components.Quest, { supper: 'burnt' });",
    "emit(world, 'bite', { caught: 3 }, { to: 1 });",
    "emit(world, 'nibble', {}, { to: 1 });",
    'defineGame({ requests: { cast: (_context, _angler, { lure }) => refused(lure) } });',
  ];
  const source = [
    "import { defineGame, emit, refused, setValues, type World } from 'tickwright';",
    'declare const world: World;',
    ...mistakes.flatMap((line) => ['// @ts-expect-error', line]),
  ];
  writeFileSync(join(folder, 'src/mistakes.ts'), source.join('\n'));
  expect(run(tsc, folder)).toBe('');
});
