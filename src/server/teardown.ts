import { Failure } from '../problems/failure.ts';

/** Under the ten seconds that Docker allows before it kills. */
const PATIENCE_MS = 8000;

/** What has been opened so far, to be closed in the opposite order. A step that fails or hangs stops no other. */
export class Teardown {
  private readonly steps: (() => unknown)[] = [];

  add(step: () => unknown): void {
    this.steps.unshift(step);
  }

  /** Rejects with the first thing that went wrong. */
  async run(): Promise<void> {
    const errors: unknown[] = [];
    let timer: NodeJS.Timeout | undefined;
    const tooLate = new Promise<never>((_, reject) => {
      const text = 'The store did not answer in time. The world will start again from its last save.';
      timer = setTimeout(() => reject(new Failure(text)), PATIENCE_MS);
    });
    for (const step of this.steps.splice(0)) {
      await Promise.race([(async () => step())(), tooLate]).catch((error) => errors.push(error));
    }
    clearTimeout(timer);
    if (errors.length > 0) throw errors[0];
  }
}
