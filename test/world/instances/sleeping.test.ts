import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  closeInstance,
  contentsOf,
  createInstance,
  findInstance,
  junk,
  locationOf,
  setTile,
  teleport,
} from '../../../src/core.ts';
import { saveThing } from '../../../src/game/characters/saved.ts';
import { audit } from '../../../src/store/audit.ts';
import { scenario } from '../../../src/testing/scenario.ts';
import { thingsIn } from '../../../src/world/instances/close.ts';
import { setValues } from '../../../src/world/values/values.ts';
import { disk, Host } from '../../store/host.ts';
import { townAndCrypt } from './zones.ts';

const house = (records = {}, more = {}) => townAndCrypt('PLAYER KEPT', records, more);
/** Longer than `emptyInstanceMs`. */
const A_WHILE = 15;

function does(player, ...commands) {
  for (const command of commands) expect(player.does(command), command).toMatchObject({ ok: true });
}

/** Ada has left seven coins in her tomb, which has fallen asleep. */
async function asleep(setup = house()) {
  const stored = await disk();
  const host = await stored.start(setup);
  const ada = await host.enter('Ada');
  host.give(ada, 'coins', 7);
  const entities = host.world.entities.count - 1;
  does(ada, 'down', 'east', 'drop coins', 'west', 'up');
  host.tick(A_WHILE);
  await host.persistence.save();
  return { ...stored, host, ada, entities };
}

test('an empty house leaves the world, is still audited, and is as it was when its owner comes back', async () => {
  const { host, ada, entities, totals } = await asleep();
  expect([host.world.entities.count, host.world.instances.byId.size]).toEqual([entities, 0]);
  const before = await totals();
  expect(before).toMatchObject({ 'TOWN:COINS': 7, 'CRYPT:URN': 1 });
  does(ada, 'down', 'east', 'get 3 coins');
  await host.persistence.save();
  expect([ada.seen('coins')[0].amount, await totals()]).toEqual([4, before]);
});

test('a crash after waking brings back the sleeping house, and not what was taken from it as well', async () => {
  const { ada, store, totals } = await asleep();
  does(ada, 'down', 'east', 'get coins');
  const again = await (await Host.open(store, house())).enter('Ada');
  does(again, 'down', 'east');
  expect([again.carrying('coins'), again.seen('coins')[0].amount]).toEqual([0, 7]);
  expect((await totals())['TOWN:COINS']).toBe(7);
});

test('a player who logged out at home wakes it by logging in', async () => {
  const { host, ada, start } = await asleep();
  does(ada, 'down', 'east');
  await host.leave(ada);
  host.tick(A_WHILE);
  expect(host.world.instances.byId.size).toBe(0);
  const again = await (await start(house())).enter('Ada');
  expect([again.place.name, again.sees('coins')]).toEqual(['Tomb', true]);
});

test('sleeping houses use up no room, and one stays asleep while there is none', () => {
  const game = scenario({ ...house(), limits: { instances: 1 } });
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  does(ada, 'down', 'get urn', 'up');
  game.tick(A_WHILE);
  does(bram, 'down');
  expect(ada.does('down').ok).toBe(false);
  expect(() => findInstance(game.world, 'crypt', 'Ada').entrance).toThrow('cannot wake');
  does(bram, 'up');
  game.tick(A_WHILE);
  does(ada, 'down');
  expect(ada.sees('urn')).toBe(false);
});

test('past the limit on sleeping houses no new one opens, and an old one still wakes', () => {
  const game = scenario({ ...house(), limits: { sleepingInstances: 1 } });
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  does(ada, 'down', 'up');
  game.tick(A_WHILE);
  expect([bram.does('down').ok, ada.does('down').ok]).toEqual([false, true]);
});

test('finding a house does not wake it, but visiting or closing it does', async () => {
  const { host, totals } = await asleep();
  const world = host.world.public;
  const found = findInstance(world, 'crypt', 'Ada');
  expect([found.key, found.kept, found.players, host.world.instances.byId.size]).toEqual(['Ada', true, 0, 0]);
  const bram = await host.enter('Bram');
  teleport(world, host.entityOf(bram), found.entrance);
  host.tick();
  does(bram, 'east');
  expect([bram.sees('coins'), found.players]).toEqual([true, 1]);
  does(bram, 'west', 'up');
  host.tick(A_WHILE);

  closeInstance(world, findInstance(world, 'crypt', 'Ada'));
  host.tick(2);
  await host.persistence.save();
  expect(findInstance(world, 'crypt', 'Ada')).toBeUndefined();
  expect([(await totals())['TOWN:COINS'], (await totals())['CRYPT:URN']]).toEqual([7, undefined]);
});

test('time asleep counts: a timer that ran out fires on waking, and a longer one has that much less', () => {
  const game = scenario(
    house({
      CHALICE: 'Name: a chalice\nAliases: CHALICE\nReset: AFTER→10s',
      URN: 'Name: an urn\nAliases: URN\nReset: AFTER→30s',
    }),
  );
  const ada = game.enter('Ada');
  const wait = (seconds) => game.tick((seconds * 1000) / game.world.rules.tickMs);
  does(ada, 'down');
  const { world } = game;
  for (const thing of contentsOf(world, findInstance(world, 'crypt', 'Ada').entrance.into))
    if (thing !== game.entityOf(ada)) junk(world, thing);
  does(ada, 'up');
  wait(20);
  does(ada, 'down');
  game.tick();
  expect([ada.sees('chalice'), ada.sees('urn')]).toEqual([true, false]);
  wait(10);
  expect(ada.sees('urn')).toBe(true);
});

test('a door and a changed tile come back, and a map edit reaches them', async () => {
  const withMap = (map) =>
    house(
      {
        HALL: 'Name: Hall\nExits: E→TOMB\nZoneLinks: W→TOWN:SQUARE\nMap: hall.map\nStart: 0,0',
        TOMB: 'Name: Tomb\nExits: W→HALL N→NOOK\nInventory: DOOR',
        NOOK: 'Name: Nook\nExits: S→TOMB',
        DOOR: 'Name: a door\nAliases: DOOR\nDoor: EXIT→N OPEN→FALSE',
      },
      { 'zones/hall.map': map },
    );
  const { start } = await disk();
  let host = await start(withMap('...\n...'));
  let ada = await host.enter('Ada');
  const home = () => createInstance(host.world.public, 'crypt', { key: 'Ada' });
  const goTo = (key) => {
    teleport(host.world.public, host.entityOf(ada), { into: home().locationsByKey.get(key).entity });
    host.tick();
  };
  setTile(host.world.public, home().entrance.into, 1, 0, 'wall');
  setTile(host.world.public, home().entrance.into, 2, 1, 'wall');
  host.tick(A_WHILE);
  expect(await host.reload(withMap('...'))).toEqual([expect.stringContaining('a changed tile')]);
  expect([host.world.otherSide.size, host.world.obstacles.size]).toEqual([0, 0]);

  host = await start(withMap('...'));
  ada = await host.enter('Ada');
  goTo('CRYPT:HALL');
  expect([ada.blocked(1, 0), ada.blocked(2, 0)]).toEqual([true, false]);
  goTo('CRYPT:NOOK');
  expect([ada.sees('door'), ada.does('south').ok]).toEqual([true, false]);
  expect(locationOf(host.world.public, host.entityOf(ada)).archetype.key).toBe('CRYPT:NOOK');
});

const charm = (fields) => ({
  'schemas/components/charm.yaml': `name: Charm\nsaved: true\nfields:\n${fields}`,
});

test('any values come through sleep as they were', () => {
  const fields = `  power: { type: f64 }
  words: { type: text }
  of: { type: ref }
  parts: { type: list, of: ref, max: 3 }`;
  const game = scenario(house({}, charm(fields)));
  const { core: world } = game;
  const home = () => createInstance(world.public, 'crypt', { key: 'a "key"\nof two lines' });
  const portrait = () =>
    thingsIn(world, home()).map((thing) => ({ ...saveThing(world, thing).components, InstanceState: null }));
  const ref = fc.constantFrom('TOWN:SACK', 'CRYPT:GEM', 'TOWN:CROWN');
  const values = fc.record({
    power: fc.double({ noNaN: true }).map((power) => power + 0),
    words: fc.string({ unit: 'grapheme' }),
    of: ref,
    parts: fc.array(ref, { maxLength: 3 }),
  });
  fc.assert(
    fc.property(fc.array(values, { maxLength: 5 }), (charms) => {
      const things = thingsIn(world, home());
      for (const [index, each] of charms.entries())
        setValues(world, things[index], world.components.Charm, each);
      const before = portrait();
      game.tick(A_WHILE);
      expect(world.instances.byId.size).toBe(0);
      expect(portrait()).toEqual(before);
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('an edit that would lose a value in a sleeping house is refused, and one that renames it is followed', async () => {
  const { host, start } = await asleep(house({}, charm('  power: { type: u8 }')));
  const entrance = (each) => findInstance(each.world.public, 'crypt', 'Ada').entrance.into;
  setValues(host.world, entrance(host), host.component('Charm'), { power: 9 });
  host.tick(A_WHILE);
  const lossy = house({}, charm('  might: { type: u8 }'));
  await expect(host.reload(lossy)).rejects.toThrow('Charm.power is no longer a field');
  await expect(start(lossy)).rejects.toThrow('Charm.power is no longer a field');
  const next = await start(house({}, charm('  might: { type: u8, was: power }')));
  expect(next.component('Charm').might[entrance(next)]).toBe(9);
});

test('what a player left keeps its record after the zones have lost it', async () => {
  const { host, ada, start } = await asleep(house({ LAMP: 'Name: a lamp\nAliases: LAMP' }));
  host.give(ada, 'lamp');
  does(ada, 'down', 'drop lamp', 'up');
  host.tick(A_WHILE);
  await start(house());
  await start(house({ NEW: 'Name: something new' }));
  const again = await (await start(house({ NEW: 'Name: something new' }))).enter('Ada');
  does(again, 'down', 'get lamp');
});

test('dropping the zone must be forced, and then what was left in a sleeping house lies at a start', async () => {
  const { start, totals } = await asleep();
  const town = house().files['zones/a-town.wrj'].replace('ZoneLinks: D→CRYPT:HALL\n', '');
  const files = { 'zones/a-town.wrj': town };
  await expect(start({ files })).rejects.toThrow('a kept instance of CRYPT ends');
  const ada = await (await start({ files, force: true })).enter('Ada');
  expect([ada.sees('coins'), (await totals())['CRYPT:URN']]).toEqual([true, undefined]);
});

test('an edit that does not touch a house does not write it again', async () => {
  const { host, connection } = await asleep();
  await connection.transaction('write', (each) => each.query('UPDATE store_instances SET id = -1'));
  await host.reload(house({ TOMB: 'Name: A better name\nExits: W→HALL', NEW: 'Name: something new' }));
  const rows = await connection.transaction('read', (each) => each.query('SELECT id FROM store_instances'));
  expect(rows).toEqual([{ id: -1 }]);
});

test.each([
  ['DELETE FROM store_instances', 'has 0 of its 1 sleeping instances'],
  ["UPDATE store_instances SET body = x'00'", 'fails its checksum'],
])('damage is found by audit and at a start: %s', async (sql, words) => {
  const { connection, start } = await asleep();
  await connection.transaction('write', (each) => each.query(sql));
  expect((await audit(connection)).violations[0]).toContain(words);
  await expect(start(house())).rejects.toThrow(words);
});
