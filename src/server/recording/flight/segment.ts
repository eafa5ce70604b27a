import type { Game } from '../../../game/game.ts';
import { headOf } from '../../../game/image/capture.ts';
import { captureWorldRuntime } from '../../../game/runtime/runtime-state.ts';
import type { GameSource } from '../../read-content.ts';
import { encodeEntry, type Runtime, type Start } from '../entries.ts';
import { settingsOf } from '../run-frames.ts';
import { KeptEntry } from './kept-entry.ts';
import type { SavedImage } from './saved-image.ts';

type Kept = Buffer | KeptEntry;

function framesOf(kept: readonly Kept[]): Buffer[] {
  return kept.map((each) => (each instanceof KeptEntry ? each.frame() : each));
}

function keepRuntime(game: Game): KeptEntry {
  // The replies that are kept for clients who reconnect decide nothing in the world.
  const runtime: Runtime = { world: captureWorldRuntime(game.world), controllers: game.captureControllers() };
  return new KeptEntry({ kind: 'runtime' }, Buffer.from(JSON.stringify(runtime)));
}

/** A checkpoint of a world, and what has happened since. */
export class Segment {
  readonly firstTick: number;
  /** Of what has happened since the checkpoint. */
  bytes = 0;
  private readonly state: readonly KeptEntry[];
  private readonly sleeping: readonly string[];
  private readonly start: Start;
  private readonly since: Kept[] = [];

  /** `image` must be of this very tick. */
  constructor(source: GameSource, files: readonly KeptEntry[], image: SavedImage, game: Game) {
    const head = headOf(game.world);
    this.firstTick = head.tick + 1;
    this.state = [...files, ...image.patches(), keepRuntime(game)];
    this.sleeping = Array.from(game.world.instances.sleeping.values(), ({ packed }) => packed);
    this.start = {
      kind: 'start',
      ...settingsOf(source, game),
      ...{ seed: 0, firstId: head.nextId, force: false },
      image: { head: { ...head, random: [...head.random] }, legend: image.legend, texts: [] },
    };
  }

  add(kept: Kept, bytes: number): void {
    this.since.push(kept);
    this.bytes += bytes;
  }

  checkpointFrames(): Buffer[] {
    const sleeping = this.sleeping.map((packed) => encodeEntry({ kind: 'sleeping', packed }));
    return [...framesOf(this.state), ...sleeping, encodeEntry(this.start)];
  }

  laterFrames(): Buffer[] {
    return framesOf(this.since);
  }
}
