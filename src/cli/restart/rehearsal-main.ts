import { Worker } from 'node:worker_threads';
import { diskFiles } from '../../content/files/disk-files.ts';
import { type BuildOptions, buildWorld } from '../../game/build-world.ts';
import { Game } from '../../game/game.ts';
import { Failure } from '../../problems/failure.ts';
import { readContent, soundGame } from '../../server/read-content.ts';
import { services } from '../../server/services.ts';
import { kindOf } from '../../store/address.ts';
import { rehearseWorld } from '../../store/open-world.ts';
import { reading } from '../../store/sql/connect.ts';
import { storeOn } from '../../store/sql/sql-store.ts';
import type { CoreWorld } from '../../world/world.ts';
import { loadDefinition } from '../load-game.ts';
import type { RehearsalOrder, Verdict } from './rehearsal.ts';

const TICKS = 3;

/** On a thread, so that it ends an endless loop too, even if the server has gone. */
function endAfter(ms: number): void {
  new Worker(`setTimeout(() => process.kill(process.pid, 'SIGKILL'), ${ms})`, { eval: true });
}

/** A copy of the world as it was last saved. A store in memory is out of this process's reach, so that gives a new one. */
async function worldFor({ store, world }: RehearsalOrder, options: BuildOptions): Promise<CoreWorld> {
  if (kindOf(store) === 'memory') return buildWorld({ seed: 0, firstId: 1 }, options).world;
  return (await reading(store, (connection) => rehearseWorld(storeOn(connection), world, options))).world;
}

async function tryCode(order: RehearsalOrder, files: Set<string>): Promise<void> {
  const definition = await loadDefinition(order.source, (path) => files.add(path));
  const content = soundGame(readContent(order.source, definition, diskFiles));
  let thrown: string | undefined;
  const onError = (where: string, error: unknown): void => {
    thrown ??= `The new code threw in ${where}: ${error instanceof Error ? error.stack : error}`;
  };
  const game = new Game(
    await worldFor(order, { ...content, onError, force: order.force }),
    definition,
    services,
  );
  for (let ticks = 0; ticks < TICKS; ticks++) game.tick();
  if (thrown && !order.force)
    throw new Failure(`${thrown}\nTo run it all the same, run "tickwright admin restart --force".`);
}

// A server outlives these, so they are no reason to refuse the code.
process.on('unhandledRejection', () => {});
process.on('disconnect', () => process.exit());
process.once('message', async (order: RehearsalOrder) => {
  const files = new Set<string>();
  endAfter(order.source.limits.rehearsalMs);
  const refusal = await tryCode(order, files).then(
    () => undefined,
    (error) => (error instanceof Failure ? error.message : String(error?.stack ?? error)),
  );
  process.send?.({ files: [...files], refusal } satisfies Verdict);
});
