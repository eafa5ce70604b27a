import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { defaultLimits } from '../../src/problems/limits.ts';
import { survey } from '../../src/server/recording/recording.ts';
import { Replay } from '../../src/server/recording/replay.ts';
import { sourceOf } from './flight.ts';
import { enter, eventually, gameFolder, serveFolder } from './sockets.ts';

test('a words.yaml that is saved under --watch is applied, and recorded', async () => {
  const game = gameFolder();
  const record = join(game.folder, 'a.rec');
  const server = await serveFolder(game, { watch: true, record });
  const ada = await enter(server.url, { name: 'Ada' });

  game.write('words.yaml', 'core.things.carryingNothing: Rien.');
  await eventually(async () => expect((await ada.command('inventory')).lines).toEqual(['Rien.']));
  await server.stop();

  const bytes = readFileSync(record);
  const replay = new Replay(survey(sourceOf(bytes)), {
    definition: {},
    limits: defaultLimits,
    onError: expect.unreachable,
  });
  Array.from(replay.ticks());
  expect(replay.game.world.content.words).toMatchObject([{ text: 'Rien.' }]);
});
