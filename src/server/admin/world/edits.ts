import type { Edit, EditOutcome, EditReport, PlayerEdit } from '../../../game/edits/edit.ts';
import type { EditInput } from '../../../game/inputs.ts';
import { Failure } from '../../../problems/failure.ts';
import { foldName } from '../../../protocol/names.ts';
import { findAccount } from '../../../store/account-tables.ts';
import { explained } from '../../../store/errors.ts';
import { Fenced } from '../../../store/persistence.ts';
import type { Context } from '../../context.ts';
import type { Sessions } from '../../sessions/sessions.ts';
import { nobodyCalled } from './players.ts';
import type { Edited } from './types.ts';

const STOPPED = 'The server has stopped, and the edit may not have been saved.';
/** How long to wait for another world to say what a take did. A parcel takes about two seconds each way. */
const REPORT_MS = 10_000;
/** A player who logs in or out under an edit is looked for again. */
const MOST_ATTEMPTS = 5;

interface Waiter {
  readonly edit: Edit;
  resolve(outcome: EditOutcome): void;
  reject(error: unknown): void;
}

/** Makes each admin's edit an input of a tick, logs it, and answers once that tick is saved. */
export class Edits {
  /** In the order of their inputs. */
  private readonly waiting: Waiter[] = [];
  /** Takes that have gone to another world, by the id of their parcel. */
  private readonly abroad = new Map<
    number,
    { readonly untilMs: number; resolve(outcome?: EditOutcome): void }
  >();
  private unanswered = 0;
  private isClosed = false;

  constructor(
    private readonly context: Context,
    private readonly sessions: Sessions,
  ) {}

  /** It rejects with a `Failure` if the edit is refused. */
  async make(edit: Edit): Promise<Edited> {
    const { waitingSubmissions } = this.context.limits;
    if (this.unanswered >= waitingSubmissions)
      throw new Failure(`${waitingSubmissions} edits are already waiting (limits.waitingSubmissions).`);
    this.unanswered++;
    try {
      const outcome = await ('name' in edit ? this.runOnPlayer(edit) : this.run(edit));
      if (outcome.kind === 'refused' || outcome.kind === 'absent') throw new Failure(outcome.text);
      return { done: outcome.text, ids: outcome.ids ?? [], isOnItsWay: outcome.kind === 'sent' };
    } catch (error) {
      if (error instanceof Fenced) this.context.report('an edit', error);
      return explained('The store cannot be reached, so nothing was edited')(error);
    } finally {
      this.unanswered--;
    }
  }

  /** `reports` are those of the tick that has just ended, and `saved` is its save. */
  answer(reports: readonly EditReport[], saved: Promise<boolean>): void {
    for (const { outcome, parcel } of reports) {
      const waiter = parcel === undefined ? this.waiting.shift() : undefined;
      void saved.then((isSaved) => {
        if (!isSaved) return waiter?.reject(new Failure(STOPPED));
        this.log(outcome, waiter?.edit);
        if (parcel !== undefined) this.abroad.get(parcel)?.resolve(outcome);
        waiter?.resolve(outcome);
      });
    }
  }

  /** Run about once a second. */
  sweep(): void {
    for (const { untilMs, resolve } of this.abroad.values())
      if (this.context.clock.now() >= untilMs) resolve();
  }

  /** For when no further tick will run. Edits whose tick has ended are still answered by its save. */
  close(): void {
    this.isClosed = true;
    for (const { reject } of this.waiting.splice(0)) reject(new Failure(STOPPED));
    for (const { resolve } of this.abroad.values()) resolve();
  }

  private log({ kind, text }: EditOutcome, edit: Edit | undefined): void {
    if (kind === 'absent') return;
    const message = kind === 'refused' ? "An operator's edit was refused." : 'An operator edited the world.';
    this.context.log.info({ edit, outcome: text }, message);
  }

  /** `more` is read as the tick begins, since a reload replaces a claimed character. */
  private run(edit: Edit, more?: () => Partial<EditInput>): Promise<EditOutcome> {
    if (this.isClosed) throw new Failure(STOPPED);
    this.context.runner.submit(() => ({ kind: 'edit', edit, ...more?.() }));
    return new Promise((resolve, reject) => this.waiting.push({ edit, resolve, reject }));
  }

  /** A parcel for a name that has no account would come back, and its things would be lost. */
  private async withReceiver(edit: PlayerEdit): Promise<PlayerEdit> {
    if (edit.act !== 'take' || edit.to === undefined) return edit;
    const key = foldName(edit.to.trim());
    if (key === foldName(edit.name.trim()))
      throw new Failure('The giver and the receiver are the same player.');
    const account = await findAccount(this.context.database, key);
    if (account) return { ...edit, to: account.name };
    throw this.sessions.named(key) ? new Failure('A guest cannot be sent a parcel.') : nobodyCalled(edit.to);
  }

  private async runOnPlayer(asked: PlayerEdit): Promise<EditOutcome> {
    const edit = await this.withReceiver(asked);
    const key = foldName(edit.name.trim());
    for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
      // A login to this world waits in the same queue, and so finds the edit done.
      const outcome = await this.sessions.queue.run(key, () => this.attempt(edit, key));
      if (outcome?.parcel !== undefined) return (await this.reportOn(outcome.parcel)) ?? outcome;
      if (outcome && outcome.kind !== 'absent') return outcome;
    }
    throw new Failure('That player is logging in or out. Try again in a moment.');
  }

  private async attempt(asked: PlayerEdit, key: string): Promise<EditOutcome | undefined> {
    const { database, persistence } = this.context;
    const session = this.sessions.named(key);
    if (session?.state === 'playing') return this.run({ ...asked, name: session.name });
    await session?.vacated;
    const account = await findAccount(database, key);
    if (!account) throw nobodyCalled(asked.name);
    const edit = { ...asked, name: account.name };
    const byParcel = (): Promise<EditOutcome> => this.run(edit, () => ({ byParcel: true }));
    if (edit.act === 'give') return byParcel();

    // With the claim, no world can log the character in until it is stored again.
    const claim = await persistence.claim(key);
    if (claim.kind === 'refused') {
      if (claim.reason === 'unfit') throw new Failure(claim.text);
      return claim.reason === 'elsewhere' ? byParcel() : undefined;
    }
    try {
      if (!claim.character) throw new Failure(`${account.name} has never played.`);
      return await this.run(edit, () => ({ character: claim.character }));
    } finally {
      // The save of an edited character has ended the claim already.
      await claim.release();
    }
  }

  private async reportOn(parcel: number): Promise<EditOutcome | undefined> {
    if (this.isClosed) return undefined;
    const untilMs = this.context.clock.now() + REPORT_MS;
    const outcome = await new Promise<EditOutcome | undefined>((resolve) =>
      this.abroad.set(parcel, { untilMs, resolve }),
    );
    this.abroad.delete(parcel);
    return outcome;
  }
}
