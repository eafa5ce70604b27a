import type { Departure } from '../../game/inputs.ts';
import type { Context } from '../context.ts';
import { serverSentences } from '../sentences.ts';
import { pauseNotice } from '../sessions/messages.ts';

const SAVE_EVERY_MS = 1000;

/** Says when to save, and holds the world still while it cannot be saved. */
export class Saving {
  isPaused = false;
  private lastSaveMs: number;
  private unsavedTicks = 0;

  constructor(
    private readonly context: Context,
    private readonly tellAll: (message: Uint8Array) => void,
  ) {
    this.lastSaveMs = context.clock.now();
  }

  /** Pauses or goes on, as the store's health requires, and says so. */
  check(): void {
    const { persistence, limits, log } = this.context;
    const cause =
      persistence.trouble?.message ?? (persistence.lagMs > limits.saveMs ? this.lateness() : undefined);
    if (this.isPaused === (cause !== undefined)) return;
    this.isPaused = !this.isPaused;
    if (this.isPaused) {
      log.error({ cause }, 'The world is paused until it can be saved.');
      // The cause itself may name the server's files and hosts.
      const why = persistence.trouble ? serverSentences.pausedByFailure : serverSentences.pausedByLag;
      this.tellAll(pauseNotice(why(persistence.world), true));
    } else {
      log.info({}, serverSentences.resumed.template);
      this.tellAll(pauseNotice(serverSentences.resumed(persistence.world), false));
    }
  }

  /** Gives the save, if this tick needs one. It resolves to false if the world was fenced. */
  afterTick(departures: readonly Departure[]): Promise<boolean> | undefined {
    const { persistence, clock } = this.context;
    persistence.noteDepartures(departures);
    this.unsavedTicks++;
    const isDue =
      (this.unsavedTicks + 1) * persistence.world.rules.tickMs > SAVE_EVERY_MS ||
      clock.now() - this.lastSaveMs >= SAVE_EVERY_MS;
    return isDue || departures.length > 0 ? this.save() : undefined;
  }

  save(): Promise<boolean> {
    const { persistence, clock, report } = this.context;
    this.unsavedTicks = 0;
    this.lastSaveMs = clock.now();
    return persistence.save().then(
      () => true,
      (error) => {
        report('saving', error);
        return false;
      },
    );
  }

  private lateness(): string {
    return `A save has taken more than ${this.context.limits.saveMs} ms (limits.saveMs).`;
  }
}
