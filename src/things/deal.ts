import { type Entity, NONE } from '../ecs/columns.ts';
import { LARGEST_STACK } from '../problems/limits.ts';
import { createCopy, sizeOfCopy } from './assemble.ts';
import { startUsing, useOf } from './body.ts';
import { alignCleanUp } from './clean-up.ts';
import { destroy } from './create.ts';
import { junk, startRefill } from './junk.ts';
import { lift, move, mustMove } from './move.ts';
import { type Refusal, refused } from './outcome.ts';
import { split, stackToJoin } from './stacks.ts';
import { exists } from './tree.ts';
import { shiftUnits } from './units.ts';
import type { World } from './world.ts';

/**
 * Several hand-overs that stand or fall together. Things are taken up, then given out. What is still in
 * hand at `commit` is used up; until then `undo` puts everything back as it was.
 */
export class Deal {
  private readonly undoSteps: (() => void)[] = [];
  private readonly handled: Entity[] = [];

  constructor(private readonly world: World) {}

  /** Takes units into the deal's own hands. */
  takeUp(thing: Entity, units: number): Entity | Refusal {
    const { world } = this;
    const { Thing, Locate } = world.components;
    if (units < Thing.amount[thing]) return this.takePart(thing, units);

    const [back, use] = [{ into: Locate.parent[thing], order: Locate.order[thing] }, useOf(world, thing)];
    lift(world, thing);
    this.undoSteps.push(() => {
      if (!exists(world, thing) || !exists(world, back.into)) return;
      mustMove(world, thing, back);
      if (use) startUsing(world, thing, use);
    });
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
  give(thing: Entity, into: Entity): Refusal | undefined {
    const { world } = this;
    const { amount } = world.components.Thing;
    const stack = world.components.Reset.has[thing] ? NONE : stackToJoin(world, thing, { into });
    if (stack === NONE) {
      const refusal = move(world, thing, { into });
      if (!refusal) this.undoSteps.push(() => lift(world, thing));
      return refusal;
    }
    const units = amount[thing];
    if (units > LARGEST_STACK - amount[stack]) return refused('no-room');
    shiftUnits(world, thing, stack, units);
    this.undoSteps.push(() => shiftUnits(world, stack, thing, Math.min(units, amount[stack])));
    return undefined;
  }

  commit(): void {
    const { world } = this;
    for (const thing of this.handled.filter((each) => exists(world, each))) {
      if (world.components.Locate.parent[thing] === NONE) junk(world, thing);
      else alignCleanUp(world, thing);
    }
  }

  undo(): void {
    for (const step of this.undoSteps.toReversed()) step();
    // Something whose place has gone meanwhile must not be left nowhere.
    this.commit();
  }

  private takePart(stack: Entity, units: number): Entity | Refusal {
    const { world } = this;
    if (!world.entities.hasRoomFor(1)) return refused('world-full');
    const piece = split(world, stack, units);
    startRefill(world, stack);
    this.undoSteps.push(() => {
      if (!exists(world, stack) || !exists(world, piece)) return;
      const { amount } = world.components.Thing;
      shiftUnits(world, piece, stack, Math.min(amount[piece], LARGEST_STACK - amount[stack]));
      destroy(world, piece);
    });
    return this.handle(piece);
  }

  private handle(thing: Entity): Entity {
    this.handled.push(thing);
    return thing;
  }
}
