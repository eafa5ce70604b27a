import { type Entity, NONE } from '../ecs/columns.ts';
import type { Goal } from '../space/goal.ts';
import type { Approach } from '../verbs/verb.ts';
import { archetypeOf, isOnFloor } from '../world/containment/tree.ts';
import { canSee, isHiddenFrom } from '../world/locations/floor.ts';
import { goalFor, isNearEnough } from '../world/locations/reach.ts';
import type { Range } from '../world/locations/sight.ts';
import { type Refusal, refused } from '../world/methods/outcome.ts';
import type { CoreView } from '../world/world.ts';

/** A goal as plain JSON. */
export interface WalkGoalState {
  /** The thing's permanent id, or 0 for a tile. */
  readonly target: number;
  /** The target's record and collider when the walk began. If either changes, the act is refused. */
  readonly key: string;
  readonly isOpen: boolean;
  readonly isCreature: boolean;
  readonly toLift: boolean;
  readonly range?: Range;
  readonly isRunning: boolean;
  readonly isPlanned: boolean;
  /** The tile, or where the thing was last seen. */
  readonly x: number;
  readonly y: number;
}

function keyOf(world: CoreView, thing: Entity): string {
  return thing === NONE ? '' : archetypeOf(world, thing).key;
}

function isOpen(world: CoreView, thing: Entity): boolean {
  return world.shipped.Collider.open[thing] === 1;
}

/** The tile or the thing that a player is on the way to, and how the planning has gone. */
export class WalkGoal {
  /** A creature is followed. */
  readonly isCreature: boolean;
  readonly isRunning: boolean;
  /** Without one, the thing must be touched. */
  readonly range: Range | undefined;
  isPlanned: boolean;

  private readonly target: number;
  private readonly key: string;
  private readonly isOpen: boolean;
  private readonly toLift: boolean;
  private x: number;
  private y: number;

  constructor(state: WalkGoalState) {
    this.isCreature = state.isCreature;
    this.isRunning = state.isRunning;
    this.isPlanned = state.isPlanned;
    this.target = state.target;
    this.key = state.key;
    this.isOpen = state.isOpen;
    this.toLift = state.toLift;
    this.range = state.range;
    this.x = state.x;
    this.y = state.y;
  }

  static toward(world: CoreView, approach: Approach, isRunning: boolean): WalkGoal {
    const { Thing, Creature, Locate } = world.components;
    const thing = approach.kind === 'thing' ? approach.thing : NONE;
    return new WalkGoal({
      target: Thing.id[thing],
      key: keyOf(world, thing),
      isOpen: isOpen(world, thing),
      isCreature: Creature.has[thing] === 1,
      toLift: approach.kind === 'thing' && approach.toLift,
      range: approach.kind === 'thing' ? approach.range : undefined,
      isRunning,
      isPlanned: false,
      x: approach.kind === 'tile' ? approach.x : Locate.x[thing],
      y: approach.kind === 'tile' ? approach.y : Locate.y[thing],
    });
  }

  capture(): WalkGoalState {
    const { target, key, isOpen, isCreature, toLift, range, isRunning, isPlanned, x, y } = this;
    return { target, key, isOpen, isCreature, toLift, range, isRunning, isPlanned, x, y };
  }

  /** An object or a pile is acted on only in the tick after the last step. */
  get firesOnArrival(): boolean {
    return this.isCreature || this.target === 0;
  }

  /** A refusal if the target has gone or changed since the walk began. */
  checkTarget(world: CoreView, actor: Entity): Refusal | undefined {
    if (this.target === 0) return undefined;
    const thing = world.entities.find(this.target);
    if (!this.keepsTrackOf(world, actor, thing)) return refused(this.toLift ? 'too-late' : 'gone');
    const isAsItWas = keyOf(world, thing) === this.key && isOpen(world, thing) === this.isOpen;
    return isAsItWas ? undefined : refused('changed');
  }

  isReachedBy(world: CoreView, actor: Entity): boolean {
    if (this.target !== 0)
      return isNearEnough(world, actor, world.entities.find(this.target), this.toLift, this.range);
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
