import { done, objectType, tell, wait } from 'tickwright';
import { scenario } from 'tickwright/testing';
import { expect, test } from 'vitest';

const request = (name, rest) => ({
  [`schemas/messages/${name}.yaml`]: `name: ${name}\nkind: request\n${rest}`,
});
const record = (ref, fields = '') =>
  `Ref: ${ref}\nName: a ${ref.toLowerCase()}\nAliases: ${ref}\n${fields}\n`;

const ZONE = [
  'Zone: Yard\nRef: Z\n',
  'Ref: YARD\nName: Yard\nMap: yard.map\nStart: 0,0\nInventory: POND→7,0 MILL→3,1 PLOT→5,1 BOOK→1,1 BELL→2,1 STONE→0,2 ROD→0,0 FISH→0,0\n',
  record('POND', 'Veto: GET→Wet.\nShoal:'),
  record('MILL', 'Veto: GET→Heavy.\n\nTry "Grind mill".'),
  record('PLOT', 'Type: crop'),
  record('BOOK', 'Type: book\nWriting: Hello.\nVeto: GET→It is on a string.'),
  record('BELL', 'Writing: Ding.\nVeto: GET→Heavy.'),
  record('STONE', 'Teleporter: TO→YARD X→0 Y→0\nVeto: GET→It stays.'),
  record('ROD'),
  record('FISH', 'Food:'),
].join('%%\n');

function yard(more = {}) {
  const saying =
    (words) =>
    ({ world }, actor, values) => {
      tell(world, actor, `${words} ${Object.values(values ?? {})}`.trim());
      return done;
    };
  const cast = (context, actor, values) =>
    context.waited ? saying('Cast')(context, actor, values) : wait(400);
  const crop = objectType('crop', {
    apply: (context, _plot, actor) => saying('Sown')(context, actor),
    get: () => done,
  });
  const game = scenario({
    files: {
      'zones/z.wrj': ZONE,
      'zones/yard.map': '........\n'.repeat(3),
      'schemas/components/shoal.yaml': 'name: Shoal',
      ...request(
        'cast',
        'command: cast\nmenu: Shoal\nfields:\n  bait: { type: u8, default: 2, min: 0, max: 3 }',
      ),
      ...request('grind', 'command: grind\ntarget: true'),
      ...request('dance', 'command: dance'),
      ...request('smite', 'command: smite\ntarget: true\nrole: admin'),
      ...request('sync', 'target: true'),
      ...more,
    },
    game: {
      types: [crop],
      requests: { cast, grind: saying('Ground'), dance: () => done, smite: () => done, sync: () => done },
    },
  });
  return game.enter('Ada');
}

test('a menu starts with what the thing is for, and leaves out what its record vetoes', () => {
  const ada = yard();
  const menus = ['pond', 'mill', 'plot', 'book', 'bell', 'stone', 'rod'].map((ref) =>
    ada
      .seen(ref)[0]
      .verbs.filter((verb) => verb !== 'hold')
      .join(' '),
  );
  expect(menus).toEqual([
    'cast examine grind',
    'grind examine',
    'use get examine grind',
    'read examine grind',
    'read examine grind',
    'use examine grind',
    'get examine grind',
  ]);
  expect(ada.self.verbs).toEqual(expect.arrayContaining(['dance']));
});

test('a request with no target is made beside the thing that offers it', () => {
  const ada = yard();
  expect(ada.does(ada.request('cast', { bait: 3 }, ada.seen('pond')[0])).lines).toEqual(['Cast 3']);
  expect(ada.self.x).toBeGreaterThanOrEqual(6);
});

test('a client is told which requests have a target, and the bounds of their fields', () => {
  const { requests } = yard().layouts;
  expect(requests.find(({ name }) => name === 'grind').target).toBe(true);
  expect(requests.find(({ name }) => name === 'cast').fields).toMatchObject([
    { default: 2, least: 0, most: 3 },
  ]);
});

test('an item with no use of its own works the fixture that it is used on, and is not eaten', () => {
  const ada = yard();
  ada.does('get rod fish');
  const lines = ['rod on pond', 'rod on plot', 'fish on mill'].flatMap(
    (words) => ada.does(`use ${words}`).lines,
  );
  expect(lines).toEqual(['Cast 2', 'Sown', 'Ground']);
  expect(['rod on fish', 'fish on bell'].map((words) => ada.does(`use ${words}`).reason)).toEqual([
    'no-use',
    'no-use',
  ]);
  expect(ada.carrying('fish')).toBe(1);
});

test('a menu for a component that does not exist is an error', () => {
  expect(() => yard(request('dance', 'menu: [Shaol]'))).toThrow(/dance.yaml:3.*no component "Shaol".*Shoal/s);
});
