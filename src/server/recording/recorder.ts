import { createWriteStream, rmSync, type WriteStream } from 'node:fs';
import { finished } from 'node:stream/promises';
import type { Game } from '../../game/game.ts';
import { savedColumns } from '../../game/image/capture.ts';
import type { Image, WorldState } from '../../game/image/world-state.ts';
import type { Input } from '../../game/inputs.ts';
import { Failure } from '../../problems/failure.ts';
import { bytesOf } from '../../store/image/columns.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { Log } from '../log.ts';
import type { ReloadTerms, RunListener } from '../loop/run-listener.ts';
import type { ContentFiles, GameSource } from '../read-content.ts';
import { encodeEntry } from './entries.ts';
import { PREAMBLE } from './frames.ts';
import { hashWorld } from './hash.ts';
import { createRecording } from './new-file.ts';
import { hashFrame, reloadFrame, settingsOf, tickFrames } from './run-frames.ts';

const TICKS_BETWEEN_CHECKPOINTS = 10;
const ENTRIES_IN_A_WRITE = 1000;
const MOST_UNWRITTEN_BYTES = 256 * 2 ** 20;

/** Writes a recording behind the tick's back. If the disk fails or lags, the recording ends and the world goes on. */
export class Recorder implements RunListener {
  private readonly stream: WriteStream;
  private isRecording = false;
  /** The world, while it is between ticks. After a tick that threw there is none. */
  private atRest: CoreWorld | undefined;
  private ticks = 0;

  constructor(
    private readonly file: string,
    private readonly log: Log,
  ) {
    this.stream = createWriteStream(file, { fd: createRecording(file, '--record') }).on('error', (error) =>
      this.giveUp(error),
    );
  }

  /** Resolves once the content and the state at start-up are written. */
  async start(
    source: GameSource,
    files: ContentFiles,
    state: WorldState,
    game: Game,
    force: boolean,
  ): Promise<void> {
    const { seed, firstId, edition, image } = state;
    this.isRecording = true;
    this.atRest = game.world;
    for (const frame of [PREAMBLE, ...fileFrames(files)]) await this.writeNow(frame);
    for (const frame of image ? columnFrames(image) : []) await this.writeNow(frame);
    for (const frames of batched(edition?.records ?? [], (record) => encodeEntry({ kind: 'record', record })))
      await this.writeNow(frames);
    for (const frames of batched(image?.sleeping ?? [], (packed) =>
      encodeEntry({ kind: 'sleeping', packed }),
    ))
      await this.writeNow(frames);
    await this.writeNow(
      encodeEntry({
        kind: 'start',
        ...settingsOf(source, game),
        ...{ seed, firstId, force },
        edition: edition && {
          components: edition.components,
          player: edition.player,
          migration: edition.migration,
          pluginMigrations: edition.pluginMigrations,
        },
        image: image && {
          head: { ...image.head, random: [...image.head.random] },
          legend: image.legend,
          texts: [...image.texts],
        },
      }),
    );
  }

  /** Before the tick, so that one which breaks the world can be replayed too. */
  beforeTick(world: CoreWorld, inputs: readonly Input[]): void {
    this.atRest = undefined;
    this.write(() => tickFrames(world, inputs));
  }

  afterTick(world: CoreWorld): void {
    this.atRest = world;
    const turn = this.ticks++ / TICKS_BETWEEN_CHECKPOINTS;
    if (Number.isInteger(turn)) this.write(() => [hashFrame(world, turn)]);
  }

  reloaded(world: CoreWorld, files: ContentFiles, terms: ReloadTerms): void {
    this.atRest = world;
    this.write(() => [...fileFrames(files), reloadFrame(terms)]);
  }

  /** A recording is replayed with one version of the code. */
  restarted(): void {
    if (!this.isRecording) return;
    this.log.warn({}, 'The recording holds nothing from after a restart.');
    void this.close();
  }

  async close(): Promise<void> {
    const { atRest } = this;
    if (atRest) this.write(() => [encodeEntry({ kind: 'end', hash: hashWorld(atRest) })]);
    this.isRecording = false;
    await finished(this.stream.end()).catch(() => {});
  }

  /** A server that could not start leaves no file in the way of its next try. */
  async discard(): Promise<void> {
    await this.close();
    rmSync(this.file, { force: true });
  }

  private write(frames: () => Iterable<Buffer>): void {
    if (!this.isRecording) return;
    try {
      if (this.stream.writableLength > MOST_UNWRITTEN_BYTES) throw new Error('The disk does not keep up.');
      // Waking the thread that writes can cost the tick its core, so that waits until the tick is over.
      this.stream.cork();
      process.nextTick(() => this.stream.uncork());
      for (const frame of frames()) this.stream.write(frame);
    } catch (error) {
      this.giveUp(error as Error);
    }
  }

  private async writeNow(frame: Buffer): Promise<void> {
    const error = await new Promise<Error | null | undefined>((resolve) => this.stream.write(frame, resolve));
    if (error) throw new Failure(`Cannot record to ${this.file}: ${error.message}`);
  }

  private giveUp({ message: cause }: Error): void {
    this.isRecording = false;
    this.log.error({ cause }, 'The recording ends here, and the world goes on.');
  }
}

function fileFrames(files: ContentFiles): Buffer[] {
  return [...files].map(([path, bytes]) => encodeEntry({ kind: 'file', path }, bytes));
}

function* columnFrames({ legend, columns }: Image): Generator<Buffer> {
  for (const { name, type } of savedColumns(legend.components))
    yield encodeEntry({ kind: 'column', name, type }, bytesOf(columns[name]));
}

/** An entry for each, as all together may be over the limit of one. */
function* batched<Item>(items: readonly Item[], encode: (item: Item) => Buffer): Generator<Buffer> {
  for (let first = 0; first < items.length; first += ENTRIES_IN_A_WRITE)
    yield Buffer.concat(items.slice(first, first + ENTRIES_IN_A_WRITE).map(encode));
}
