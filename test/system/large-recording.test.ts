import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { replay } from '../server/flight.ts';
import { enter, gameFolder, serveFolder } from '../server/sockets.ts';

test('a world whose former records are more than one entry can hold is recorded after an edit', async () => {
  const game = gameFolder();
  const store = join(game.folder, 'world.db');
  const tomes = Array.from({ length: 80 }, (_, at) => `Ref: TOME${at}\nWriting: ${'z'.repeat(900_000)}`);
  const shelves = [0, 40].map((first) => tomes.slice(first, first + 40).join('\n%%\n'));
  for (const [at, shelf] of shelves.entries())
    game.write(`zones/shelf${at}.wrj`, `Ref: SHELF${at}\nZone: A shelf\n%%\n${shelf}`);
  await (await serveFolder(game, { store })).stop();

  for (const at of [0, 1]) rmSync(join(game.folder, `zones/shelf${at}.wrj`));
  const record = join(game.folder, 'edited.rec');
  const server = await serveFolder(game, { record, store, force: true, rules: { tickMs: 2 } });
  await enter(server.url, { name: 'Ada' });
  await server.stop();

  const bytes = readFileSync(record);
  expect(bytes.length).toBeGreaterThan(64 * 2 ** 20);
  expect(replay(bytes)).toMatchObject({ matches: true, complete: true });
});
