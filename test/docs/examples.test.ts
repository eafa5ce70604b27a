import { readFileSync } from 'node:fs';
import * as api from 'tickwright';
import { scenario } from 'tickwright/testing';
import { expect, test } from 'vitest';
import { connect } from '../../src/client/index.ts';
import { gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';

const AsyncFunction = (async () => {}).constructor;

/** Runs a page's block of TypeScript with these names in scope, and gives what it exports. */
function run(page, index, scope = {}) {
  const blocks = [...readFileSync(`docs/${page}.md`, 'utf8').matchAll(/^```ts\n(.+?)^```/gms)];
  const body = blocks[index][1]
    .replace(/^import .*$/gm, '')
    .replace(/^export (default|const \w+ =)/m, 'return');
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
