import type { Random } from '../../ecs/random.ts';
import type { Connection, Transaction } from '../../store/sql/connection.ts';
import type { SteppedClock } from './stepped-clock.ts';

/** In the message of every failure that was put there on purpose. */
export const INJECTED = 'The simulated disk failed';

/** One transaction in this many takes until the next tick, so that logins and saves overlap with play. */
const LATE_ONE_IN = 6;
/** With more transactions than this waiting, none is delayed, or many players could never log in. */
const SHORT_QUEUE = 8;

/** Runs inside a write that is certain to be committed. */
type BeforeCommit = (transaction: Transaction, answer: unknown) => Promise<void>;

/** One server process's way to the store, which can be slow, fail, lose its answers or die. */
export class Disk implements Connection {
  readonly name = 'the simulated store';
  /** Writes are rolled back until then. */
  fullUntilMs = 0;
  /** Reads and writes fail until then. */
  awayUntilMs = 0;
  stalledUntilMs = 0;
  /** This many writes will be committed, and then reported as failed. */
  answersToLose = 0;
  /** The process dies once this many more writes are committed, before it hears of the last. */
  writesToLive = Number.POSITIVE_INFINITY;
  /** While the process is frozen, no call starts and no answer is heard. */
  thawed: Promise<void> | undefined;
  failedAtMs = Number.NEGATIVE_INFINITY;
  private waiting = 0;
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly real: Connection,
    private readonly clock: SteppedClock,
    private readonly random: Random,
    private readonly afterCommit: () => Promise<void>,
  ) {}

  get isShared(): boolean {
    return this.real.isShared;
  }

  get isDead(): boolean {
    return this.writesToLive <= 0;
  }

  mend(): void {
    this.fullUntilMs = 0;
    this.awayUntilMs = 0;
    this.answersToLose = 0;
    this.writesToLive = Number.POSITIVE_INFINITY;
  }

  transaction<Result>(
    kind: 'read' | 'write',
    work: (transaction: Transaction) => Promise<Result>,
    beforeCommit?: BeforeCommit,
  ): Promise<Result> {
    const result = this.last.then(() => this.attempt(kind === 'write', work, beforeCommit));
    this.waiting++;
    const noteFailure = (): void => {
      this.failedAtMs = this.clock.now();
    };
    this.last = result.catch(noteFailure).then(() => this.waiting--);
    return result;
  }

  watchedBy(beforeCommit: BeforeCommit): Connection {
    const { name, isShared, close } = this;
    return { name, isShared, close, transaction: (kind, work) => this.transaction(kind, work, beforeCommit) };
  }

  async close(): Promise<void> {}

  private async attempt<Result>(
    isWrite: boolean,
    work: (transaction: Transaction) => Promise<Result>,
    beforeCommit: BeforeCommit | undefined,
  ): Promise<Result> {
    const { clock } = this;
    if (clock.now() < this.stalledUntilMs) await clock.wait(this.stalledUntilMs - clock.now());
    await this.delayAtRandom();
    if (clock.now() < this.awayUntilMs) throw new Error(`${INJECTED}: it is out of reach.`);

    const result = await this.real.transaction(isWrite ? 'write' : 'read', async (transaction) => {
      const answer = await work(transaction);
      if (isWrite && clock.now() < this.fullUntilMs) throw new Error(`${INJECTED}: it is full.`);
      await beforeCommit?.(transaction, answer);
      return answer;
    });
    if (isWrite) {
      this.writesToLive--;
      await this.afterCommit();
    }
    await this.delayAtRandom();
    if (!isWrite || this.answersToLose === 0) return result;
    this.answersToLose--;
    throw new Error(`${INJECTED}: the answer to a commit was lost.`);
  }

  /** A dead process waits forever. */
  private async delayAtRandom(): Promise<void> {
    if (this.waiting <= SHORT_QUEUE && this.random.below(2 * LATE_ONE_IN) === 0) await this.clock.wait(1);
    if (this.thawed) await this.thawed;
    if (this.isDead) await new Promise(() => {});
  }
}
