import { expect, onTestFinished, test } from 'vitest';
import { PASSWORD } from '../server/rig.ts';
import { enter, gameFolder } from '../server/sockets.ts';
import { mudClient } from '../telnet/mud-client.ts';
import { freePort } from './support/free-port.ts';
import { startPostgres } from './support/postgres.ts';
import { worldProcess } from './support/world-process.ts';

test("a telnet player meets a gateway's, is told where to go after a hop, and finds their things there", async () => {
  const postgres = await startPostgres();
  onTestFinished(() => postgres.remove());
  const [{ folder }, store] = [gameFolder(), await postgres.createDatabase()];
  async function started(name, ...flags) {
    const telnet = await freePort();
    const world = await worldProcess(folder, name, [
      '--store',
      store,
      '--tick',
      '50ms',
      '--telnet',
      `${telnet}`,
      ...flags,
    ]);
    onTestFinished(() => void world.stop('SIGKILL'));
    await world.start();
    return { ...world, telnet };
  }
  const south = await started('south');
  const north = await started('north', '--gateways', '1', '--guests');

  const ada = await mudClient(north.telnet);
  await ada.types(`new Ada\r\n${PASSWORD}\r\n${PASSWORD}\r\nwidth off\r\nget 3 coins`, 'You get');
  await (await enter(north.url, { name: 'Bram' })).say('Hello.');
  await ada.sees('Bram says: Hello.');
  await ada.types('hop south', 'Moving to south. Telnet cannot follow you there. You are saved');
  await ada.closed;

  const arrived = await mudClient(south.telnet);
  await arrived.types(`Ada\r\n${PASSWORD}\r\ni`, 'some coins (3)');
  expect(await Promise.all([north.stop(), south.stop()])).toEqual([0, 0]);
  await arrived.sees('The server is restarting.');
});
