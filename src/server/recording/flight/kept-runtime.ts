import type { Game } from '../../../game/game.ts';
import { captureWorldRuntime } from '../../../game/runtime/runtime-state.ts';
import type { Runtime } from '../entries.ts';
import { KeptEntry } from './kept-entry.ts';

const CONTROLLERS_IN_A_TURN = 250;

/**
 * A checkpoint's `Runtime`. Writing the controllers as JSON takes longer than capturing them, so that is done a few
 * at a time between ticks. Their capture is a copy. The world's shares open windows, so it is written at once.
 */
export class KeptRuntime {
  private readonly unwritten: Runtime['controllers']['controllers'][number][];
  private readonly pieces: Buffer[];
  private entry: KeptEntry | undefined;

  constructor(game: Game) {
    const { controllers, budget } = game.captureControllers();
    const world = JSON.stringify(captureWorldRuntime(game.world));
    this.unwritten = [...controllers];
    this.pieces = [
      Buffer.from(`{"world":${world},"controllers":{"budget":${JSON.stringify(budget)},"controllers":[`),
    ];
    setImmediate(this.writeInTurns);
  }

  frame(): Buffer {
    while (!this.entry) this.writeSome();
    return this.entry.frame();
  }

  private readonly writeInTurns = (): void => {
    if (this.entry) return;
    this.writeSome();
    setImmediate(this.writeInTurns);
  };

  private writeSome(): void {
    const { unwritten, pieces } = this;
    const some = JSON.stringify(unwritten.splice(0, CONTROLLERS_IN_A_TURN)).slice(1, -1);
    pieces.push(Buffer.from(unwritten.length > 0 ? `${some},` : `${some}]}}`));
    if (unwritten.length === 0)
      this.entry = new KeptEntry({ kind: 'runtime' }, Buffer.concat(pieces.splice(0)));
  }
}
