import { defineVerb, done, emit, setValues, valuesOf } from 'tickwright';
import { simulate } from 'tickwright/testing';
import { expect, test } from 'vitest';
import { amountsOf, coins, errorLog, stage, thing } from '../support/stage.ts';
import { files } from './schemas.ts';

const RECORDS = [coins('Drops:'), thing('CHEST', 'Drops: [COINS 70, SWORD RARE]'), thing('SWORD')];

function yard({ game: parts = {}, ...options } = {}) {
  const { game, ada } = stage('CHEST SWORD', RECORDS, {
    files,
    game: { requests: { order: () => done }, ...parts },
    ...options,
  });
  const { world } = game;
  return { game, ada, world, Drops: world.components.Drops, chest: game.entityOf(ada.seen('chest')[0]) };
}

test('a client is shown a list as an array, and is told when it is replaced', () => {
  const { game, ada, world, Drops, chest } = yard();
  const shown = () => ada.seen('chest')[0].components.Drops;
  expect(shown()).toEqual({
    table: [
      { item: 'TEST:COINS', weight: 70, rare: false },
      { item: 'TEST:SWORD', weight: 1, rare: true },
    ],
    tags: [],
    rolls: [1],
    resists: { fire: 0, cold: Math.fround(0.1) },
  });

  setValues(world, chest, Drops, { table: [{ item: 'sword' }], tags: ['Åsa', ''], resists: { fire: -5 } });
  game.tick();
  expect(shown()).toMatchObject({
    table: [{ item: 'TEST:SWORD', weight: 1 }],
    tags: ['Åsa', ''],
    resists: { fire: -5 },
  });
  expect(valuesOf(world, chest, Drops)).toEqual(shown());
});

test('a list cannot be changed in place, by who gave it or who read it', () => {
  const { world, Drops, chest } = yard();
  const tags = ['old'];
  setValues(world, chest, Drops, { tags });
  tags.push('new');
  expect(() => valuesOf(world, chest, Drops).tags.push('new')).toThrow(TypeError);
  expect(() => Object.assign(valuesOf(world, chest, Drops).table[0], { weight: 2 })).toThrow(TypeError);
  expect(valuesOf(world, chest, Drops).tags).toEqual(['old']);
});

test('stacks merge when their lists are equal, however those were written', () => {
  const { game, ada, world, Drops } = yard();
  const tables = [[{ item: 'sword' }], [{ rare: false, weight: 1, item: 'TEST:SWORD' }], [{ item: 'chest' }]];
  for (const table of tables) {
    const pile = game.pile('coins', { amount: 10 });
    setValues(world, game.entityOf(pile), Drops, { table });
    game.tick();
    ada.does(ada.get(pile));
  }
  expect(amountsOf(ada.carried('coins'))).toEqual([20, 10]);
});

test.each([
  [{ rolls: [1, 2, 3, 4] }, 'rolls must be a list of at most 3'],
  [{ rolls: 1 }, 'rolls must be a list'],
  [{ rolls: [1, 0.5] }, 'rolls[1] must be a whole number from 0 to 65535'],
  [{ table: [{ wieght: 2 }] }, 'table[0] must have these and no more: item, weight, rare'],
  [{ table: [{ item: 'swrod' }] }, 'No one zone record is called "swrod"'],
  [{ tags: Array(40).fill('x'.repeat(1000)) }, 'tags would take 40082 bytes, and the limit is 32768'],
  [{ tags: [...Array(32).fill('x'.repeat(1000)), 'x'.repeat(690)] }, 'what the thing shows would take'],
])('setValues refuses bad list %#, and changes nothing', (values, message) => {
  const { world, Drops, chest } = yard();
  const before = valuesOf(world, chest, Drops);
  expect(() => setValues(world, chest, Drops, { resists: { fire: 1 }, ...values })).toThrow(message);
  expect(valuesOf(world, chest, Drops)).toEqual(before);
});

test('a number that is no list of its field is taken back out of the column', () => {
  const log = errorLog();
  const { game, ada, Drops, chest } = yard({ onError: log.onError });
  Drops.rolls[chest] = Drops.table[chest];
  game.tick();
  expect(log.names).toEqual(['Drops.rolls']);
  expect(ada.seen('chest')[0].components.Drops.rolls).toEqual([1]);
});

test('lists that are too large together, by a write to a column, are held back and logged', () => {
  const log = errorLog();
  const notes = 'name: Notes\nseenBy: everyone\nfields:\n  lines: { type: list, of: text, max: 50 }';
  const { game, ada, world, Drops, chest } = yard({
    onError: log.onError,
    files: { ...files, 'schemas/components/notes.yaml': notes },
  });
  const { Notes } = world.components;
  setValues(world, chest, Notes);
  setValues(world, chest, Drops, { tags: Array(30).fill('x'.repeat(1000)) });
  Notes.lines[chest] = Drops.tags[chest];
  game.tick();
  expect(log.names).toContain('Notes');
  expect(Object.keys(ada.seen('chest')[0].components)).toEqual(['Drops']);
});

test('lists that nothing holds are swept once they are large, though they are few', () => {
  const { game, world, Drops, chest } = yard();
  const set = (count) => setValues(world, chest, Drops, { tags: Array(30).fill(`${count}`.padEnd(1000)) });
  set(0);
  const first = Drops.tags[chest];
  for (let count = 1; count <= 40; count++) set(count);
  game.tick();
  expect(game.core.texts.read(first)).toBe('');
  expect(valuesOf(world, chest, Drops).tags[0].trim()).toBe('40');
});

test('a request takes a list from a client, or as it is typed', () => {
  const orders = [];
  const order = (_context, _actor, { wanted }) => orders.push(wanted) && done;
  const { ada } = yard({ game: { requests: { order } } });
  const wanted = [
    { item: 'TEST:COINS', amount: 3 },
    { item: 'TEST:SWORD', amount: 1 },
  ];
  ada.does(ada.request('order', { wanted }));
  ada.does('order coins 3, sword');
  ada.does('order');
  expect(orders).toEqual([wanted, wanted, []]);

  expect(ada.does('order coins 10').lines).toEqual([
    'To order, wanted[0].amount must be a whole number from 0 to 9.',
  ]);
  expect(ada.does('order pears').lines).toEqual(['To order, wanted must name a zone record.']);
  expect(ada.does('order coins, coins, coins, coins').reason).toBe('bad-request');
  expect(ada.does(ada.request('order', { wanted: [{ itme: 'TEST:COINS' }] })).reason).toBe('bad-request');
  expect(orders).toHaveLength(3);
});

test("what a client leaves out of a record takes the schema's default, in a list or not", () => {
  const schema = `name: brew
kind: request
fields:
  herbs: { type: list, max: 2, of: { kind: { type: u8 }, leaves: { type: u8, default: 4 } } }
  pot: { type: record, of: { heat: { type: u8 }, water: { type: u8, default: 7 } } }`;
  const brews = [];
  function brew(_world, _player, values) {
    brews.push(values);
    return done;
  }
  const { ada } = stage('', [], {
    files: { 'schemas/messages/brew.yaml': schema },
    game: { requests: { brew } },
  });
  ada.does(ada.request('brew', { herbs: [{ kind: 2 }], pot: { heat: 3 } }));
  expect(brews).toEqual([{ herbs: [{ kind: 2, leaves: 4 }], pot: { heat: 3, water: 7 } }]);
});

test("a verb's list of things holds only what the player can see, and an event keeps the list that it was given", () => {
  const count = defineVerb({
    name: 'count',
    fields: { things: { type: 'list', of: 'entity', max: 5 } },
    run({ world }, actor, { things }) {
      const dice = [things.length];
      emit(world, 'rolled', { dice }, { to: actor });
      dice.push(999);
      return done;
    },
  });
  const { ada, world, chest } = yard({ game: { verbs: [count] } });
  const heard = [];
  ada.on('rolled', ({ dice }) => heard.push(dice));
  ada.does(ada.request('count', { things: ada.seen('chest') }));
  ada.does('count chest sword');
  expect(ada.does(ada.request('count', { things: [987_654] })).reason).toBe('not-found');
  expect(heard).toEqual([[1], [2]]);
  expect(() => emit(world, 'rolled', { words: Array(40).fill('x'.repeat(1000)) }, { near: chest })).toThrow(
    'the limit is 32768',
  );
});

test('random players send lists, and the world stays sound through crashes', async () => {
  const sizes = new Set();
  const order = ({ world }, actor, { wanted }) => {
    sizes.add(wanted.length);
    setValues(world, actor, world.components.Drops, {
      table: wanted.map(({ item, amount }) => ({ item, weight: amount })),
    });
    return done;
  };
  const zone = [thing('YARD', 'Exits:', 'Start:', 'Inventory: CHEST SWORD COINS'), ...RECORDS].join('\n%%\n');
  const { violations } = await simulate({
    zone,
    files,
    game: { requests: { order } },
    seed: 1,
    ticks: 400,
    players: 4,
  });
  expect(violations).toEqual([]);
  expect(sizes.size).toBeGreaterThan(1);
});
