import type { Input } from '../../game/inputs.ts';
import { Failure } from '../../problems/failure.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { Routes } from '../admin/port.ts';
import type { Core } from '../core.ts';
import type { Log } from '../log.ts';
import { systemClock } from '../loop/clock.ts';
import type { ReloadTerms, RunListener } from '../loop/run-listener.ts';
import type { ContentFiles, GameSource } from '../read-content.ts';
import { Watchdog } from '../watchdog/watchdog.ts';
import { DumpFolder } from './flight/dump-folder.ts';
import { type Dump, FlightRecorder } from './flight/flight-recorder.ts';
import { Incidents } from './flight/incidents.ts';
import type { Recorder } from './recorder.ts';

interface Parts {
  readonly source: GameSource;
  readonly files: ContentFiles;
  readonly stateFolder: string;
  readonly world: string;
  readonly log: Log;
  readonly onError: (where: string, error: unknown) => void;
  /** For `--record`. */
  readonly recorder: Recorder | undefined;
}

/** All that follows a server's ticks: the flight recorder, and the recorder and the watchdog if it has them. */
export class Recorders implements RunListener {
  readonly flight: FlightRecorder;
  private readonly incidents: Incidents;
  private readonly log: Log;
  private readonly listeners: RunListener[];
  private watchdog: Watchdog | undefined;
  private lastTickOfOldCode = 0;

  constructor({ source, files, stateFolder, world, log, onError, recorder }: Parts) {
    const folder = new DumpFolder(stateFolder, world, source.limits.dumpsKept);
    this.flight = new FlightRecorder(source, files, (error) => onError('the flight recorder', error));
    this.incidents = new Incidents(this.flight, folder, log, systemClock.now);
    this.listeners = recorder ? [this.flight, recorder] : [this.flight];
    this.log = log;
  }

  get routes(): Routes {
    return {
      'POST /dump': () => {
        const { frames, firstTick, lastTick } = this.flight.dump(true);
        const headers = { 'Content-Type': 'application/octet-stream', Ticks: `${firstTick}-${lastTick}` };
        return { status: 200, headers, body: Buffer.concat(frames) };
      },
    };
  }

  /** A recording of a tick that the running code ran: from memory, or else from the dump of a slow tick. */
  async dumpHolding(tick: number): Promise<Dump> {
    if (tick <= this.lastTickOfOldCode)
      throw new Failure(`Tick ${tick} ran before the game's code was replaced, so it cannot be replayed.`);
    const { firstTick = 0, lastTick } = this.flight;
    if (tick >= firstTick && tick <= lastTick) return this.flight.dump();
    const dump = await this.incidents.dumpHolding(tick);
    if (dump) return dump;
    throw new Failure(
      `The flight recorder holds ticks ${firstTick} to ${lastTick}, and no dump has tick ${tick}.`,
    );
  }

  /** With a `hungMs` of 0 there is no watchdog. */
  async follow(core: Core, slowMs: number, hungMs: number): Promise<void> {
    this.flight.follow(core);
    core.timings.listeners.add((timing) => this.incidents.noteTick(timing, timing.ms > slowMs));
    if (hungMs === 0) return;
    this.watchdog = await Watchdog.start(hungMs, (tick, stack) => {
      this.log.error({ tick, stack }, 'A tick has hung. The world stops here, without saving.');
      this.incidents.noteFatal('hung');
    });
    this.listeners.push(this.watchdog);
  }

  beforeTick(world: CoreWorld, inputs: readonly Input[]): void {
    for (const listener of this.listeners) listener.beforeTick(world, inputs);
  }

  afterTick(world: CoreWorld): void {
    for (const listener of this.listeners) listener.afterTick(world);
  }

  reloaded(world: CoreWorld, files: ContentFiles, terms: ReloadTerms): void {
    for (const listener of this.listeners) listener.reloaded?.(world, files, terms);
  }

  restarted(files: ContentFiles): void {
    this.lastTickOfOldCode = this.flight.lastTick;
    for (const listener of this.listeners) listener.restarted?.(files);
  }

  /** A world that was only fenced has done nothing that is worth a dump. */
  halted(isBroken: boolean): void {
    this.watchdog?.afterTick();
    if (isBroken) this.incidents.noteFatal('broken');
  }

  async close(): Promise<void> {
    await Promise.all([this.watchdog?.close(), this.incidents.close()]);
  }
}
