import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { connect } from 'tickwright/client';
import { expect, test } from 'vitest';
import { Random } from '../../src/ecs/random.ts';
import { PASSWORD } from '../server/rig.ts';
import { gameFolder, zoneOf } from '../server/sockets.ts';
import { serving, tickwright } from './support/game-folder.ts';

const KILLS = 50;
const NAMES = ['Ada', 'Bram', 'Cleo', 'Dov'];

/** Nothing here is ever made or used up. */
const TOTALS = { COINS: 300, GEM: 4, BAG: 2, CHEST: 2 };
const GOODS = `
      Ref: YARD
     Name: Yard
    Exits:
      Map: test.map
    Start: 1,1
Inventory: COINS→0,0 COINS→1,1 COINS→2,2 GEM→0,1 GEM→1,0 GEM→2,1 GEM→1,2 BAG→0,2 BAG→2,0 CHEST→0,0 CHEST→2,2
%%
      Ref: COINS
     Name: some coins
   Amount: 100
%%
      Ref: GEM
     Name: a gem
%%
      Ref: BAG
     Name: a bag
 Capacity: 4
%%
      Ref: CHEST
     Name: a chest
 Capacity: 20
     Veto: GET→It is too heavy.
`;

const packOf = (items) =>
  items.map(({ id, amount, contents }) => ({ id, amount, contents: packOf(contents) }));

async function auditedTotals(cwd: string) {
  const words = [resolve('dist/cli/main.js'), 'audit', '--json'];
  const { violations, totals } = JSON.parse(
    (await promisify(execFile)(process.execPath, words, { cwd })).stdout,
  );
  expect(violations).toEqual([]);
  const byRef = Object.entries(totals).map(([key, units]) => [key.split(':')[1], units]);
  return Object.fromEntries(byRef);
}

async function passSomething(me, random: Random, moves) {
  const floor = me.things().filter(({ traits }) => !traits.player);
  const box = random.pick([...floor, ...me.inventory()].filter(({ traits }) => traits.container));
  const verb = random.pick(['get', 'drop', 'put', 'take']);
  if (verb === 'take') await me.open(box);
  const thing = random.pick({ get: floor, take: me.modal?.contents ?? [] }[verb] ?? me.inventory());
  if (!thing) return;
  const amount = 1 + random.below(thing.amount);
  const { ok } = await (verb === 'get' || verb === 'drop'
    ? me[verb](thing, amount)
    : me[verb](thing, box, amount));
  if (ok) moves[verb]++;
}

test('a server that is killed again and again keeps every unit once, and every logout that it acknowledged', async () => {
  const { folder } = gameFolder({ 'zones/test.wrj': zoneOf(GOODS) });
  const moments = new Random(2024);
  const moves = { get: 0, drop: 0, put: 0, take: 0 };
  /** What those whose logout was acknowledged were carrying. */
  const promised = new Map();
  let promisesKept = 0;

  for (let kills = 0; kills <= KILLS; kills++) {
    const server = await serving(`exec ${tickwright} serve --tick 20ms`, folder);
    const auditing = auditedTotals(folder);
    const options = { password: PASSWORD, register: kills === 0, reconnectMs: 0 };
    const clients = await Promise.all(NAMES.map((name) => connect(server.url, { name, ...options })));
    for (const [index, pack] of promised) expect(packOf(clients[index].inventory())).toEqual(pack);
    promisesKept += promised.size;
    promised.clear();

    const leaving = new Set();
    const playing = clients.map(async (me, index) => {
      const random = new Random(kills * NAMES.length + index);
      while (me.status === 'playing' && !leaving.has(index)) await passSomething(me, random, moves);
      if ((await me.logout()).ok) promised.set(index, packOf(me.inventory()));
    });
    expect(await auditing).toMatchObject(TOTALS);

    // A logout starts a save. The kill comes during that, straight after its acknowledgement, or later on.
    await sleep(moments.below(500));
    const leaver = moments.below(NAMES.length);
    leaving.add(leaver);
    await moments.pick([
      () => sleep(moments.below(60)),
      () => playing[leaver],
      () => sleep(moments.below(1200)),
    ])();
    await server.stop('SIGKILL');
    await Promise.all(playing);
  }

  // A third of the kills wait for the logout. How many others come after it depends on the machine.
  expect(promisesKept).toBeGreaterThan(KILLS / 4);
  for (const [verb, count] of Object.entries(moves)) expect(count, verb).toBeGreaterThan(KILLS);
}, 1_200_000);
