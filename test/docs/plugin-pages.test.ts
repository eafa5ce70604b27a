import { readdirSync, readFileSync } from 'node:fs';
import * as api from 'tickwright';
import * as plugins from 'tickwright/plugins';
import { scenario } from 'tickwright/testing';
import { expect, test } from 'vitest';
import { loadFiles } from '../content/loading.ts';

const { standardPlugins } = plugins;
const pageOf = (name) => readFileSync(`docs/plugins/${name}.md`, 'utf8');

function blocksOf(name, language) {
  return [...pageOf(name).matchAll(new RegExp(`^\`\`\`${language}\n(.+?)^\`\`\``, 'gms'))].map(
    ([, text]) => text,
  );
}

const zoneOf = (name) => blocksOf(name, 'text').find((block) => /^ *Ref:/.test(block));
const transcriptOf = (name) => blocksOf(name, 'text').find((block) => /^\w*> /.test(block));

function gameOf(name) {
  const body = blocksOf(name, 'ts')[0].replace(/^import .*$/gm, '');
  return new Function(...Object.keys(api), body.replace('export default', 'return'))(...Object.values(api));
}

const names = standardPlugins.map(({ name }) => name);

test('each standard plugin has a page, and each page has a plugin', () => {
  expect(readdirSync('docs/plugins').sort()).toEqual(names.map((name) => `${name}.md`).sort());
});

test.each(standardPlugins)('the page of $name names all that the plugin adds', async (plugin) => {
  const exported = await import(`../../src/plugins/${plugin.name}/index.ts`);
  const added = [
    ...Object.keys(exported),
    ...(plugin.events ?? []),
    ...(plugin.asks ?? []),
    ...[...(plugin.verbs ?? []), ...(plugin.types ?? [])].map(({ name, words }) => words?.[0] ?? name),
    ...Object.keys({ ...plugin.methods, ...plugin.zoneFields, ...plugin.recordKinds }),
    ...Object.keys(plugin.rules ?? {}).map((rule) => `rules.${rule}`),
  ];
  expect(added.filter((name) => !new RegExp(`\`${name}\\b`).test(pageOf(plugin.name)))).toEqual([]);
});

test.each(names.filter(zoneOf))('the zone on the page of %s loads without a warning', (name) => {
  expect(loadFiles({ 'example.wrj': zoneOf(name) }).problems).toEqual([]);
});

test.each(names.filter(transcriptOf))('the transcript on the page of %s is what players are told', (name) => {
  const game = scenario({ zone: zoneOf(name) });
  const transcript = transcriptOf(name);
  const players = { Ada: game.enter('Ada'), Bram: transcript.includes('Bram>') && game.enter('Bram') };
  const played = [...transcript.matchAll(/^(\w*)> (.*)/gm)].flatMap(([typed, who, command]) => [
    typed,
    ...players[who || 'Ada'].does(command).lines,
  ]);
  expect(`${played.join('\n')}\n`).toBe(transcript);
});

test("a wolf's corpse holds its pelt, and the coins of the example's hook", () => {
  const zone = `${zoneOf('health')}%%\nRef: COINS\nName: some coins\nAlias: COINS\nAmount: 1`;
  const game = scenario({ zone, game: gameOf('health') });
  const ada = game.enter('Ada');
  api.hurt(game.world, game.entityOf(ada.seen('WOLF')[0]), 20);
  expect(ada.does('take pelt coins from corpse').ok).toBe(true);
  expect([ada.carrying('PELT'), ada.carrying('COINS')]).toEqual([1, 1]);
});

test("the example's hook doubles a blow at a stunned rat", () => {
  const damage = [];
  const listener = {
    name: 'listener',
    hooks: { events: { blow: (_world, { amount }) => damage.push(amount) } },
  };
  const zone = `${zoneOf('combat')}%%\nRef: FIGHTER\nPlayer:\nDamage: 3+0`;
  const game = scenario({ zone, game: { ...gameOf('combat'), plugins: [...standardPlugins, listener] } });
  const ada = game.enter('Ada');
  api.stun(game.world, game.entityOf(ada.seen('RAT')[0]), 10_000);
  ada.does('attack rat');
  game.tickUntil(() => damage.length > 0);
  expect(damage).toEqual([6]);
});

test("the example's guard walks from one post to the other and back", () => {
  const game = scenario({
    zone: 'Ref: YARD\nMap: test.map\nStart: 0,0\nInventory: GUARD→2,5\n%%\nRef: GUARD\nName: a guard\nWander: 0',
    game: gameOf('npcs'),
  });
  const { world } = game;
  const guard = game.entityOf(game.enter('Ada').seen('GUARD')[0]);
  api.attachMethods(world, guard, 'guard');
  api.walkTo(world, guard, { x: 12, y: 5 });
  game.tickUntil(() => api.spotOf(world, guard).x === 12);
  game.tick(10);
  expect(api.spotOf(world, guard).x).toBe(2);
});
