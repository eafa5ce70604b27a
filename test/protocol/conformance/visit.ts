import { fileURLToPath } from 'node:url';
import { ByteBuffer } from 'flatbuffers';
import { Client } from '../../../src/client/index.ts';
import * as wire from '../../../src/protocol/generated/wire.ts';
import { scenario } from '../../../src/testing/index.ts';
import { emit } from '../../../src/world/events/events.ts';
import { teleport } from '../../../src/world/locations/travel.ts';
import { setValues } from '../../../src/world/values/values.ts';

export const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));
export const opened = (bytes) => wire.ServerMessage.getRootAsServerMessage(new ByteBuffer(bytes));

/** All that Ada is sent in a short visit that uses every part of a tick's messages. */
export function visit() {
  // Small messages, so that a few things are enough to split a tick.
  const game = scenario({
    seed: 1,
    zones: pathOf('zones'),
    schemas: pathOf('schemas'),
    limits: { serverMessageBytes: 256 },
  });
  const { core: world } = game;
  const ada = game.join('Ada');
  const { received } = game.lineOf(ada);
  const stream: { note: string; message: Uint8Array }[] = [];
  const step = (note, act: () => unknown) => {
    act();
    game.tick();
    stream.push(...received.splice(0).map((message) => ({ note, message })));
  };
  const types = (player, ...commands) => {
    for (const command of commands) {
      step(`${player.name}: ${command}`, () => {
        const { ok, reason } = player.does(command);
        if (!ok) throw new Error(`"${command}" was refused: ${reason}`);
      });
    }
  };

  step('Ada arrives', () => {});
  let bram;
  const crowd = [];
  step('Bram arrives', () => {
    bram = game.join('Bram', { at: [5, 3] });
  });
  types(bram, 'say Góðan dag!', 'get 3 coins', 'open gate');
  step('Ada is refused', () => ada.does('get moon'));

  const lamp = game.entityOf(ada.seen('LAMP')[0]);
  step("The lamp's radius changes", () => {
    world.components.Glow.radius[lamp] = 9;
  });
  step("A game's event, for all who see the lamp and then for Ada alone", () => {
    emit(world, 'spark', { size: 300 }, { near: lamp });
    emit(world, 'spark', { size: 1 }, { to: game.entityOf(ada) });
  });
  types(ada, 'get bag', 'get coins', 'put 2 coins bag', 'get lamp', 'hold lamp', 'say Mine.');
  step('Bram jumps', () =>
    teleport(world, game.entityOf(bram), { into: world.starts[0].entity, x: 9, y: 1 }),
  );
  step('Bram is given a long name', () =>
    setValues(world, game.entityOf(bram), world.components.Named, {
      name: 'Bram, Keeper of the Yard and its Gate',
    }),
  );
  types(bram, 'run 25 1');
  types(bram, 'run 22 3', 'run 25 1');
  types(ada, 'run 26 2', 'run 3 2', 'down', 'drop bag');
  step('The private pile becomes public', () => game.pass(1));
  types(ada, 'up');
  step('More things appear than one message holds', () => {
    for (let count = 0; count < 40; count++) game.pile('STONE', { at: [count % 20, 3] });
  });
  step('A crowd arrives', () => {
    for (let count = 0; count < 24; count++)
      crowd.push(game.join(`Walker${count}`, { at: [count % 12, 1 + (count % 2)] }));
  });
  step('A few of the crowd step, and the rest are skipped', () => {
    for (const index of [3, 9, 23]) crowd[index].go('south');
  });
  types(ada, 'quit');
  return stream;
}

const carried = ({ id, name, amount, use, contents }) => ({
  id,
  name,
  amount,
  use: use ?? null,
  contents: contents.map(carried),
});

const seen = ({ id, key, name, amount, x, y, facing, components, equipment }) => ({
  id,
  key,
  name,
  amount,
  x,
  y,
  facing,
  components,
  equipment: equipment.map(({ key, use }) => ({ key, use })),
});

/** Gives a function that feeds a new client one message, and says what it then holds. */
export function follower(me = new Client(() => {})) {
  const lines: string[] = [];
  me.on('line', (line) => lines.push(line));
  return (message: Uint8Array) => {
    me.receive(message);
    const isIn = me.tick > 0;
    return {
      place: isIn ? me.place.key : null,
      things: isIn ? [me.self, ...me.things({ scenery: true })].sort((a, b) => a.id - b.id).map(seen) : [],
      inventory: me.inventory().map(carried),
      lines: lines.splice(0),
    };
  };
}
