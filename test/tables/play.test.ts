import {
  addRow,
  become,
  contentsOf,
  findRow,
  junk,
  NONE,
  refuseRow,
  removeComponent,
  removeRow,
  setValues,
  spawn,
  topRows,
  transfer,
  valuesOf,
} from 'tickwright';
import { scenario } from 'tickwright/testing';
import { expect, test } from 'vitest';
import { GUILD, version } from './schemas.ts';

function town(options = {}) {
  const game = scenario(version(options));
  const { world } = game;
  return { game, world, ada: game.enter('Ada'), ...world.components };
}

test('a row is found by its key in any case, until it is removed', () => {
  const { game, world, Guild } = town();
  const row = addRow(world, Guild, { name: 'Straße', fame: 3 });
  game.tick();
  expect(findRow(world, Guild, 'STRASSE')).toBe(row);
  expect(valuesOf(world, row, Guild)).toEqual({ name: 'Straße', motto: '', fame: 3 });

  expect(removeRow(world, row).kind).toBe('done');
  expect(findRow(world, Guild, 'Straße')).toBe(NONE);
  expect(removeRow(world, row)).toMatchObject({ reason: 'gone' });
  game.tick();
});

test('a key that is taken, empty or too long is refused, and so is a row too many', () => {
  const { game, world, Guild } = town({ limits: { tableRows: 2 } });
  addRow(world, Guild, { name: 'Owls' });
  const reasons = ['owls', '', 'x'.repeat(101), 'Larks'].map((key) => refuseRow(world, Guild, key)?.reason);
  expect(reasons).toEqual(['key-taken', 'bad-key', 'bad-key', undefined]);
  expect(() => addRow(world, Guild, { name: 'OWLS' })).toThrow('another row has that key');
  expect(() => addRow(world, Guild, { fame: 1 })).toThrow('the key, name, must be a string');
  addRow(world, Guild, { name: 'Larks' });
  expect(() => addRow(world, Guild, { name: 'Wrens' })).toThrow('limits.tableRows');
  game.tick();
});

test('a row keeps what it is given, and is not removed until it is empty', () => {
  const { game, world, ada, Guild } = town();
  const row = addRow(world, Guild, { name: 'Owls' });
  transfer(world, game.entityOf(game.give(ada, 'gem', 5)), { into: row }, 3);
  game.pass(3);
  expect(ada.carrying('gem')).toBe(2);
  expect(removeRow(world, row)).toMatchObject({ reason: 'not-empty' });

  transfer(world, contentsOf(world, row)[0], { into: game.entityOf(ada) });
  expect(removeRow(world, row).kind).toBe('done');
  game.tick();
  expect(ada.carrying('gem')).toBe(5);
});

test('an auction ends on its timer, and returns the goods', () => {
  const ends = (world, row) => {
    transfer(world, contentsOf(world, row)[0], { into: world.players.named('Ada').entity });
    removeRow(world, row);
  };
  const { game, world, ada, Listing } = town({ game: { hooks: { timers: { 'Listing.ends': ends } } } });
  spawn(world, 'gem', { into: addRow(world, Listing, { number: 0, ends: 5000 }) });
  game.pass(4);
  expect(ada.carrying('gem')).toBe(0);
  game.pass(2);
  expect([ada.carrying('gem'), findRow(world, Listing, 0)]).toEqual([1, NONE]);
});

test('setValues renames a row, and a key that is written to its column is put back', () => {
  const errors = [];
  const { game, world, Guild } = town({ onError: (_name, error) => errors.push(error.message) });
  const [owls, larks] = ['Owls', 'Larks'].map((name) => addRow(world, Guild, { name }));
  expect(() => setValues(world, owls, Guild, { name: 'larks', fame: 9 })).toThrow('another row has that key');
  setValues(world, owls, Guild, { name: 'Wrens' });
  Guild.name[larks] = Guild.name[owls];
  game.tick();

  expect(['Owls', 'Wrens', 'Larks'].map((key) => findRow(world, Guild, key))).toEqual([NONE, owls, larks]);
  expect([Guild.fame[owls], valuesOf(world, larks, Guild).name]).toEqual([0, 'Larks']);
  expect(errors).toEqual([expect.stringContaining('only setValues changes a key')]);
});

test("no call makes a row of a thing, or a thing of a row or of the world's entity", () => {
  const { game, world, ada, Guild, Listing } = town();
  const [row, body] = [addRow(world, Guild, { name: 'Owls' }), game.entityOf(ada)];
  expect(() => setValues(world, body, Guild, { name: 'Ada' })).toThrow('Use addRow');
  expect(() => setValues(world, row, Listing)).toThrow('Use addRow');
  expect(() => removeComponent(world, row, Guild)).toThrow('Use removeRow');
  expect(() => removeRow(world, world.entity)).toThrow('a row of a table');
  expect(spawn(world, 'gem', { into: world.entity })).toMatchObject({ reason: 'not-a-container' });
  for (const each of [row, world.entity]) {
    expect(() => junk(world, each)).toThrow('cannot be junked');
    expect(transfer(world, each, { into: body })).toMatchObject({ reason: 'fixed' });
    expect(become(world, each, 'gem')).toMatchObject({ reason: 'fixed' });
  }
  game.tick();
});

test('the top rows follow what systems write, with the older of two equals first', () => {
  const { world, Guild } = town();
  const [first, second, third] = ['A', 'B', 'C'].map((name) => addRow(world, Guild, { name, fame: 5 }));
  Guild.fame[third] = 6;
  expect(topRows(world, Guild, 'fame', 2)).toEqual([third, first]);
  expect(topRows(world, Guild, 'fame', 9, 'lowest')).toEqual([first, second, third]);
});

test.each([
  [{ guild: GUILD.replace('key: name', 'key: nane') }, /guild\.yaml:2.*"nane" is none of the fields/s],
  [{ guild: GUILD.replace('type: text', 'type: f32') }, /guild\.yaml:2.*has the type f32/s],
  [{ guild: `saved: false\n${GUILD}` }, 'are always saved'],
  [
    { records: ['Ref: FLAG\nName: a flag\nGuild: NAME→Owls'] },
    'Guild is a table, so a record cannot have it',
  ],
  [
    { game: { setup: (world) => addRow(world, world.components.Guild, { name: 'Owls' }) } },
    'Add rows in a system',
  ],
])('a table that is misused is reported: %#', (options, problem) => {
  expect(() => town(options)).toThrow(problem);
});
