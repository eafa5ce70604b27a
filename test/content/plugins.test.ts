import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { diskFiles } from '../../src/content/files/disk-files.ts';
import { memoryFiles } from '../../src/content/files/memory-files.ts';
import { loadContent } from '../../src/content/load.ts';
import { typesFor } from '../../src/ecs/schemas/types-for.ts';
import { standardPlugins } from '../../src/plugins/index.ts';
import { formatProblem } from '../../src/problems/format-problem.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { choosePlugins } from '../../src/server/choose-plugins.ts';
import { zone } from './loading.ts';

const without = (...names) => standardPlugins.filter(({ name }) => !names.includes(name));
const plus = (...plugins) => [...standardPlugins, ...plugins];

function loadWith(plugins, records: string[] = [], others = {}, files?) {
  const { content, problems } = loadContent({
    ...choosePlugins({ plugins }),
    zones: files ? 'zones' : '.',
    schemas: files ? undefined : '.',
    files: files ?? memoryFiles({ 'z.wrj': zone(...records), ...others }),
    limits: defaultLimits,
  });
  const record = (ref) => content!.archetypes.get(ref.includes(':') ? ref : `Z:${ref}`)!;
  return { content: content!, record, problems: problems.all.map(formatProblem) };
}

const bounties = {
  name: 'bounties',
  components: [{ name: 'Wanted', fields: { reward: { type: 'u16', default: 5 } } }],
  messages: [{ name: 'claim', kind: 'request', command: 'claim', quiet: true, role: 'sheriff' }],
  zoneFields: {
    WantedBy: {
      namesRecords: true,
      read: (field, record, context) =>
        context.keywords(field).flatMap((ref) => context.resolve(record, ref, 'WantedBy') ?? []),
    },
  },
  zoneComponents: { Wanted: { aliases: { reward: ['GOLD'] }, traits: () => ({ isNpc: true }) } },
  records: 'Ref: POSTER\nName: a poster',
  playerFields: 'Wanted: 0',
};

describe('a plugin of one file', () => {
  test('adds components, requests, fields, records and fields of the player', () => {
    const { content, record, problems } = loadWith(plus(bounties), [
      'Ref: BANDIT; Wanted: GOLD→50; WantedBy: HOME',
      'Ref: HERO; Player:',
    ]);
    expect(problems).toEqual([]);
    expect(record('BANDIT')).toMatchObject({
      isNpc: true,
      wantedBy: ['Z:HOME'],
      components: { Wanted: { reward: 50 } },
    });
    expect(record('HERO').components).toMatchObject({ Wanted: { reward: 0 }, Health: { maximum: 30 } });
    expect(record('TICKWRIGHT:POSTER').name).toBe('a poster');
    expect(content.schemas.requests).toMatchObject([{ name: 'claim', quiet: true, role: 'sheriff' }]);
    expect(content.fieldsNamingRecords).toEqual(['loot', 'dialogue', 'wantedBy']);
  });

  test("gets its types from the game's generated file", () => {
    const types = typesFor(loadWith(plus(bounties)).content.schemas, loadWith(plus()).content.schemas);
    expect(types).toMatch(/interface ShippedComponents \{\s+readonly Wanted: Component</);
  });

  test.each([
    [{ components: [{ name: 'Door' }] }, 'the plugin "doors"'],
    [{ components: [{ name: 'Reset' }] }, 'the core'],
    [{ components: [{ name: 'Loot' }] }, 'the plugin "health"'],
    [{ messages: [{ name: 'blow', kind: 'event' }] }, 'the plugin "combat"'],
    [{ zoneFields: { OnCombat: {} } }, 'the plugin "combat"'],
    [{ zoneFields: { Shop: {} } }, 'the plugin "shops"'],
    [{ zoneFields: { Contents: {} } }, 'the core'],
    [{ recordKinds: { Page: { fields: [] } } }, 'the plugin "dialogue"'],
    [{ records: 'Ref: CORPSE' }, 'the plugin "health"'],
    [{ playerFields: 'Armour: 1' }, 'the plugin "combat"'],
  ])('cannot take a name that another has: %j', (parts, other) => {
    const { problems } = loadWith(plus({ name: 'rival', ...parts }));
    expect(problems).toEqual([expect.stringContaining('the plugin "rival"')]);
    expect(problems[0]).toContain(other);
  });

  const fail = () => {
    throw new Error('Oops');
  };
  test.each([
    { zoneFields: { WantedBy: { read: fail } } },
    { zoneFields: { WantedBy: { read: () => new Map() } } },
    { zoneFields: { WantedBy: { read: async () => fail() } } },
    { zoneFields: { WantedBy: { traits: fail } } },
    { zoneFields: { 'Wanted by': {} } },
    { zoneComponents: { Wanted: { rewritePairs: () => [null] } } },
    { zoneComponents: { Wanted: { complete: (values) => Object.assign(values, { reward: 'much' }) } } },
    { zoneComponents: { Wantde: {} } },
    { linkZones: fail },
    { linkZones: ({ problems }) => problems.error('no place') },
    { linkZones: (context) => context.setField('Z:A', 'Loot', []) },
    { schemas: 'no/such/folder' },
    { records: 7 },
  ])('has its slip reported under its name: %#', (parts) => {
    const { content, problems } = loadWith(plus({ ...bounties, ...parts }), [
      'Ref: A; Wanted: 1; WantedBy: HOME',
    ]);
    expect(content).toBeUndefined();
    expect(problems).toContainEqual(expect.stringMatching(/error: .*the plugin "bounties"/));
  });
});

describe("a game's own name", () => {
  test.each([
    'name: Storyline\nfields:\n  act: { type: u8 }',
    'name: Plot\nwas: Storyline\nfields:\n  act: { type: u8 }',
  ])('wins over a component that is not tunable, which stays under another name', (schema) => {
    const { content, record, problems } = loadWith(plus(), ['Ref: A; Storyline: ACT→2'], {
      'components/a.yaml': schema,
      'components/b.yaml': 'name: StorylineShipped',
    });
    expect(problems).toEqual([]);
    expect(Object.values(record('A').components)).toEqual([{ act: 2 }]);
    const shipped = content.schemas.components.find(
      ({ name }) => name === content.schemas.shadowed.Storyline,
    );
    expect(shipped?.fields).toMatchObject([{ name: 'stage' }]);
  });

  test("wins over a plugin's component and its traits, a zone field and an event", () => {
    const { content, record, problems } = loadWith(plus(bounties), ['Ref: A; Wanted:; WantedBy:; Walls: 3'], {
      'components/a.yaml': 'name: Wanted\nfields:\n  level: { type: u8 }',
      'components/b.yaml': 'name: WantedBy',
      'components/c.yaml': 'name: Walls\nfields:\n  height: { type: u8 }',
      'messages/a.yaml': 'name: tradeRequest\nkind: event\nfields:\n  ship: { type: u8 }',
    });
    expect(problems).toEqual([]);
    expect(record('A')).toMatchObject({
      isNpc: false,
      components: { Wanted: { level: 0 }, WantedBy: {}, Walls: { height: 3 } },
    });
    expect(content.schemas.shadowedEvents).toEqual({ tradeRequest: 'tradeRequestShipped' });
  });

  test('changes nothing if its file is a copy of a tunable or managed one', () => {
    const copies = [
      'components/thing',
      'components/reset',
      'health/components/health',
      'components/far-side',
      'combat/messages/blow',
    ].map((path) => [
      `${path.split('/').slice(-2).join('/')}.yaml`,
      readFileSync(`schemas/${path}.yaml`, 'utf8').replace('tunable: true\n', ''),
    ]);
    expect(loadWith(plus(), [], Object.fromEntries(copies)).content.schemas).toEqual(
      loadWith(plus()).content.schemas,
    );
    expect(loadWith([], [], Object.fromEntries(copies)).problems).toEqual([]);
  });
});

describe('a plugin that is left out', () => {
  test.each([...standardPlugins.map(({ name }) => [[name]]), [standardPlugins.map(({ name }) => name)]])(
    'costs the demo one warning at most: %j',
    (names) => {
      const { content, problems } = loadWith(without(...names), [], {}, diskFiles);
      expect(content).toBeDefined();
      const warnedOf = problems.map(
        (problem) => /leaves out the plugin "(\w+)"/.exec(problem)?.[1] ?? problem,
      );
      expect(names).toEqual(expect.arrayContaining(warnedOf));
      expect(new Set(warnedOf).size).toBe(warnedOf.length);
    },
  );

  test('makes no NPC, and its pages are not things', () => {
    const { record, problems } = loadWith(without('dialogue'), [
      'Ref: A; Dialogue: HI',
      'Page: HI; Choice: Bye; Choice: Go',
    ]);
    expect(problems).toEqual([expect.stringContaining('leaves out the plugin "dialogue"')]);
    expect(record('A').isNpc).toBe(false);
    expect(record('HI')).toBeUndefined();
  });

  test("leaves its notation to a game's copy of its component", () => {
    const copy = { 'components/damage.yaml': readFileSync('schemas/combat/components/damage.yaml', 'utf8') };
    const { record } = loadWith(without('combat'), ['Ref: A; Damage: 2+3'], copy);
    expect(record('A').components).toEqual({ Damage: { fixed: 2, random: 3 } });
  });

  test('gives its names to a plugin that replaces it', () => {
    const fists = { name: 'fists', components: [{ name: 'Damage', fields: { dice: { type: 'text' } } }] };
    const { record, problems } = loadWith([...without('combat'), fists], ['Ref: A; Damage: 2d6']);
    expect(problems).toEqual([]);
    expect(record('A').components).toEqual({ Damage: { dice: '2d6' } });
  });

  test("has its components discarded by a game's file, and a change of its defaults ignored", () => {
    const { content } = loadWith(without('shops'), [], {
      'components/price.yaml': 'name: Price\ndiscarded: true',
      'components/shop.yaml': 'name: Shop\nfields:\n  pays: { default: 10 }',
    });
    expect(content.schemas.discardedComponents).toEqual(['Price']);
  });
});
