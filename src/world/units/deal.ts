import { type Entity, NONE } from '../../ecs/columns.ts';
import { LARGEST_STACK } from '../../problems/limits.ts';
import { createCopy, sizeOfCopy } from '../containment/assemble.ts';
import { startUsing, useOf } from '../containment/body.ts';
import { destroy } from '../containment/create.ts';
import { lift } from '../containment/links.ts';
import { move } from '../containment/move.ts';
import type { Destination } from '../containment/move-checks.ts';
import { exists, isLocation } from '../containment/tree.ts';
import { markInHand, settleMark } from '../instances/left-behind.ts';
import { type Refusal, refused } from '../methods/outcome.ts';
import { alignCleanUp } from '../resets/clean-up.ts';
import { junk, startRefill } from '../resets/junk.ts';
import type { CoreWorld } from '../world.ts';
import { split, stackToJoin } from './stacks.ts';
import { shiftUnits } from './units.ts';

/**
 * Several hand-overs that stand or fall together. Things are taken up, then given out. What is still in
 * hand at `commit` is used up; until then `undo` puts everything back as it was.
 */
export class Deal {
  private readonly undoSteps: (() => void)[] = [];
  private readonly handled: Entity[] = [];

  constructor(private readonly world: CoreWorld) {}

  /** Takes units into the deal's own hands. */
  takeUp(thing: Entity, units: number): Entity | Refusal {
    const { world } = this;
    const { Thing, Locate } = world.components;
    const back = {
      into: Locate.parent[thing],
      x: Locate.x[thing],
      y: Locate.y[thing],
      order: Locate.order[thing],
    };
    if (units < Thing.amount[thing]) return this.takePart(thing, units, { ...back, order: undefined });

    const use = useOf(world, thing);
    markInHand(world, thing, thing);
    lift(world, thing);
    this.undoSteps.push(() => this.putBack(thing, back) && use && startUsing(world, thing, use));
    return this.handle(thing);
  }

  create(archetype: number, units: number): Entity | Refusal {
    const { world } = this;
    if (!world.entities.hasRoomFor(sizeOfCopy(world, archetype))) return refused('world-full');
    const copy = createCopy(world, archetype, units);
    this.undoSteps.push(() => exists(world, copy) && junk(world, copy));
    return this.handle(copy);
  }

  /** Gives out the whole of something in hand. */
  give(thing: Entity, to: Destination): Refusal | undefined {
    const { world } = this;
    const { amount } = world.components.Thing;
    const staysApart = world.components.Reset.has[thing] === 1 || isLocation(world, to.into);
    const stack = staysApart ? NONE : stackToJoin(world, thing, to);
    if (stack === NONE) {
      const refusal = move(world, thing, to);
      if (!refusal) this.undoSteps.push(() => lift(world, thing));
      return refusal;
    }
    const units = amount[thing];
    if (units > LARGEST_STACK - amount[stack]) return refused('no-room');
    shiftUnits(world, thing, stack, units);
    this.undoSteps.push(() => this.shiftBack(stack, thing, units));
    return undefined;
  }

  commit(): void {
    const { world } = this;
    for (const thing of this.handled.filter((each) => exists(world, each))) {
      settleMark(world, thing);
      if (world.components.Locate.parent[thing] === NONE) junk(world, thing);
      else alignCleanUp(world, thing);
    }
  }

  undo(): void {
    for (const step of this.undoSteps.toReversed()) step();
    // Something whose place has gone meanwhile must not be left nowhere.
    this.commit();
  }

  private takePart(stack: Entity, units: number, back: Destination): Entity | Refusal {
    const { world } = this;
    if (!world.entities.hasRoomFor(1)) return refused('world-full');
    const piece = split(world, stack, units);
    markInHand(world, piece, stack);
    startRefill(world, stack);
    this.undoSteps.push(() => {
      this.shiftBack(piece, stack, units);
      this.putBack(piece, back);
    });
    return this.handle(piece);
  }

  private putBack(thing: Entity, back: Destination): boolean {
    return exists(this.world, thing) && !move(this.world, thing, { ...back, force: true });
  }

  /** A game's code may have used up or changed either stack since. What is left to go back does. */
  private shiftBack(from: Entity, to: Entity, units: number): void {
    const { world } = this;
    const { amount, archetype } = world.components.Thing;
    if (!exists(world, from) || !exists(world, to) || archetype[from] !== archetype[to]) return;
    shiftUnits(world, from, to, Math.min(units, amount[from], LARGEST_STACK - amount[to]));
    if (amount[from] === 0) destroy(world, from);
  }

  private handle(thing: Entity): Entity {
    this.handled.push(thing);
    return thing;
  }
}
