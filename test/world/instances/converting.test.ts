import { expect, test } from 'vitest';
import { addRow, archetypeOf, createInstance, done, findRow, sendParcel, spawn } from '../../../src/core.ts';
import { thingsIn } from '../../../src/world/instances/close.ts';
import { disk } from '../../store/host.ts';
import { townAndCrypt } from './zones.ts';

const HOUSES = 12;
/** Longer than `emptyInstanceMs`. */
const A_WHILE = 15;
const house = (records = {}) => townAndCrypt('PLAYER KEPT', records);
const withLamp = house({ TOMB: 'Name: Tomb\nExits: W→HALL\nInventory: LAMP', LAMP: 'Name: a lamp' });

/** Each has three coins lying in it. */
async function street(setup = house()) {
  const stored = await disk();
  const host = await stored.start(setup);
  const wake = (number) => createInstance(host.world.public, 'crypt', { key: `house ${number}`, kept: true });
  for (let number = 0; number < HOUSES; number++)
    spawn(host.world.public, 'TOWN:COINS', wake(number).entrance, 3);
  host.tick(A_WHILE);
  await host.persistence.save();
  return { ...stored, host, wake };
}

/** Reloads as a server does, calling `meanwhile` and ticking for as long as the ticks are not held. */
async function reloadWhileTicking(host, setup, meanwhile = (_turn) => {}) {
  let [turns, isHeld] = [0, false];
  const hold = () => {
    isHeld = true;
  };
  const reloaded = host.swap(setup, { holdTicks: hold }).finally(hold);
  reloaded.catch(() => {});
  for (; !isHeld; await new Promise(setImmediate)) {
    meanwhile(turns++);
    host.tick();
  }
  return reloaded;
}

/** Its migration notes in which tick of the running world it meets each urn. */
function migrating(host, ticks, run = () => {}) {
  const note = (thing) => thing.key === 'CRYPT:URN' && run(ticks.push(host.world.tick));
  return { ...withLamp, game: { migrations: { 1: (thing) => void note(thing) } } };
}

test('the world ticks while sleeping houses follow an edit', async () => {
  const { host, totals } = await street();
  const ticks = [];
  const changes = await reloadWhileTicking(host, migrating(host, ticks));

  expect(ticks).toHaveLength(HOUSES);
  expect(new Set(ticks).size).toBeGreaterThan(2);
  expect(changes).toContain(`${HOUSES} things: CRYPT:LAMP is placed.`);
  expect(await totals()).toMatchObject({ 'CRYPT:LAMP': HOUSES, 'TOWN:COINS': 3 * HOUSES });
});

test('a house that wakes meanwhile follows the edit once, and no id is given twice', async () => {
  const { host, wake, totals } = await street();
  const ticks = [];
  let hasVisited = false;
  await reloadWhileTicking(host, migrating(host, ticks), () => {
    if (hasVisited || ticks.length === 0) return;
    hasVisited = true;
    for (const number of [0, 1]) spawn(host.world.public, 'TOWN:COINS', wake(number).entrance, 1);
    host.tick(A_WHILE);
    wake(1);
  });

  spawn(host.world.public, 'TOWN:SACK', wake(2).entrance);
  const things = Array.from({ length: HOUSES }, (_, number) => thingsIn(host.world, wake(number))).flat();
  expect(new Set(things.map((thing) => host.world.components.Thing.id[thing])).size).toBe(things.length);
  await host.persistence.save();
  expect(await totals()).toMatchObject({ 'CRYPT:LAMP': HOUSES, 'TOWN:COINS': 3 * HOUSES + 2 });
});

/** The house with a lamp, in a game that does something as each lamp is placed. */
function onEachLamp(run, files = {}) {
  const stock = ({ world }, _location, thing) => {
    if (archetypeOf(world, thing).key === 'CRYPT:LAMP') run(world, thing);
    return done;
  };
  return {
    ...withLamp,
    files: { ...withLamp.files, ...files },
    game: { hooks: { types: { base: { stock } } } },
  };
}

test('a parcel that a game sends as a sleeping house follows an edit is not lost', async () => {
  const { host, totals } = await street();
  await host.leave(await host.enter('Ada'));
  await host.reload(onEachLamp((world, lamp) => sendParcel(world, { to: 'Ada', things: [lamp] })));
  await host.persistence.save();
  expect(await totals()).toMatchObject({ 'CRYPT:LAMP': HOUSES });
});

test('a row that a game keeps as sleeping houses follow an edit counts them all', async () => {
  const { host } = await street();
  const schema = 'name: Tally\nkey: what\nfields:\n  what: { type: text }\n  count: { type: u32 }';
  const countLamp = (world) => {
    const { Tally } = world.components;
    Tally.count[findRow(world, Tally, 'lamps') || addRow(world, Tally, { what: 'lamps' })]++;
  };
  await host.reload(onEachLamp(countLamp, { 'schemas/components/tally.yaml': schema }));
  const { Tally } = host.world.components;
  expect(Tally.count[findRow(host.world.public, Tally, 'lamps')]).toBe(HOUSES);
});

test('a migration that throws on the last house changes none, and uses up no id', async () => {
  const { host, totals } = await street();
  const stateOf = ({ instances, entities }) => [[...instances.sleeping.values()], entities.nextId];
  const before = [stateOf(host.world), await totals()];
  const edit = migrating(host, [], (count) => {
    if (count === HOUSES) throw new Error('Not this one.');
  });
  await expect(reloadWhileTicking(host, edit)).rejects.toThrow('Not this one.');
  await host.persistence.save();
  expect([stateOf(host.world), await totals()]).toEqual(before);
});

test('what was carried off is not placed again when its placement is removed and put back', async () => {
  const { host, totals } = await street();
  const ada = await host.enter('Ada');
  for (const command of ['down', 'get urn', 'up']) ada.does(command);
  host.tick(A_WHILE);
  await host.reload(
    house({ HALL: 'Name: Hall\nExits: E→TOMB\nZoneLinks: U→TOWN:SQUARE\nInventory: CHALICE' }),
  );
  expect((await totals())['CRYPT:URN']).toBe(1);
  await host.reload(house());
  expect((await totals())['CRYPT:URN']).toBe(HOUSES + 1);
});

test('dropping the zone is refused, and once it is forced what was left in a house lies at a start', async () => {
  const { host, totals } = await street();
  const ada = await host.enter('Ada');
  host.give(ada, 'sack');
  for (const command of ['down', 'drop sack', 'up']) ada.does(command);
  host.tick(A_WHILE);
  const files = {
    'zones/a-town.wrj': house().files['zones/a-town.wrj'].replace('ZoneLinks: D→CRYPT:HALL\n', ''),
  };
  await expect(host.reload({ files })).rejects.toThrow(`${HOUSES + 1} things: a kept instance of CRYPT ends`);
  await host.reload({ files, force: true });
  expect([ada.sees('sack'), host.world.instances.sleeping.size]).toEqual([true, 0]);
  expect(await totals()).toMatchObject({ 'TOWN:SACK': 1, 'TOWN:COINS': 3 * HOUSES });
});
