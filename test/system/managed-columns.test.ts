import { contentsOf } from 'tickwright';
import { expect, test } from 'vitest';
import { columnOf } from '../../src/ecs/component.ts';
import { scenario } from '../../src/testing/scenario.ts';
import { content, expectSound, slipServer } from '../api/slip-world.ts';

/** The engine follows these within a tick, and test/store/managed-writes.test.ts has their stories. */
const LINKS =
  /^(Locate\.(parent|next|previous|has|outOfPlay)|Inventory\.\w+|Thing\.(has|id|archetype|amount))$/;

const { schemas } = scenario({ ...content, files: {} }).world.content;
const columns = schemas.components
  .filter(({ managed }) => managed)
  .flatMap(({ name, fields }) => ['has', ...fields.map((field) => field.name)].map((field) => [name, field]))
  .filter((names) => !LINKS.test(names.join('.')));
const writes = columns.flatMap(([component, field]) =>
  (field === 'has' ? [0, 1] : [0, 1, -1]).flatMap((value) =>
    ['Ada', 'Bram', 'HAT', 'COINS', 'DOOR'].map((target) => [value, component, field, target]),
  ),
);

/** A player, or a thing that Ada wears, that lies in the yard, or that is the far side of the cellar's door. */
function find(world, target) {
  const holders = ['TEST:YARD', 'TEST:VAULT'].map((key) => world.locationsByKey.get(key).entity);
  const things = [world.players.named('Ada').entity, ...holders].flatMap((each) => contentsOf(world, each));
  return (
    world.players.named(target)?.entity ??
    things.find((each) => world.components.Thing.archetype[each] === world.archetypes.named(target))
  );
}

test.each(writes)(
  '%i in %s.%s of %s spoils no scene and no store',
  async (value, component, field, target) => {
    const { server } = await slipServer({});
    const [ada, bram] = [await server.register('Ada'), await server.guest('Bram')];
    for (const words of ['get hat', 'wear hat']) await ada.does(words);
    await server.pass(1);

    const { world } = server.core.game;
    columnOf(world.entities.componentNamed(component), field)[find(world, target)] = value;
    await server.pass(2);
    for (const words of ['look', 'examine hat', 'get coins', 'down']) {
      ada.command(words);
      await server.pass(1);
    }
    expect([server.haltedBy, ada.mismatches, bram.mismatches]).toEqual([undefined, 0, 0]);

    const again = await server.restart();
    await again.logIn('Ada');
    await again.pass(2);
    expect(again.names).toEqual(['Ada']);
    await expectSound(again);
  },
);
