import { expect, test } from 'vitest';
import { eventually, hop, register, unitsOf, useCluster } from './support/cluster.ts';

const startCluster = useCluster();

test('a hop to a world that has just died, or hangs, brings the player back with their things', async () => {
  const { north, south, west } = await startCluster();
  const ada = await register(north, 'Ada');
  await ada.command('get 7 coins');
  async function hopInVain(world) {
    expect((await ada.hop(world.name)).ok).toBe(true);
    await eventually(() => {
      expect(ada.lines).toContain(`Your hop to ${world.name} did not go through. You are in north.`);
      expect(ada.status).toBe('playing');
    });
    expect([ada.session.world, unitsOf(ada.inventory(), 'COINS')]).toEqual(['north', 7]);
  }

  await south.stop('SIGKILL');
  await hopInVain(south);
  west.signal('SIGSTOP');
  await hopInVain(west);
  west.signal('SIGCONT');
  await hop(ada, west);
  expect(unitsOf(ada.inventory(), 'COINS')).toBe(7);
});
