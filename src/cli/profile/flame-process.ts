import { fork } from 'node:child_process';
import { once } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import { Readable, type Writable } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { Failure } from '../../problems/failure.ts';
import type { TickFlame } from '../../server/admin/web-console/shapes.ts';
import type { TickToProfile } from '../../server/reload/game-code.ts';
import type { GameSource } from '../load-game.ts';

const MAIN = fileURLToPath(new URL('flame-main.js', import.meta.url));
/** The world gets three times the replay's share of a core that both want. */
const ADDED_NICENESS = 5;

export interface FlameOrder {
  readonly source: GameSource;
  /** The running code, by path. */
  readonly texts: readonly (readonly [path: string, text: string | undefined])[];
  readonly tick: number;
}

export interface FlameNews {
  readonly done?: number;
  readonly flame?: TickFlame;
  readonly refusal?: string;
}

/** Replays a dump in a process of its own, which gives way to the world's. It settles once that process has gone. */
export async function profileApart(
  code: Omit<FlameOrder, 'tick'>,
  { tick, frames, onProgress, signal }: TickToProfile,
): Promise<TickFlame> {
  // What the game's code prints, it has printed once already.
  const child = fork(MAIN, { execArgv: [], stdio: ['pipe', 'ignore', 'ignore', 'ipc'] });
  const end = (): unknown => child.kill('SIGKILL');
  signal.addEventListener('abort', end);
  const niceness = Math.min(getPriority() + ADDED_NICENESS, constants.priority.PRIORITY_LOW);
  if (child.pid) setPriority(child.pid, niceness);
  // A process that ends before it has read these is reported by how it ended.
  child.send({ ...code, tick } satisfies FlameOrder, () => {});
  Readable.from(frames).pipe((child.stdin as Writable).on('error', () => {}));

  let last: FlameNews = {};
  child.on('message', (news: FlameNews) => {
    last = news;
    if (news.done === undefined) end();
    else onProgress(news.done);
  });
  const [status, ending] = await once(child, 'close');
  signal.throwIfAborted();
  if (last.flame) return last.flame;
  throw new Failure(
    last.refusal ?? `The process that replayed it ended with ${ending ?? `status ${status}`}.`,
  );
}
