import type { Archetype } from '../../content/archetype.ts';
import { memoryFiles } from '../../content/files/memory-files.ts';
import { reserve, type TypedArray } from '../../ecs/columns.ts';
import {
  type BuildOptions,
  type Built,
  buildWorld,
  rebuildWorld,
  resumeWorld,
} from '../../game/build-world.ts';
import type { GameDefinition } from '../../game/definition/plugin.ts';
import type { Game } from '../../game/game.ts';
import type { Input } from '../../game/inputs.ts';
import { ConvertedInstances } from '../../game/reconcile/instances/converted-instances.ts';
import { captureWorldRuntime, type WorldRuntime } from '../../game/runtime/runtime-state.ts';
import { Failure } from '../../problems/failure.ts';
import type { Limits } from '../../problems/limits.ts';
import type { FieldType } from '../../protocol/layouts.ts';
import type { Outlet } from '../../scene/viewers/outlet.ts';
import { blankColumn } from '../../store/image/columns.ts';
import type { TickTimings } from '../instruments/tick-timings.ts';
import { GameRunner } from '../loop/game-runner.ts';
import type { ReloadTerms, RunListener } from '../loop/run-listener.ts';
import { readContent, soundGame } from '../read-content.ts';
import { imageFromPatches, unsealed } from './checkpoint.ts';
import type { Entry, Runtime, Start } from './entries.ts';
import { checkpointOf, hashWorld } from './hash.ts';
import { entriesIn, type Recording } from './recording.ts';

/** These decide how much memory a few bytes of content can ask for, so a file cannot raise them for itself. */
const SIZE_LIMITS = ['entities', 'containerDepth', 'refDepth', 'fileBytes', 'fieldBytes', 'mapSide'] as const;
const LONGEST_VIEW = 4096;
const NOWHERE: Outlet = { backlog: 0, deliver() {} };

export interface ReplayOptions {
  readonly definition: GameDefinition;
  readonly limits: Limits;
  readonly onError: BuildOptions['onError'];
  /** With these, each player's view is encoded too, so that a tick does the work that it did. */
  readonly timings?: TickTimings;
  readonly listener?: RunListener;
}

export interface Outcome {
  readonly ticks: number;
  readonly hash: string;
  readonly matches: boolean;
  /** False if the server did not get to close the recording. */
  readonly complete: boolean;
  /** The last tick at which the hashes agreed. */
  readonly checkedTo: number;
  /** The first at which they did not. */
  readonly divergedBy: number | null;
  /** Systems that are only in the recording's schedule, or only in the present one. */
  readonly otherSystems: readonly string[];
}

/** Runs a recording again. */
export class Replay {
  private running: { readonly start: Start; runner: GameRunner; built: Built } | undefined;
  private files = new Map<string, Uint8Array>();
  private columns: Record<string, TypedArray> = {};
  private readonly formerRecords: Archetype[] = [];
  private readonly sleeping: string[] = [];
  private readonly patches: (() => Buffer)[] = [];
  private runtime: Runtime | undefined;
  private inputs: Input[] = [];
  private checkedTo: number;
  private divergedBy: number | null = null;
  private isComplete = false;

  constructor(
    private readonly recording: Recording,
    private readonly options: ReplayOptions,
  ) {
    this.checkedTo = recording.firstTick - 1;
  }

  /** Gives each tick's number just before it runs that tick. */
  *ticks(): Generator<number> {
    for (const [entry, bytes] of entriesIn(this.recording.source)) {
      if (entry.kind === 'tick') yield entry.tick;
      try {
        this.apply(entry, bytes);
      } catch (error) {
        const when = this.running ? `at tick ${this.game.world.tick}` : 'from its start';
        const why = error instanceof Failure ? error.message : String((error as Error).stack ?? error);
        throw new Failure(`${this.recording.source.name} cannot be replayed ${when}.\n${why}`);
      }
    }
  }

  outcome(): Outcome {
    const { game, checkedTo, divergedBy } = this;
    const [then, now] = [new Set(this.started.start.systems), new Set(game.schedule.map(({ name }) => name))];
    return {
      ticks: game.world.tick - this.recording.firstTick + 1,
      hash: hashWorld(game.world),
      matches: divergedBy === null && checkedTo >= this.recording.firstTick,
      complete: this.isComplete,
      checkedTo,
      divergedBy,
      otherSystems: [...then, ...now].filter((name) => then.has(name) !== now.has(name)),
    };
  }

  /** A survey has made sure that the start comes first. */
  private get started(): NonNullable<Replay['running']> {
    return this.running as NonNullable<Replay['running']>;
  }

  private get game(): Game {
    return this.started.runner.game;
  }

  private apply(entry: Entry, bytes: Buffer): void {
    if (entry.kind === 'file') this.files.set(entry.path, new Uint8Array(unsealed(entry, bytes)));
    else if (entry.kind === 'patch') this.patches.push(() => unsealed(entry, bytes));
    else if (entry.kind === 'runtime') this.runtime = JSON.parse(unsealed(entry, bytes).toString());
    else if (entry.kind === 'column') this.columns[entry.name] = columnFrom(entry.type, bytes);
    else if (entry.kind === 'record') this.formerRecords.push(entry.record);
    else if (entry.kind === 'sleeping') this.sleeping.push(entry.packed);
    else if (entry.kind === 'inputs') for (const input of entry.inputs) this.inputs.push(input);
    else if (entry.kind === 'start') this.start(entry);
    else if (entry.kind === 'reload') this.reload(entry);
    else if (entry.kind === 'tick') this.runTick();
    else if (entry.kind === 'checkpoint') this.compare(entry.hash, checkpointOf(this.game.world, entry.turn));
    else {
      const { world } = this.game;
      this.compare(entry.hash, entry.turn === undefined ? hashWorld(world) : checkpointOf(world, entry.turn));
      this.isComplete = true;
    }
  }

  private start(start: Start): void {
    const { options, runtime } = this;
    const raised = SIZE_LIMITS.find((limit) => start.limits[limit] > options.limits[limit]);
    if (raised)
      throw new Failure(`It was made with limits.${raised} at ${start.limits[raised]}. Set that here too.`);
    if (Number(start.rules.viewDistance) > LONGEST_VIEW || start.rules.tickMs === 0)
      throw new Failure('Its rules are out of range.');
    const built = runtime ? this.resume(start, runtime) : this.build(start);
    this.running = { start, built, runner: this.runnerFor(built, runtime) };
    for (const { slot, disconnectedTick } of runtime?.controllers.controllers ?? [])
      if (disconnectedTick === undefined) this.watch(built.world.players.bySlot[slot]?.name ?? '');
    this.runtime = undefined;
  }

  private runnerFor({ world }: Built, runtime?: Runtime): GameRunner {
    const { definition, timings, listener } = this.options;
    return new GameRunner(world, definition, timings, listener, runtime && { ...runtime, replies: [] });
  }

  private resume(start: Start, runtime: Runtime): Built {
    if (!start.image || start.image.head.size > this.options.limits.entities + 1)
      throw new Failure('Its checkpoint is damaged.');
    const image = imageFromPatches(
      { ...start.image, sleeping: this.sleeping.splice(0) },
      this.patches.splice(0),
    );
    return resumeWorld(image, runtime.world, this.readFiles(start));
  }

  private build(start: Start): Built {
    const { columns } = this;
    const sleeping = this.sleeping.splice(0);
    const image = start.image && { ...start.image, columns, sleeping, texts: new Map(start.image.texts) };
    if (image && !(image.head.size <= columns['Thing.has']?.length))
      throw new Failure('Its state at start-up is damaged.');

    const edition = start.edition && { ...start.edition, records: this.formerRecords.splice(0) };
    this.columns = {};
    return buildWorld({ ...start, image, edition }, { ...this.readFiles(start), force: start.force });
  }

  /** In format 1 a reload ended all that was under way, and the requests that waited were recorded a second time. */
  private reload({ force, clearsRetired, conversions }: ReloadTerms): void {
    const { started } = this;
    const options = { ...this.readFiles(started.start), force, clearsRetired };
    if (this.recording.format === 1) {
      started.built = rebuildWorld(started.built, options, atRest(captureWorldRuntime(started.built.world)));
      started.runner = this.runnerFor(started.built);
    } else {
      const converted = conversions && new ConvertedInstances(started.built, options, conversions);
      started.built = rebuildWorld(started.built, options, undefined, converted);
      started.runner.replace(started.built.world);
    }
    for (const { name } of this.game.world.players.all()) this.watch(name);
  }

  private readFiles({ zones, schemas, rules, limits }: Start): BuildOptions {
    const { definition, onError } = this.options;
    const then = { ...this.options.limits, ...limits };
    // It only splits views, and changes no state.
    const serverMessageBytes = Math.min(then.serverMessageBytes, this.options.limits.serverMessageBytes);
    const source = { zones, schemas, rules, game: undefined, limits: { ...then, serverMessageBytes } };
    const files = memoryFiles(Object.fromEntries(this.files));
    this.files = new Map();
    return { ...soundGame(readContent({ ...source, isLenient: true }, definition, files)), onError };
  }

  private runTick(): void {
    const { runner } = this.started;
    for (const input of this.inputs.splice(0)) {
      runner.submit(input);
      if (input.kind === 'login' || input.kind === 'reconnect') this.watch(input.name);
      else if (input.kind === 'disconnect') runner.game.views.disconnect(input.name);
    }
    runner.tick();
    this.options.timings?.end();
  }

  private watch(name: string): void {
    if (this.options.timings)
      this.game.views.connect(name, NOWHERE, { world: '', token: '', isResuming: false });
  }

  private compare(recorded: string, replayed: string): void {
    if (this.divergedBy !== null) return;
    if (recorded === replayed) this.checkedTo = this.game.world.tick;
    else this.divergedBy = this.game.world.tick;
  }
}

/** With no fight, window or other unsaved state. */
function atRest(runtime: WorldRuntime): WorldRuntime {
  const players = runtime.players.map((each) => ({ ...each, window: undefined, panels: [], involved: [] }));
  return { ...runtime, unsaved: [], players };
}

function columnFrom(type: FieldType, bytes: Buffer): TypedArray {
  const column = blankColumn(type, Math.ceil(bytes.length / reserve(type, 0).BYTES_PER_ELEMENT));
  new Uint8Array(column.buffer).set(bytes);
  return column;
}
