import { awaitingReset, junk, nearestPlayer, query } from 'tickwright';
import { expect, test } from 'vitest';
import { slipServer } from './slip-world.ts';

const accepts = () => Promise.reject(new Error('Too late.'));

test.each([
  ['nearestPlayer', (world, hat) => nearestPlayer(world, hat, 5, accepts)],
  ['awaitingReset', (world, hat) => [junk(world, hat), awaitingReset(world, accepts)]],
])('an async test for %s is refused, and its failure is logged', async (name, ask) => {
  const seek = (world) => {
    const { Thing } = world.components;
    const hat = query(world, [Thing]).find((each) => Thing.archetype[each] === world.archetypes.named('HAT'));
    if (world.players.count > 0 && errors.length === 0) ask(world, hat);
  };
  const { server, errors } = await slipServer({ systems: [seek] });
  await server.guest('Ada');
  await server.tick(2);
  expect(errors).toEqual([expect.stringContaining('cannot be async'), `${name}: accepts: Too late.`]);
});
