import { expect, test } from 'vitest';
import { defineGame, sendParcel, tell } from '../../src/index.ts';
import { audit } from '../../src/store/audit.ts';
import { townAndCrypt } from '../world/instances/zones.ts';
import { rig } from './rig.ts';

test('a player who logs out in the first tick after a reload gets their last reply and lines', async () => {
  const logout = (world, { actor }) => tell(world, actor, 'Farewell.');
  const world = await rig({ game: defineGame({ hooks: { events: { logout } } }) });
  const ada = await world.register('Ada');
  const request = ada.logout();
  await world.realm.settle();
  await world.reload();
  await world.tick();
  expect([world.names, ada.repliesTo(request), ada.lines.at(-1)]).toEqual([[], ['ok'], 'Farewell.']);
});

const shop = () =>
  defineGame({
    hooks: { inputs: { grant: (world) => sendParcel(world, { to: 'Ada', make: { COINS: 5 } }) } },
  });
const withShop = (instance) => ({
  ...townAndCrypt(instance, {}, { 'schemas/messages/grant.yaml': 'name: grant\nkind: input\nfields: {}' }),
  zone: undefined,
  game: shop(),
  rules: { emptyInstanceMs: 400 },
});

test.each([
  ['a reload', 'PLAYER', () => ({})],
  ['a restart', 'PLAYER', () => ({ game: shop() })],
  ['a restart', 'PLAYER KEPT', () => ({ game: shop() })],
])('with %s before every tick, coins are bought and left in a %s instance once', async (_, kind, changes) => {
  const world = await rig(withShop(kind));
  const ada = await world.register('Ada');
  const pass = async (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      await world.reload(changes());
      await world.tick();
    }
  };
  const play = async (...commands) => {
    const requests = commands.map((command) => ada.command(command));
    await pass(commands.length + 1);
    expect(requests.map((request) => ada.repliesTo(request))).toEqual(commands.map(() => ['ok']));
  };
  const grant = () => world.core.submissions.submit('grant', {}, { key: 'order 1' });

  const [reloaded, ...answers] = [world.reload(changes()), grant(), grant()];
  await reloaded;
  await pass(2);
  await world.pass(2);
  expect((await Promise.all(answers)).map(({ isRepeat }) => isRepeat)).toEqual([false, true]);
  await play('down', 'drop 3 coins', 'up');
  await pass(4);
  await world.pass(3);
  if (kind === 'PLAYER KEPT') await play('down', 'get coins');

  await world.persistence.save();
  const { totals, violations } = await audit(world.realm.connection);
  expect([ada.inventory(), totals['TOWN:COINS'], violations]).toMatchObject([[{ amount: 5 }], 5, []]);
});
