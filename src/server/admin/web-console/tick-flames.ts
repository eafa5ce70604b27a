import { Failure } from '../../../problems/failure.ts';
import type { Recorders } from '../../recording/recorders.ts';
import type { GameCode } from '../../reload/game-code.ts';
import { SerialQueue } from '../../serial-queue.ts';
import type { FlameProgress, TickFlame } from './shapes.ts';

const NO_CODE =
  'A program of your own started this server, so the console cannot load its code. Use "tickwright admin dump" and "tickwright profile --replay".';

/** Has ticks from the flight recorder profiled. A replay is a second copy of the world, so only one runs at a time. */
export class TickFlames {
  progress: FlameProgress | undefined;
  private readonly queue = new SerialQueue<void>();
  private latest = new AbortController();

  constructor(
    private readonly recorders: Pick<Recorders, 'dumpHolding'>,
    private readonly code: Pick<GameCode, 'profileTick'> | undefined,
  ) {}

  /** It ends the replay that is running, and is ended when its caller has `gone`. */
  of(tick: number, gone: AbortSignal): Promise<TickFlame> {
    const own = new AbortController();
    this.latest.abort(new Failure(`Tick ${tick} was asked for meanwhile, and one is profiled at a time.`));
    this.latest = own;
    gone.addEventListener('abort', () => own.abort(new Failure('The profile was cancelled.')));
    return this.queue.run(undefined, () =>
      this.replay(tick, own.signal).finally(() => {
        this.progress = undefined;
      }),
    );
  }

  private async replay(tick: number, signal: AbortSignal): Promise<TickFlame> {
    signal.throwIfAborted();
    if (!this.code?.profileTick) throw new Failure(NO_CODE);
    const { frames, firstTick } = await this.recorders.dumpHolding(tick);
    signal.throwIfAborted();
    const total = tick - firstTick + 1;
    this.progress = { tick, total };
    const onProgress = (done: number): void => {
      this.progress = { tick, total, done };
    };
    return this.code.profileTick({ tick, frames, onProgress, signal });
  }
}
