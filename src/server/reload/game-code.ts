import type { GameDefinition } from '../../game/definition/plugin.ts';
import type { TickFlame } from '../admin/web-console/shapes.ts';

/** One loading of a game's code. */
export interface CodeVersion {
  readonly definition: GameDefinition;
  /** The world now runs this version, and has done with the last. */
  accept?(): void;
  /** The world has refused it. */
  discard?(): void;
}

export interface TickToProfile {
  readonly tick: number;
  /** A dump that holds it. */
  readonly frames: readonly Buffer[];
  /** It is told how many ticks have been replayed. */
  onProgress(done: number): void;
  readonly signal: AbortSignal;
}

/** The files that a running game's code came from, which can be loaded again. */
export interface GameCode {
  /** As absolute paths, with those that the last failed loading looked at. */
  readonly files: Iterable<string>;
  /** Whether the files differ from the code that is running. */
  hasChanged(): boolean;
  /** Brings the game's file of types up to date with its schemas, and gives its path if it was not. */
  refreshTypes?(): string | undefined;
  /** Replays a tick in another process, under the code that is running. */
  profileTick?(asked: TickToProfile): Promise<TickFlame>;
  /** Rejects with a Failure if the code cannot run this world. */
  load(force: boolean, signal: AbortSignal): Promise<CodeVersion>;
}
