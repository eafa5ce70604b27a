import type { Game } from '../../../game/game.ts';
import { headOf } from '../../../game/image/capture.ts';
import type { GameSource } from '../../read-content.ts';
import { encodeEntry, type Start } from '../entries.ts';
import { settingsOf } from '../run-frames.ts';
import type { KeptEntry } from './kept-entry.ts';
import { KeptRuntime } from './kept-runtime.ts';
import type { SavedImage } from './saved-image.ts';

type Kept = Buffer | KeptEntry | KeptRuntime;

function framesOf(kept: readonly Kept[]): Buffer[] {
  return kept.map((each) => (Buffer.isBuffer(each) ? each : each.frame()));
}

/** A checkpoint of a world, and what has happened since. */
export class Segment {
  readonly firstTick: number;
  /** Of what has happened since the checkpoint. */
  bytes = 0;
  private readonly state: readonly Kept[];
  private readonly sleeping: readonly string[];
  private readonly start: Start;
  private readonly since: Kept[] = [];

  /** `image` must be of this very tick. */
  constructor(source: GameSource, files: readonly KeptEntry[], image: SavedImage, game: Game) {
    const head = headOf(game.world);
    this.firstTick = head.tick + 1;
    this.state = [...files, ...image.patches(), new KeptRuntime(game)];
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
