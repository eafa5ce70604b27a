import { contentsOf, query } from 'tickwright';
import { expect, test } from 'vitest';
import { audit } from '../../src/store/audit.ts';
import { slipServer } from '../api/slip-world.ts';

const slips = {
  'an amount': ({ Thing }, coins) => Thing.amount.fill(500, coins, coins + 1),
  'a record': ({ Thing }, coins) => Thing.archetype.copyWithin(coins, coins + 1, coins + 2),
  'an id': ({ Thing }, coins) => Thing.id.copyWithin(coins, coins + 1, coins + 2),
  'a parent': ({ Locate }, coins) => Locate.parent.fill(coins, coins, coins + 1),
};

test.each(Object.entries(slips))('a world whose game overwrote %s is never saved', async (_what, slip) => {
  let isDue = false;
  const overwrite = (world) => {
    const [coins] = contentsOf(world, query(world, [world.components.Thing])[0]);
    if (isDue) slip(world.components, coins);
    isDue = false;
  };
  const { server } = await slipServer({ systems: [overwrite] });
  await server.pass(1);
  const before = await audit(server.realm.connection);

  isDue = true;
  await server.pass(3);

  expect(server.haltedBy.message).toMatch(/the world was not saved.+never writes to their arrays/);
  await expect(server.persistence.save()).rejects.toThrow('the world was not saved');
  expect(await audit(server.realm.connection)).toMatchObject({ violations: [], totals: before.totals });
});
