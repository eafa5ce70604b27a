import { type Act, isRefusal, type Step, type VerbContext } from '../verbs/verb.ts';
import type { Vocabulary } from '../verbs/vocabulary.ts';
import { done, type Outcome, type Refusal, refused } from '../world/methods/outcome.ts';
import { ticksFor } from '../world/values/timers.ts';
import type { CoreWorld } from '../world/world.ts';
import type { PlayerEffects } from './player-effects.ts';
import { captureStep, restoreStep, type StepState } from './step-state.ts';
import { WalkGoal, type WalkGoalState } from './walk-goal.ts';

export interface PlayerContext extends VerbContext {
  readonly effects: PlayerEffects;
}

/** An unfinished task as plain JSON. */
export interface TaskState {
  readonly id: number;
  readonly steps: readonly StepState[];
  readonly destination?: WalkGoalState;
  readonly progress: {
    readonly index: number;
    readonly isCarriedOver: boolean;
    readonly wakeTick: number;
    readonly waited: number;
    readonly things: number;
    readonly firstRefusal?: Refusal;
  };
}

const INTERRUPTED = refused('interrupted');
/** A full container takes long to list or move, so this many things inside one count as one more thing. */
const CONTENTS_PER_THING = 25;

/** One request being carried out: its acts in turn, each fired once the player has got to it. */
export class Task {
  isOver = false;
  /** Where the player must walk for the next act. Undefined while there is no need. */
  destination: WalkGoal | undefined = undefined;
  /** Acts are left, but the player has used up `limits.thingsPerTick`. */
  isCarriedOver = false;
  /** It does nothing before this tick, because a method answered `wait`. */
  wakeTick = 0;

  private index = 0;
  private waited = 0;
  /** How many things the current act counts as. */
  private things = 1;
  private firstRefusal: Refusal | undefined = undefined;

  constructor(
    readonly id: number,
    private readonly steps: readonly Step[],
    private readonly context: PlayerContext,
    private readonly vocabulary: Vocabulary,
  ) {}

  static restore(state: TaskState, context: PlayerContext, vocabulary: Vocabulary): Task {
    const steps = state.steps.map((step) => restoreStep(context.world, vocabulary, step));
    const task = new Task(state.id, steps, context, vocabulary);
    Object.assign(task, state.progress);
    if (isRefusal(steps[task.index])) task.wakeTick = 0;
    else task.destination = state.destination && new WalkGoal(state.destination);
    return task;
  }

  capture(): TaskState {
    const { id, index, isCarriedOver, wakeTick, waited, things, firstRefusal } = this;
    return {
      id,
      steps: this.steps.map((step) => captureStep(this.vocabulary, step)),
      destination: this.destination?.capture(),
      progress: { index, isCarriedOver, wakeTick, waited, things, firstRefusal },
    };
  }

  /** Fires acts until one must be walked to, reported or waited for. Returns whether any was dealt with. */
  carryOn(): boolean {
    if (this.steps.length === 1) return this.fireActs(false);
    return this.context.effects.summingUp(() => this.fireActs(false));
  }

  private fireActs(isSettling: boolean): boolean {
    const first = this.index;
    while (this.index < this.steps.length) {
      this.isCarriedOver = !this.context.effects.canActAgain;
      if (this.isCarriedOver) return true;
      const step = this.steps[this.index];
      const outcome = isRefusal(step) ? step : this.attempt(step);
      if (!outcome) return this.index > first;
      if (!this.conclude(outcome, isSettling)) return true;
    }
    this.finish();
    return true;
  }

  /** Refuses the current act. The acts after it go on in the next tick. */
  giveUp(refusal: Refusal): void {
    this.conclude(refusal, false);
    if (this.index === this.steps.length) this.finish();
  }

  interrupt(): void {
    if (this.waited > 0) this.context.effects.setActivity(undefined);
    // The player usually caused this by asking for something else, so they get a reply and no line.
    this.firstRefusal = INTERRUPTED;
    this.finish();
  }

  /** Undefined if the player is not there yet. */
  private attempt(act: Act): Outcome | undefined {
    const { world, actor } = this.context;
    if (!this.destination) {
      const approach = this.vocabulary.verbOf(act).approach?.(this.context, act);
      if (approach?.kind === 'refused') return approach;
      this.destination = approach && WalkGoal.toward(world, approach, act.run);
    }
    const lost = this.destination?.checkTarget(world, actor);
    if (lost) return lost;
    if (this.destination?.isReachedBy(world, actor) === false) return undefined;
    this.destination = undefined;
    return this.perform(act);
  }

  private perform(act: Act): Outcome {
    const { context } = this;
    const { components, entities } = context.world;
    this.things = 1 + Math.floor(components.Inventory.nested[entities.find(act.thing)] / CONTENTS_PER_THING);
    return context.effects.answering(this.id, act.verb, this.waited, () =>
      this.vocabulary.verbOf(act).perform(context, act),
    );
  }

  /** Finishes an act with the whole world: now if everyone has moved, and otherwise once they have. */
  private settle(run: (world: CoreWorld) => Outcome, isSettling: boolean): boolean {
    const { effects } = this.context;
    const { verb } = this.steps[this.index] as Act;
    if (isSettling) return this.conclude(effects.answering(this.id, verb, this.waited, run) ?? done, true);
    const resume = (): boolean => this.settle(run, true) && this.fireActs(true);
    effects.report(this.steps.length === 1 ? resume : () => effects.summingUp(resume));
    return false;
  }

  /** Returns whether the act is over, so that the next may follow. */
  private conclude(outcome: Outcome, isSettling: boolean): boolean {
    const { world, effects } = this.context;
    if (outcome.kind === 'later') return this.settle(outcome.run, isSettling);
    if (outcome.kind === 'wait') {
      effects.setActivity(outcome.activity);
      this.wakeTick = world.tick + ticksFor(world, outcome.ms);
      this.waited++;
      return false;
    }

    const refusal = outcome.kind === 'unhandled' ? refused('no-use') : outcome.kind === 'refused' && outcome;
    if (refusal) effects.complain(this.id, refusal);
    if (refusal) this.firstRefusal ??= refusal;
    if (this.waited > 0) effects.setActivity(undefined);
    this.waited = 0;
    this.destination = undefined;
    this.index++;
    effects.countThings(this.things);
    this.things = 1;
    return true;
  }

  private finish(): void {
    const { world, actor, effects } = this.context;
    const { unfinished } = world.components.Player;
    this.isOver = true;
    this.isCarriedOver = false;
    if (unfinished[actor] === this.id) effects.noteRequest(this.id, 0);
    effects.reply(this.id, this.firstRefusal);
  }
}
