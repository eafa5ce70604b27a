import { NONE } from '../ecs/columns.ts';
import { withDetours } from '../space/detours.ts';
import type { Goal } from '../space/goal.ts';
import { chooseStep, type WalkableGrid } from '../space/grid.ts';
import { Route, type RouteState } from '../space/route.ts';
import { isHindered, mayStep } from '../world/hindrances.ts';
import { type Refusal, refused } from '../world/methods/outcome.ts';
import { placeSentences } from '../world/text/core-sentences/places.ts';
import { theName } from '../world/text/names.ts';
import { firstClosedOn } from './closed-way.ts';
import type { PathBudget } from './path-budget.ts';
import type { PlayerContext } from './task.ts';
import type { WalkGoal } from './walk-goal.ts';

/** How a tick's walking went. */
export type Progress = 'stepped' | 'stopped on a trigger' | 'waiting' | 'no way';

export interface WalkerState {
  readonly route: RouteState;
  readonly goal?: Goal;
}

/** Takes one player along their route. */
export class Walker {
  readonly route = new Route();
  /** What the route was planned for. It decides which avoided tiles a step may enter. */
  private goal!: Goal;

  constructor(
    private readonly context: PlayerContext,
    private readonly budget: PathBudget,
    private readonly slot: number,
  ) {}

  capture(): WalkerState {
    return { route: this.route.capture(), goal: this.goal && { ...this.goal } };
  }

  restore({ route, goal }: WalkerState): void {
    this.route.restore(route);
    if (goal) this.goal = goal;
  }

  walk(destination: WalkGoal): Progress {
    const { route } = this;
    if (!mayStep(this.context.world, this.context.actor)) return 'waiting';
    const isDue =
      !destination.isPlanned ||
      (destination.isCreature && route.isOnLastLeg) ||
      (route.isEmpty && route.isPartial);
    if (isDue && !this.plan(destination)) return 'waiting';
    if (route.isEmpty) return 'no way';

    const progress = this.step();
    if (progress === 'no way') return this.replan(destination);
    if (progress === 'stepped' && destination.isRunning && this.mayRunOn(destination)) {
      return this.step() === 'stopped on a trigger' ? 'stopped on a trigger' : 'stepped';
    }
    return progress;
  }

  /** Names the thing that closes the way, if there is one. Undefined if that search must wait. */
  explainNoWay(destination: WalkGoal): Refusal | undefined {
    const { world, actor } = this.context;
    const { grid } = world.locations[world.components.Locate.parent[actor]];
    if (grid.closedCount === 0) return refused('cannot-reach');

    const goal = destination.goal(world);
    if (!this.planOver(grid.opened, goal)) return undefined;
    const closed = firstClosedOn(world, actor, this.route, goal);
    if (closed === NONE) return refused('cannot-reach');
    const sentence =
      placeSentences[world.obstacles.get(closed)?.kind === 'openable' ? 'wayShut' : 'wayBlocked'];
    return refused('cannot-reach', sentence(world, { thing: theName(world, closed) }));
  }

  private mayRunOn(destination: WalkGoal): boolean {
    const { world, actor } = this.context;
    if (this.route.isEmpty || isHindered(world, actor)) return false;
    return !destination.range || !destination.isReachedBy(world, actor);
  }

  private get ground(): WalkableGrid {
    const { world, actor } = this.context;
    return withDetours(world.locations[world.components.Locate.parent[actor]].grid, this.goal);
  }

  /** Returns false if this tick's budget for searching is spent. */
  private plan(destination: WalkGoal): boolean {
    this.goal = destination.goal(this.context.world);
    destination.isPlanned = this.planOver(this.ground, this.goal);
    if (destination.isPlanned) this.context.effects.showRoute(this.route);
    return destination.isPlanned;
  }

  private planOver(ground: WalkableGrid, goal: Goal): boolean {
    const { world, actor } = this.context;
    const { x, y } = world.components.Locate;
    return this.budget.plan(this.slot, ground, x[actor], y[actor], goal, this.route);
  }

  /** Plans once more, because something has blocked the route since it was planned. */
  private replan(destination: WalkGoal): Progress {
    if (!this.plan(destination)) return 'waiting';
    return this.route.isEmpty ? 'no way' : this.step();
  }

  private step(): Progress {
    const { route } = this;
    const { world, actor, effects } = this.context;
    const { x, y } = world.components.Locate;
    const facing = chooseStep(this.ground, x[actor], y[actor], route.nextX, route.nextY);
    if (facing < 0) return 'no way';
    const isOnTrigger = effects.step(facing);
    route.reach(x[actor], y[actor]);
    return isOnTrigger ? 'stopped on a trigger' : 'stepped';
  }
}
