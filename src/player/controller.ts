import type { Request } from '../protocol/requests.ts';
import type { Route } from '../space/route.ts';
import { isRefusal, type Step } from '../verbs/verb.ts';
import { type Order, stepsOf, type Vocabulary } from '../verbs/vocabulary.ts';
import { isStunned } from '../world/hindrances.ts';
import { type Refusal, refused } from '../world/methods/outcome.ts';
import type { Player } from '../world/players.ts';
import { valuesOf } from '../world/values/values.ts';
import type { PathBudget } from './path-budget.ts';
import { type ActState, captureAct, restoreAct } from './step-state.ts';
import { type PlayerContext, Task, type TaskState } from './task.ts';
import type { WalkGoal } from './walk-goal.ts';
import { Walker, type WalkerState } from './walker.ts';

/** A controller between two ticks, as plain JSON. It has no order then: an order starts in the tick that makes it. */
export interface ControllerState {
  readonly slot: number;
  readonly disconnectedTick?: number;
  readonly inbox: readonly ActState[];
  readonly task?: TaskState;
  readonly quietTask?: TaskState;
  readonly walker?: WalkerState;
}

/** No window can hold a player back from these. */
const LEAVING_VERBS: readonly string[] = ['walk', 'go', 'logout'];

/** Turns one player's requests into acts and steps. It reads the world, and writes only through its effects. */
export class PlayerController {
  /** The tick in which the connection dropped, while it is down. */
  disconnectedTick: number | undefined = undefined;

  private readonly inbox: Request[] = [];
  private order: Order | Refusal | undefined = undefined;
  private orderId = 0;
  /** The order's acts, from when its words are matched until it starts. */
  private steps: readonly Step[] | undefined = undefined;
  private task: Task | undefined = undefined;
  /** A request that interrupts nothing, for as long as it is carried over. */
  private quietTask: Task | undefined = undefined;
  private readonly walker: Walker;

  constructor(
    readonly player: Player,
    private readonly context: PlayerContext,
    private readonly vocabulary: Vocabulary,
    budget: PathBudget,
  ) {
    this.walker = new Walker(context, budget, player.slot);
  }

  capture(): ControllerState {
    const { disconnectedTick, underWay, quietTask } = this;
    return {
      slot: this.player.slot,
      disconnectedTick,
      inbox: this.inbox.map(captureAct),
      task: underWay?.capture(),
      quietTask: quietTask?.isOver ? undefined : quietTask?.capture(),
      walker: underWay && this.walker.capture(),
    };
  }

  restore(state: ControllerState): void {
    const { context, vocabulary } = this;
    this.disconnectedTick = state.disconnectedTick;
    for (const request of state.inbox) this.inbox.push(restoreAct(request) as Request);
    this.task = state.task && Task.restore(state.task, context, vocabulary);
    this.quietTask = state.quietTask && Task.restore(state.quietTask, context, vocabulary);
    if (state.walker) this.walker.restore(state.walker);
  }

  get isBusy(): boolean {
    return this.underWay !== undefined || this.quietTask !== undefined;
  }

  /** A task can also end outside its controller's turn, as a report is settled. */
  private get underWay(): Task | undefined {
    return this.task?.isOver ? undefined : this.task;
  }

  /** The route of a walk to a tile, a step a tick, while it has a leg to go. */
  get plainRoute(): Route | undefined {
    const destination = this.quietTask ? undefined : this.underWay?.destination;
    if (!destination?.isJustAWalk || destination.isRunning) return undefined;
    const { route } = this.walker;
    return route.isEmpty ? undefined : route;
  }

  /** The server's `RequestRouter` has already checked the request's id, and how many are waiting. */
  accept(request: Request): void {
    this.inbox.push(request);
  }

  /** The oldest request becomes the next order, with no look at the world. Returns whether more are waiting. */
  dispatch(): boolean {
    // A command that ran into `limits.thingsPerTick` is finished first, as if it had fitted in one tick.
    if (this.task?.isCarriedOver || this.quietTask?.isCarriedOver) return true;
    const request = this.inbox.shift() as Request;
    this.order = this.vocabulary.interpret(request, this.player.entity);
    this.orderId = request.id;
    return this.inbox.length > 0;
  }

  /** Matches the order's words before anyone acts, so the loser of a race names what they saw and is too late. */
  readOrder(): void {
    const { order } = this;
    this.order = undefined;
    if (order?.kind === 'phrase') this.steps = this.parse(order);
    else if (order) this.steps = [order.kind === 'act' ? order.act : order];
  }

  /** Starts the new order, fires what is in reach, takes a step, and fires what that brought into reach. */
  advance(): void {
    if (this.player.wasMoved) this.interrupt();
    if (this.quietTask?.wakeTick) this.takeUp(this.quietTask);
    if (this.quietTask) this.carryOnQuietly(this.quietTask);
    if (this.steps) this.start(this.unlessHeld(this.unlessStunned(this.steps)), this.orderId);
    if (this.underWay) this.pursue(this.underWay);
    // A finished task that was kept until the next request would reach the old heap, which is slow to collect.
    if (this.task?.isOver) this.task = undefined;
  }

  /** Answers everything that is under way or waiting. */
  stop(): void {
    this.underWay?.interrupt();
    if (this.quietTask?.isCarriedOver) this.quietTask.interrupt();
    for (const { id } of this.inbox.splice(0)) this.context.effects.reply(id, refused('logged-out', ''));
  }

  /** A quiet request that has answered `wait` takes the player's time after all, so it becomes their task. */
  private takeUp(task: Task): void {
    const { world, actor, effects } = this.context;
    // Interrupting an earlier wait clears the activity that this one has set.
    const { name } = valuesOf(world, actor, world.components.Activity);
    this.quietTask = undefined;
    if (task.isOver) return;
    this.interrupt();
    effects.setActivity(name);
    effects.noteRequest(task.id, task.id);
    this.task = task;
  }

  private carryOnQuietly(task: Task): void {
    if (!task.isOver) task.carryOn();
    this.quietTask = task.isOver ? undefined : task;
  }

  private pursue(task: Task): void {
    if (task.wakeTick > this.context.world.tick) return;
    if (!task.destination?.isJustAWalk && task.carryOn()) return;
    this.walk(task, task.destination as WalkGoal);
  }

  private walk(task: Task, destination: WalkGoal): void {
    const { world, actor } = this.context;
    const progress = this.walker.walk(destination);
    if (progress === 'stepped' || progress === 'no way') {
      const hasArrived = destination.firesOnArrival && destination.isReachedBy(world, actor);
      if (hasArrived) task.carryOn();
      else if (progress === 'no way') this.giveUp(task, destination);
    }
  }

  private giveUp(task: Task, destination: WalkGoal): void {
    const refusal = this.walker.explainNoWay(destination);
    if (refusal) task.giveUp(refusal);
  }

  private start(steps: readonly Step[], id: number): void {
    const { context, vocabulary } = this;
    this.steps = undefined;
    const task = new Task(id, steps, context, vocabulary);
    const demand = this.demandOf(steps);
    if (demand === 'nothing') {
      context.effects.noteRequest(id, this.underWay?.id ?? 0);
      this.carryOnQuietly(task);
      return;
    }
    this.interrupt();
    if (demand === 'the player and the window') context.effects.turnAway();
    context.effects.noteRequest(id, id);
    this.task = task;
  }

  /** What a request takes over. Looking, listing and speaking interrupt nothing. */
  private demandOf(steps: readonly Step[]): 'nothing' | 'the player' | 'the player and the window' {
    let isQuiet = true;
    for (const step of steps) {
      if (isRefusal(step)) continue;
      const verb = this.vocabulary.verbOf(step);
      if (verb.isQuiet) continue;
      if (!verb.keepsWindow?.(this.context, step)) return 'the player and the window';
      isQuiet = false;
    }
    return isQuiet ? 'nothing' : 'the player';
  }

  /** A parser that throws refuses the line, and the tick goes on. */
  private parse(order: Order): Step[] {
    const steps = this.context.effects.guarded('a command', () => stepsOf(this.context, order));
    return Array.isArray(steps) ? steps : [steps];
  }

  /** A stunned player can still look, speak and log out. */
  private unlessStunned(steps: readonly Step[]): readonly Step[] {
    if (!isStunned(this.context.world, this.player.entity)) return steps;
    const acts = steps.filter((step) => isRefusal(step) || step.verb !== 'logout');
    return this.demandOf(acts) === 'nothing' ? steps : [refused('stunned')];
  }

  private unlessHeld(steps: readonly Step[]): readonly Step[] {
    const { window } = this.player;
    const refusal = window && this.context.effects.refusalOfWindow(window);
    if (!refusal) return steps;
    const staying = steps.filter((step) => isRefusal(step) || !LEAVING_VERBS.includes(step.verb));
    return this.demandOf(staying) === 'the player and the window' ? [refusal] : steps;
  }

  private interrupt(): void {
    this.player.wasMoved = false;
    this.underWay?.interrupt();
    this.task = undefined;
  }
}
