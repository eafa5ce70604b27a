import { type Entity, NONE } from '../ecs/columns.ts';
import type { Goal } from '../space/goal.ts';
import type { Approach } from '../verbs/verb.ts';
import { isOnFloor } from '../world/containment/tree.ts';
import { canSee, isHiddenFrom } from '../world/locations/floor.ts';
import { goalFor, isInReach } from '../world/locations/reach.ts';
import { type Refusal, refused } from '../world/methods/outcome.ts';
import type { CoreView } from '../world/world.ts';

/** A thing's archetype and, if it has a collider, whether that is open. */
function formOf(world: CoreView, thing: Entity): number {
  return world.components.Thing.archetype[thing] * 2 + world.shipped.Collider.open[thing];
}

/** The tile or the thing that a player is on the way to, and how the planning has gone. */
export class WalkGoal {
  /** A creature is followed. */
  readonly isCreature: boolean;
  /** An object or a pile is acted on only in the tick after the last step. */
  readonly firesOnArrival: boolean;
  isPlanned = false;

  /** A permanent id, or 0 for a tile. */
  private readonly target: number;
  private readonly form: number;
  private readonly toLift: boolean;
  /** The tile, or where the thing was last seen. */
  private x: number;
  private y: number;

  constructor(
    world: CoreView,
    approach: Approach,
    readonly isRunning: boolean,
  ) {
    const { Thing, Creature, Locate } = world.components;
    const thing = approach.kind === 'thing' ? approach.thing : NONE;
    this.target = Thing.id[thing];
    this.form = formOf(world, thing);
    this.toLift = approach.kind === 'thing' && approach.toLift;
    this.x = approach.kind === 'tile' ? approach.x : Locate.x[thing];
    this.y = approach.kind === 'tile' ? approach.y : Locate.y[thing];
    this.isCreature = Creature.has[thing] === 1;
    this.firesOnArrival = this.isCreature || thing === NONE;
  }

  /** Why there is no longer anything to go to. */
  checkTarget(world: CoreView, actor: Entity): Refusal | undefined {
    if (this.target === 0) return undefined;
    const thing = world.entities.find(this.target);
    if (!this.keepsTrackOf(world, actor, thing)) return refused(this.toLift ? 'too-late' : 'gone');
    return formOf(world, thing) === this.form ? undefined : refused('changed');
  }

  isReachedBy(world: CoreView, actor: Entity): boolean {
    if (this.target !== 0) return isInReach(world, actor, world.entities.find(this.target), this.toLift);
    const { x, y } = world.components.Locate;
    return x[actor] === this.x && y[actor] === this.y;
  }

  /** Whether a tick can go straight to stepping: a tile cannot vanish, and arriving on it is seen after the step. */
  get isJustAWalk(): boolean {
    return this.target === 0 && this.isPlanned;
  }

  goal(world: CoreView): Goal {
    if (this.target !== 0) return goalFor(world, world.entities.find(this.target), this.toLift);
    return { kind: 'tile', x: this.x, y: this.y, width: 1, height: 1, sides: 0 };
  }

  /** The way round may lead out of sight of a thing. It is lost only if it moves while unseen. */
  private keepsTrackOf(world: CoreView, actor: Entity, thing: Entity): boolean {
    const { parent, x, y } = world.components.Locate;
    if (canSee(world, actor, thing)) {
      this.x = x[thing];
      this.y = y[thing];
      return true;
    }
    const isWhereItWas = parent[thing] === parent[actor] && x[thing] === this.x && y[thing] === this.y;
    return isWhereItWas && isOnFloor(world, thing) && !isHiddenFrom(world, thing, actor);
  }
}
