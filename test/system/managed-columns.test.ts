import { expect, test } from 'vitest';
import { scenario } from '../../src/testing/scenario.ts';
import { content, expectSound, slipServer } from '../api/slip-world.ts';

/** Writing a thing's own number to a link closes a loop. */
const VALUES = { 0: () => 0, 1: () => 1, '-1': () => -1, itself: (thing) => thing };

const { schemas } = scenario({ ...content, files: {} }).core.content;
const writes = schemas.components
  .filter(({ managed }) => managed)
  .flatMap(({ name, fields }) => ['has', ...fields.map((field) => field.name)].map((field) => [name, field]))
  .flatMap((column) => Object.keys(VALUES).map((value) => [value, ...column]));

test.each(writes)('%s in %s.%s of every thing spoils no scene and no store', async (value, name, field) => {
  const { server } = await slipServer({});
  const [ada, bram] = [await server.register('Ada'), await server.guest('Bram')];
  for (const words of ['get hat', 'wear hat']) await ada.does(words);
  await server.pass(1);

  const { world } = server.core.game;
  for (const words of ['look', 'get coins', 'unlock door', 'drop hat', 'down', 'quit']) {
    for (let thing = 0; thing <= world.entities.highest; thing++)
      world.public.components[name][field][thing] = VALUES[value](thing);
    ada.command(words);
    await server.pass(1);
  }
  expect([server.haltedBy, ada.mismatches, bram.mismatches]).toEqual([undefined, 0, 0]);

  const again = await server.restart();
  await again.logIn('Ada');
  await again.pass(2);
  expect(again.names).toEqual(['Ada']);
  await expectSound(again);
});
