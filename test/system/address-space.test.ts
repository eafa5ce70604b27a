import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { emptyFolder, run, serving, tickwright } from './support/game-folder.ts';

const LIMITED = 'ulimit -d 2000000';
const onLinux = test.runIf(process.platform === 'linux');

/** Starts a server there, and gives a function that reads how much address space it has. */
async function watchedServer(folder) {
  await serving(`echo $$ > pid; exec ${tickwright} serve`, folder);
  const status = `/proc/${readFileSync(`${folder}/pid`, 'utf8').trim()}/status`;
  return () => Number(/VmData:\s+(\d+)/.exec(readFileSync(status, 'utf8'))[1]);
}

onLinux(
  'under a limit on data size the demo starts, and reloads again and again',
  async () => {
    const folder = emptyFolder();
    await serving(`${LIMITED}; ${tickwright} serve`, folder);
    for (let reloads = 0; reloads < 4; reloads++)
      expect(() => run(`${tickwright} admin reload`, folder)).not.toThrow();
  },
  120_000,
);

onLinux(
  'a world that cannot be reserved is refused in words that name the limit',
  () => {
    const serve = () =>
      run(`${LIMITED}; ${tickwright} serve --port 0`, emptyFolder(), {
        TICKWRIGHT_LIMITS_ENTITIES: '2000000',
      });
    expect(serve).toThrow(/Lower limits\.entities[^\n]*\n$/);
  },
  60_000,
);

onLinux(
  'reloads give their address space back',
  async () => {
    const folder = emptyFolder();
    const mappedKb = await watchedServer(folder);
    const before = mappedKb();
    for (let reloads = 0; reloads < 2; reloads++) run(`${tickwright} admin reload`, folder);
    await vi.waitFor(() => expect(mappedKb()).toBeLessThan(before + 1_000_000), 5000);
  },
  120_000,
);
