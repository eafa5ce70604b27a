import { chooseStep } from '../space/grid.ts';
import { Route } from '../space/route.ts';
import type { Destination } from './destination.ts';
import type { RouteDesk } from './route-desk.ts';
import type { PlayerContext } from './task.ts';

/** How a tick's walking went. */
export type Progress = 'stepped' | 'stopped on a trigger' | 'waiting' | 'no way';

/** Takes one player along their route. */
export class Walker {
  readonly route = new Route();

  constructor(
    private readonly context: PlayerContext,
    private readonly desk: RouteDesk,
    private readonly slot: number,
  ) {}

  walk(destination: Destination): Progress {
    const { route } = this;
    const isDue =
      !destination.isPlanned ||
      (destination.isCreature && route.isOnLastLeg) ||
      (route.isEmpty && route.isPartial);
    if (isDue && !this.plan(destination)) return 'waiting';
    if (route.isEmpty) return 'no way';

    const progress = this.step();
    if (progress === 'no way') return this.replan(destination);
    if (progress === 'stepped' && destination.isRunning && !route.isEmpty) {
      return this.step() === 'stopped on a trigger' ? 'stopped on a trigger' : 'stepped';
    }
    return progress;
  }

  /** Returns false if this tick's budget for searching is spent. */
  private plan(destination: Destination): boolean {
    const { world, actor } = this.context;
    const { parent, x, y } = world.components.Locate;
    const { grid } = world.locations[parent[actor]];
    destination.isPlanned = this.desk.plan(
      this.slot,
      grid,
      x[actor],
      y[actor],
      destination.goal(world),
      this.route,
    );
    return destination.isPlanned;
  }

  /** The way has been blocked since planning. Each such standstill earns one new plan. */
  private replan(destination: Destination): Progress {
    if (!this.plan(destination)) return 'waiting';
    return this.route.isEmpty ? 'no way' : this.step();
  }

  private step(): Progress {
    const { route } = this;
    const { world, actor, effects } = this.context;
    const { parent, x, y } = world.components.Locate;
    const facing = chooseStep(
      world.locations[parent[actor]].grid,
      x[actor],
      y[actor],
      route.nextX,
      route.nextY,
    );
    if (facing < 0) return 'no way';
    const isOnTrigger = effects.step(facing);
    route.reach(x[actor], y[actor]);
    return isOnTrigger ? 'stopped on a trigger' : 'stepped';
  }
}
