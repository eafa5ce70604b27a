import { expect, test } from 'vitest';
import { defineGame, defineVerb, done, tell, wait } from '../../src/index.ts';
import { enter, eventually, gameFolder, serveFolder } from './sockets.ts';

const saying = (name, line) =>
  defineVerb({
    name,
    run({ world }, player) {
      tell(world, player, line);
      return done;
    },
  });

test('a restart brings new verbs, systems and hooks to those who are playing', async () => {
  const server = await serveFolder(gameFolder(), {
    game: defineGame({ verbs: [saying('bow', 'You bow.')] }),
  });
  const ada = await enter(server.url, { name: 'Ada', reconnectMs: 0 });
  await ada.command('get 3 coins');

  const identify = (proof) => ({ id: proof, name: 'Bram' });
  await server.restart(
    defineGame({ verbs: [saying('nod', 'You nod.')], systems: [function hum() {}], hooks: { identify } }),
  );

  expect((await ada.command('nod')).lines).toEqual(['You nod.']);
  expect((await ada.command('bow')).ok).toBe(false);
  expect(ada.inventory()).toMatchObject([{ amount: 3 }]);
  expect((await enter(server.url, { guest: false, identity: 'bram' })).session.name).toBe('Bram');
  const metrics = await (await fetch(`http://127.0.0.1:${server.adminPort}/metrics`)).text();
  expect(metrics).toMatch(/system_seconds_count\{system="[^"]*hum"\} [1-9]/);
});

test('a request that waits in a verb which the new code lacks is answered', async () => {
  const nap = defineVerb({
    name: 'nap',
    run({ world }, player) {
      tell(world, player, 'You doze.');
      return wait(60_000);
    },
  });
  const server = await serveFolder(gameFolder(), { game: defineGame({ verbs: [nap] }) });
  const ada = await enter(server.url, { name: 'Ada' });
  const lines = [];
  ada.on('line', (line) => lines.push(line));
  const napping = ada.command('nap');
  await eventually(() => expect(lines).toContain('You doze.'));

  await server.restart(defineGame({}));

  expect((await napping).reason).toBe('interrupted');
});

test('code that does not fit the zones changes nothing', async () => {
  const server = await serveFolder(gameFolder(), {
    game: defineGame({ verbs: [saying('bow', 'You bow.')] }),
  });
  const ada = await enter(server.url, { name: 'Ada' });

  await expect(server.restart({ hooks: { archetypes: { NOWHERE: {} } } })).rejects.toThrow('NOWHERE');
  await server.reload();

  expect((await ada.command('bow')).lines).toEqual(['You bow.']);
});
