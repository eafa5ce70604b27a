import type { Submission } from '../../game/inputs.ts';
import { wholeInput } from '../../game/parcels/input-hooks.ts';
import { answerFor, keyOf, type SubmitOptions, type Submitted } from '../../game/parcels/submitted.ts';
import { Failure } from '../../problems/failure.ts';
import { explained } from '../../store/errors.ts';
import { Fenced } from '../../store/persistence.ts';
import type { InputOutcome } from '../../world/parcels.ts';
import type { Context } from '../context.ts';
import { SerialQueue } from '../serial-queue.ts';

const STOPPED = 'The server has stopped. Submit it again with the same key once a server is running.';

interface Waiter {
  readonly input: Submission;
  resolve(outcome: InputOutcome): void;
  reject(error: unknown): void;
}

/** Takes inputs from the outside world: claims each one's key, runs it in a tick, and answers once that is saved. */
export class Submissions {
  private readonly byKey = new SerialQueue<string>();
  private readonly stopper = new AbortController();
  private readonly waiting: Waiter[] = [];
  private readonly running: Waiter[] = [];
  private unanswered = 0;

  constructor(private readonly context: Context) {}

  async submit(name: string, given?: object, options?: SubmitOptions): Promise<Submitted> {
    const { persistence, limits } = this.context;
    this.stopper.signal.throwIfAborted();
    const input: Submission = {
      kind: 'submit',
      name,
      values: wholeInput(persistence.world, name, given),
      key: keyOf(options),
    };
    if (this.unanswered >= limits.waitingSubmissions)
      throw new Failure(
        `${limits.waitingSubmissions} inputs are already waiting (limits.waitingSubmissions).`,
      );
    this.unanswered++;
    try {
      if (input.key === '') return answerFor(name, await this.run(input), false);
      return await this.byKey.run(input.key, () => this.runOnce(input));
    } finally {
      this.unanswered--;
    }
  }

  beforeTick(): void {
    const { persistence, runner } = this.context;
    for (const waiter of this.waiting.splice(0)) {
      try {
        // A reload may have changed the input's schema since it was checked.
        const { input } = waiter;
        runner.submit({ ...input, values: wholeInput(persistence.world, input.name, input.values) });
        this.running.push(waiter);
      } catch (error) {
        waiter.reject(error);
      }
    }
  }

  /** `outcomes` are those of the tick that has just ended, in order. */
  answer(outcomes: readonly InputOutcome[], saved: Promise<boolean>): void {
    const ran = this.running.splice(0);
    void saved.then((isSaved) => {
      for (const [index, { resolve, reject }] of ran.entries()) {
        if (isSaved) resolve(outcomes[index]);
        else reject(new Failure(STOPPED));
      }
    });
  }

  /** Those whose tick has ended are still answered by its save. */
  close(): void {
    this.stopper.abort(new Failure(STOPPED));
    for (const { reject } of [...this.waiting.splice(0), ...this.running.splice(0)])
      reject(this.stopper.signal.reason);
  }

  private async runOnce(input: Submission): Promise<Submitted> {
    const { persistence } = this.context;
    const { name, key } = input;
    let earlier: InputOutcome | undefined;
    let outcome: InputOutcome;
    try {
      this.stopper.signal.throwIfAborted();
      earlier = await persistence.claimKey(key, this.stopper.signal);
      outcome = earlier ?? (await this.run(input));
    } catch (error) {
      // A repeat that reaches another world would wait for this one's claim. A world that has stopped is fenced for it.
      if (!this.stopper.signal.aborted) void this.byKey.run(key, () => persistence.releaseKey(key));
      if (error instanceof Fenced) this.context.report('an input', error);
      return explained('The store cannot be reached, so the input has not run')(error);
    }
    return answerFor(name, outcome, earlier !== undefined);
  }

  private run(input: Submission): Promise<InputOutcome> {
    this.stopper.signal.throwIfAborted();
    return new Promise((resolve, reject) => this.waiting.push({ input, resolve, reject }));
  }
}
