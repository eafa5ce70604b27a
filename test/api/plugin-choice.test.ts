import { readdirSync, readFileSync } from 'node:fs';
import { defineGame, definePlugin, defineVerb, done, emit, objectType, setValues } from 'tickwright';
import { standardPlugins } from 'tickwright/plugins';
import { scenario, simulate } from 'tickwright/testing';
import { expect, test } from 'vitest';

const plugin = (name, parts) => definePlugin({ name, ...parts });
const withPlugins = (...plugins) => scenario({ game: defineGame({ plugins }) });

test('a missing dependency is an error that names both plugins', () => {
  expect(() => withPlugins(...standardPlugins.filter(({ name }) => name !== 'health'))).toThrow(
    'The plugin "combat" needs the plugin "health"',
  );
});

test.each([
  ['word', (name) => ({ verbs: [defineVerb({ name, words: ['ring'], run: () => done })] })],
  ['type', () => ({ types: [objectType('bell')] })],
  ['component', () => ({ components: [{ name: 'Bell' }] })],
  ['window', () => ({ windows: { belfry: {} } })],
])('two plugins that claim one %s are an error that names both', (what, partsOf) => {
  const both = ['chimes', 'alarms'].map((name) => plugin(name, partsOf(name)));
  expect(() => withPlugins(...both)).toThrow(new RegExp(`(?=.*"chimes")(?=.*"alarms")(?=.*${what})`));
});

test("a game's own components and events win over shipped ones, whose rules go on working", () => {
  const own = ['Awake', 'Fight', 'Storyline'];
  const files = Object.fromEntries(
    own.map((name) => [
      `schemas/components/${name}.yaml`,
      `name: ${name}\nseenBy: everyone\nfields:\n  level: { type: u8, default: 3 }`,
    ]),
  );
  files['schemas/messages/trade.yaml'] = 'name: tradeRequest\nkind: event\nfields:\n  mood: { type: u8 }';
  const zone = `Ref: HALL\nName: Hall\nStart:\nExits:\nInventory: RAT\n%%
Ref: RAT\nName: a rat\nAliases: RAT\nBody: HEAD\nHealth: MAXIMUM→1 AFTER→1m RESTORE→1\nAwake:\nFight: LEVEL→7\nStoryline:`;
  const game = scenario({ zone, files });
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  const moods = [];
  bram.on('tradeRequest', ({ mood }) => moods.push(mood));
  expect(ada.seen('rat')[0].components).toMatchObject({
    Awake: { level: 3 },
    Fight: { level: 7 },
    Storyline: { level: 3 },
  });

  setValues(game.world, game.entityOf(ada), game.world.components.Fight, { level: 9 });
  emit(game.world, 'tradeRequest', { mood: 2 }, { to: game.entityOf(bram) });
  ada.does('trade bram');
  bram.does('trade ada');
  expect([bram.modal.kind, moods]).toEqual(['trade-offer', [2]]);

  ada.does('attack rat');
  game.pass(60);
  expect(ada.sees('rat')).toBe(false);
  expect(ada.self.components.Fight).toEqual({ level: 9 });
});

test("random players try what a plugin's `simulate` lists", async () => {
  const bells = plugin('bells', {
    verbs: [defineVerb({ name: 'ring', reach: 'sight', menu: ({ isPlayer }) => isPlayer, run: () => done })],
    simulate: [
      {
        weight: 20,
        *play(player) {
          const other = player.near(player.seen('ring'));
          if (other) yield player.doTo('ring', other);
        },
      },
    ],
  });
  const { violations, succeeded } = await simulate({ game: { plugins: [bells] }, ticks: 60, players: 3 });
  expect(violations).toEqual([]);
  expect(succeeded.ring).toBeGreaterThan(3);
});

const filesIn = (folder, pattern) =>
  readdirSync(folder, { recursive: true }).filter((path) => pattern.test(path));

test("no file of the core names a standard plugin's component", () => {
  const names = filesIn('schemas', /.\/components\/.+\.yaml$/).map(
    (path) => /^name: (\w+)/m.exec(readFileSync(`schemas/${path}`, 'utf8'))[1],
  );
  const mention = new RegExp(
    `(?<!Traits)[.'](${names.join('|')})\\b(?! )|const \\{[^}]*\\b(${names.join('|')})\\b`,
  );
  // Clients draw the standard rules, and a repair knows what format 1 held.
  const exempt = /^(plugins|web|console|client|cli\/play|protocol\/generated|store\/repair)\/|format-1/;
  const mentions = filesIn('src', /\.ts$/)
    .filter((path) => !exempt.test(path))
    .flatMap((path) => {
      const found = mention.exec(readFileSync(`src/${path}`, 'utf8'));
      return found ? `${path}: ${found[0]}` : [];
    });
  expect(names).toEqual(expect.arrayContaining(['Door', 'Health', 'Unpaid']));
  expect(mentions).toEqual([]);
});
