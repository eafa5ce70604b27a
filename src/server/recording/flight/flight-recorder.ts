import type { Game } from '../../../game/game.ts';
import type { Input } from '../../../game/inputs.ts';
import { Failure } from '../../../problems/failure.ts';
import type { Save, WholeSave } from '../../../store/store.ts';
import type { CoreWorld } from '../../../world/world.ts';
import type { ReloadTerms, RunListener } from '../../loop/run-listener.ts';
import type { ContentFiles, GameSource } from '../../read-content.ts';
import { encodeEntry } from '../entries.ts';
import { PREAMBLE } from '../frames.ts';
import { checkpointOf, hashWorld } from '../hash.ts';
import { hashFrame, reloadFrame, tickFrames } from '../run-frames.ts';
import { KeptEntry } from './kept-entry.ts';
import { SavedImage } from './saved-image.ts';
import { Segment } from './segment.ts';

const LEAST_TICKS_BETWEEN_HASHES = 25;
/** A larger world is hashed less often, so that few of its ticks are held up. */
const THINGS_HASHED_IN_A_TICK = 50;

/** A whole recording, in pieces. */
export interface Dump {
  readonly frames: readonly Buffer[];
  readonly firstTick: number;
  readonly lastTick: number;
}

function keepFiles(files: ContentFiles): KeptEntry[] {
  return Array.from(files, ([path, bytes]) => new KeptEntry({ kind: 'file', path }, bytes));
}

/**
 * Keeps the recent past in memory, as two segments. When the newer one is full, the older is dropped and a new one
 * begins. That happens only as a tick is saved, because a checkpoint is made of the saves.
 */
export class FlightRecorder implements RunListener {
  /** Called while the segment that is about to be dropped can still be dumped. */
  beforeDropping: (lastTick: number) => void = () => {};
  lastTick = 0;
  private files: readonly KeptEntry[];
  private image: SavedImage | undefined;
  private running: { readonly game: Game } | undefined;
  private older: Segment | undefined;
  private newer: Segment | undefined;
  /** The world, while it is between ticks. In a tick that hangs, and after one that threw, there is none. */
  private atRest: CoreWorld | undefined;
  /** From a reload's whole save until the game has gone over to that world. */
  private isSwapping = false;
  private turn = 0;
  private hashDueTick = 0;

  constructor(
    private readonly source: GameSource,
    files: ContentFiles,
    private readonly onError: (error: unknown) => void,
  ) {
    this.files = keepFiles(files);
  }

  /** Where a dump would begin. */
  get firstTick(): number | undefined {
    return (this.older ?? this.newer)?.firstTick;
  }

  /** The next save is the first checkpoint. */
  follow(running: { readonly game: Game }): void {
    this.running = running;
    this.atRest = running.game.world;
    this.isSwapping = false;
  }

  /** It must be given every save, from the first. */
  readonly noteSave = (save: Save | WholeSave): void => {
    if ('edition' in save) {
      this.image = new SavedImage(save);
      this.isSwapping = true;
      return;
    }
    this.image?.add(save);
    if (this.atRest && !this.isSwapping && this.isFull(this.atRest)) this.guarded(() => this.rollOver());
  };

  beforeTick(world: CoreWorld, inputs: readonly Input[]): void {
    this.atRest = undefined;
    this.lastTick = world.tick + 1;
    this.guarded(() => this.add(Buffer.concat(tickFrames(world, inputs))));
  }

  afterTick(world: CoreWorld): void {
    this.atRest = world;
    if (!this.newer || world.tick < this.hashDueTick) return;
    this.add(hashFrame(world, this.turn++));
    this.hashDueTick =
      world.tick + Math.max(LEAST_TICKS_BETWEEN_HASHES, world.entities.count / THINGS_HASHED_IN_A_TICK);
  }

  reloaded(world: CoreWorld, files: ContentFiles, terms: ReloadTerms): void {
    this.files = keepFiles(files);
    for (const [index, { length }] of [...files.values()].entries())
      this.newer?.add(this.files[index], length);
    this.add(reloadFrame(terms));
    this.atRest = world;
    this.isSwapping = false;
  }

  /** A recording is replayed with one version of the code, so the past is forgotten. */
  restarted(files: ContentFiles): void {
    this.beforeDropping(this.lastTick);
    this.files = keepFiles(files);
    this.startAfresh();
  }

  /** Unless `isThorough`, the last hash of a large world covers only a part of it, and keeps no tick waiting. */
  dump(isThorough = false): Dump {
    const { atRest, lastTick } = this;
    const segments = [this.older, this.newer].filter((segment) => segment !== undefined);
    const [first] = segments;
    if (!first || lastTick < first.firstTick) throw new Failure('The flight recorder holds no tick yet.');
    const frames = [PREAMBLE, ...first.checkpointFrames(), ...segments.flatMap((each) => each.laterFrames())];
    if (atRest) {
      const turn = isThorough ? undefined : this.turn;
      const hash = turn === undefined ? hashWorld(atRest) : checkpointOf(atRest, turn);
      frames.push(encodeEntry({ kind: 'end', hash, turn }));
    }
    return { frames, firstTick: first.firstTick, lastTick };
  }

  private startAfresh(): void {
    this.older = undefined;
    this.newer = undefined;
    this.atRest = this.running?.game.world;
    this.isSwapping = false;
  }

  private add(frames: Buffer): void {
    this.newer?.add(frames, frames.length);
  }

  private isFull({ tick, rules }: CoreWorld): boolean {
    const { newer } = this;
    const { recorderMs, recorderBytes } = this.source.limits;
    if (!newer) return true;
    const ticks = tick + 1 - newer.firstTick;
    return ticks > 0 && (ticks * rules.tickMs >= recorderMs || newer.bytes >= recorderBytes / 2);
  }

  private rollOver(): void {
    const { source, files, image, running, older, newer } = this;
    if (!image || !running) return;
    if (older && newer) this.beforeDropping(newer.firstTick - 1);
    this.older = newer;
    this.newer = new Segment(source, files, image, running.game);
    // A dump that a hung tick cuts short then has a hash to be checked by.
    this.hashDueTick = 0;
  }

  /** The world goes on. A past with a gap in it is of no use, so the recorder starts again at the next save. */
  private guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.older = undefined;
      this.newer = undefined;
      this.onError(error);
    }
  }
}
