import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import * as api from 'tickwright';
import { standardPlugins } from 'tickwright/plugins';
import { scenario } from 'tickwright/testing';
import { expect, test, vi } from 'vitest';
import farm from '../../examples/farm/game.ts';
import { craft } from '../../examples/farm/src/crafting.ts';
import { chore, grow } from '../../examples/farm/src/crops.ts';
import { cast } from '../../examples/farm/src/fishing.ts';
import { growHungry } from '../../examples/farm/src/hunger.ts';
import { connect } from '../../src/client/index.ts';
import { gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';

const AsyncFunction = (async () => {}).constructor;

/** Runs a page's block of TypeScript with these names in scope, and gives what it exports. */
function run(page, index, scope = {}) {
  const blocks = [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/^```ts\n(.+?)^```/gms)];
  const body = blocks[index][1]
    .replace(/^import .*$/gm, '')
    .replace('(count: number): Window', '(count)')
    .replace(/^(export default|export const \w+ =|const \w+: RequestHandler<.*> =)/m, 'return');
  const names = { ...api, ...scope };
  return new AsyncFunction(...Object.keys(names), body)(...Object.values(names));
}

const MILL = `Zone: The mill\nRef: MILL\n%%\nRef: YARD\nExits:\nStart:\nInventory: KEY PIE\n%%
Ref: KEY\nName: a key\nAlias: KEY\n\nIt is brass.\n%%\nRef: PIE\nName: a pie\nAlias: PIE\nFood:\n`;

test('the example of hooks changes a record and a type', async () => {
  const ada = scenario({ files: { 'zones/mill.wrj': MILL }, game: await run('object-types', 0) }).enter(
    'Ada',
  );
  expect(ada.does('examine key').lines.join(' ')).toContain('It is brass. It is warm.');
  ada.does('get pie');
  expect(ada.does('junk pie').reason).toBe('wasteful');
});

test('the example of a new type is eaten as food, and smelt by onlookers', async () => {
  const types = [await run('object-types', 1)];
  const game = scenario({ files: { 'zones/mill.wrj': `${MILL}Type: FEAST` }, game: { types } });
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  expect(ada.does('eat pie').ok).toBe(true);
  expect(bram.hears()).toContain('The smell makes your mouth water.');
});

test('the example of a plugin heals at an altar that stays where it is', async () => {
  const zone =
    'Ref: NAVE\nExits:\nStart:\nInventory: ALTAR\n%%\nRef: ALTAR\nName: an altar\nAlias: ALTAR\nAltar: 10';
  const game = scenario({ zone, game: await run('plugins', 0, { standardPlugins }) });
  const ada = game.enter('Ada');
  api.hurt(game.world, game.entityOf(ada), 15);
  expect(ada.does('pray altar').lines).toEqual(['You feel blessed.']);
  expect(ada.self.components.Health.current).toBe(25);
  expect([ada.does('get altar').reason, ada.does('buy altar').reason]).toEqual(['fixed', 'unknown-command']);
});

test('the example of an input pays a buyer once', async () => {
  const [, schema] = /^```yaml\n(.+?)^```/ms.exec(readFileSync('docs/parcels.md', 'utf8'));
  const game = scenario({
    files: { 'schemas/messages/purchase.yaml': schema },
    game: await run('parcels', 0),
  });
  const ada = game.enter('Ada');
  // A scenario has no accounts.
  const server = { hasAccount: async (name) => name === 'Ada', submit: game.submit.bind(game) };
  for (const id of ['pay_1', 'pay_1']) await run('parcels', 1, { server, payment: { id } });
  game.tick();
  expect([ada.carrying('coins'), ada.lines.at(-1)]).toEqual([500, 'Thank you. Your coins are here.']);
});

test("the client library's example picks something up, speaks and leaves", async () => {
  const { url } = await serveFolder(
    gameFolder({ 'zones/test.wrj': zoneOf(MILL.split('%%\n').slice(1).join('%%\n')) }),
  );
  const lines = [];
  await run('client', 0, {
    connect: (_documented, options) => connect(url, options),
    console: { log: (line) => lines.push(line) },
  });
  expect(lines.join('\n')).toMatch(/You get a (key|pie)\..*Finders keepers\./s);
});

test("the API's first example greets a player, and takes a coin if they have one", async () => {
  const game = scenario({ game: await run('api', 0) });
  const ada = game.enter('Ada');
  expect(ada.hears()).toContain('Hello, Ada.');
  game.give(ada, 'COINS', 1);
  expect([ada.does('toss').lines, ada.does('toss').ok]).toEqual([['You feel lucky.'], false]);
});

test('the example of a ranged verb stuns from six tiles away', async () => {
  const game = scenario({ game: await run('creatures', 0) });
  const [ada, bram] = [game.enter('Ada', { at: [4, 4] }), game.enter('Bram', { at: [11, 4] })];
  expect(ada.does('zap bram').ok).toBe(true);
  expect([ada.self.x, api.isStunned(game.world, game.entityOf(bram))]).toEqual([5, true]);
});

test('the example of a window counts sheep, as the example of its test says', async () => {
  const ada = scenario({ game: await run('windows', 0) }).enter('Ada');
  await expect(run('windows', 1, { ada, assert })).resolves.toBeUndefined();
});

const FARM = { zones: 'examples/farm/zones', schemas: 'examples/farm/schemas' };

test("the API's example of a game runs the farm", async () => {
  const steer = vi.fn();
  const definition = await run('api', 1, { growHungry, steer, chore, cast, craft, grow });
  const game = scenario({ ...FARM, game: definition });
  game.tick(2);
  expect([steer.mock.calls.length, game.world.rules.roundMs]).toEqual([2, 2000]);
});

test("the API's example of a loop makes a farmer hungrier", async () => {
  const game = scenario({ ...FARM, game: farm });
  const { world } = game;
  const ada = game.entityOf(game.enter('Ada'));
  const before = world.components.Hunger.fullness[ada];
  await run('api', 2, { world });
  expect(world.components.Hunger.fullness[ada]).toBe(before - 1);
});

test("the API's example of a handler grinds all that was asked for, or nothing", async () => {
  const files = {
    'schemas/messages/grind.yaml': 'name: grind\nkind: request\nfields:\n  sacks: { type: u8 }',
    'zones/mill.wrj': `${MILL}%%\nRef: WHEAT\nName: wheat\nAmount: 1\n%%\nRef: FLOUR\nName: flour\nAmount: 1`,
  };
  const game = scenario({ files, game: { requests: { grind: await run('api', 3) } } });
  const ada = game.enter('Ada');
  game.give(ada, 'WHEAT', 5);
  expect([3, 2].map((sacks) => ada.does(ada.request('grind', { sacks })).ok)).toEqual([false, true]);
  expect([ada.carrying('WHEAT'), ada.carrying('FLOUR')]).toEqual([1, 2]);
});

test("the API's example of a migration rescales what has the component, and passes over the rest", async () => {
  const { migrations } = await run('api', 4);
  const things = [{ components: { Hunger: { fullness: 996 } } }, { components: {} }];
  for (const thing of things) migrations[1](thing);
  expect(things).toEqual([{ components: { Hunger: { fullness: 100 } } }, { components: {} }]);
});
