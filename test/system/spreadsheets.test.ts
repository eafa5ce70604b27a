import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { enter, eventually } from '../server/sockets.ts';
import { servedGame } from './support/gateways.ts';

const REFS = Array.from({ length: 200 }, (_, index) => `SWORD${index}`);
const EDGE = 'name: Edge\nseenBy: everyone\nfields:\n  keenness: { type: u16 }\n';

const swords = (keenness: (index: number) => unknown) =>
  ['Ref;Extends;Edge.keenness', ...REFS.map((ref, index) => `${ref};FORGE:BLADE;${keenness(index)}`)].join(
    '\r\n',
  );
const forge = (name: string) => `Ref: ANVIL\nExits:\nStart:\n%%\nRef: BLADE\nName: ${name}\nAlias: SWORD
%%\nRef: HERO\nPlayer:\nInventory: SWORDS:SWORD0 SWORDS:SWORD199\n`;
const FILES = {
  'zones/forge.wrj': forge('a sword'),
  'zones/swords.csv': swords((index) => index),
  'schemas/components/edge.yaml': EDGE,
};

test('200 swords that change in a sheet reach a pack, a bad cell changes nothing, and it all replays', async () => {
  const { world, write, run } = await servedGame(FILES, '--watch', '--record', 'run.rec');
  const me = await enter(world.url, { name: 'Ada', reconnectMs: 0 });
  const pack = () => me.inventory().map(({ name, components }) => `${name} ${components.Edge.keenness}`);
  expect(pack()).toEqual(['a sword 0', 'a sword 199']);

  write(
    'zones/swords.csv',
    swords((index) => index + 500),
  );
  await eventually(() => expect(pack()).toEqual(['a sword 500', 'a sword 699']));
  await eventually(() => expect(world.log).toContain('The game is reloaded.'));
  const [entry, ...others] = world.log.split('\n').filter((line) => line.includes('Edge.keenness'));
  expect(others).toEqual([]);
  expect(JSON.parse(entry).rebalance).toMatchObject({ values: 200, records: 200 });

  write(
    'zones/swords.csv',
    swords((index) => (index === 150 ? 'sharp' : 1)),
  );
  await eventually(() => expect(world.log).toContain('Row 152, column C (Edge.keenness)'));
  expect(pack()).toEqual(['a sword 500', 'a sword 699']);

  write(
    'zones/swords.csv',
    swords((index) => index + 500),
  );
  write('zones/forge.wrj', forge('a sabre'));
  await eventually(() => expect(pack()).toEqual(['a sabre 500', 'a sabre 699']));

  await world.stop('SIGTERM');
  expect(await run('replay', 'run.rec')).toMatchObject({ status: 0, err: '' });
});

test('admin reload and check --store print a rebalance as a table', async () => {
  const { world, write, run } = await servedGame(FILES);
  await enter(world.url, { name: 'Ada', reconnectMs: 0 });
  write(
    'zones/swords.csv',
    swords((index) => (index === 199 ? 7 : index)),
  );
  const row = /Record +Field +From +To +Took +Kept\n +SWORDS:SWORD199 +Edge.keenness +199 +7 +\d +0\n/;
  expect((await run('check', '--store')).out).toMatch(row);
  expect((await run('admin', 'reload')).out).toMatch(row);
});

test('--watch keeps the types fresh, and writes them only when they change', async () => {
  const { world, write, folder } = await servedGame({ ...FILES, 'generated.d.ts': '' }, '--watch');
  const types = () => readFileSync(join(folder, 'generated.d.ts'), 'utf8');
  expect(types()).toContain('keenness');

  write('schemas/components/edge.yaml', `${EDGE}  notches: { type: u8 }\n`);
  await eventually(() => expect(types()).toContain('notches'));
  write('zones/forge.wrj', forge('a sabre'));
  await eventually(() => expect(world.log).toContain('a sabre'));
  expect(world.log.match(/The types are brought up to date/g)).toHaveLength(2);
});
