import type { Exit } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import { type Speech, speak } from '../events/speech.ts';
import { checkExit } from '../locations/exits.ts';
import { takeExit, takeStep } from '../locations/travel.ts';
import { callMethod } from './call-method.ts';
import { Effects } from './effects.ts';
import { done, later, type Outcome } from './outcome.ts';

/** The effects that the engine's own verbs and walkers are handed. */
export class ActorEffects extends Effects {
  /** Returns whether it stepped onto a trigger, where it must stop for this tick. */
  step(facing: number): boolean {
    return takeStep(this.world, this.actor, facing);
  }

  leaveBy(exit: Exit): Outcome {
    const { world, actor } = this;
    const location = world.components.Locate.parent[actor];
    const refusal = checkExit(world, actor, exit);
    if (refusal) return refusal;
    if (!world.methods.answers(world, location, 'leave')) return takeExit(world, actor, exit);

    return later(() => {
      const isStillHere = (): boolean => world.components.Locate.parent[actor] === location;
      const leave = isStillHere() ? callMethod(world, 'leave', location, actor) : done;
      if (leave.kind === 'refused') return leave;
      return isStillHere() ? takeExit(world, actor, exit) : done;
    });
  }

  get(pile: Entity, amount: number): Outcome {
    return callMethod(this.world, 'get', pile, this.actor, amount);
  }

  drop(thing: Entity, amount: number): Outcome {
    return callMethod(this.world, 'drop', thing, this.actor, amount);
  }

  describe(thing: Entity): string {
    return callMethod(this.world, 'describe', thing, this.actor);
  }

  speak(speech: Speech): Outcome {
    return speak(this.world, this.actor, speech);
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  roll(bound: number): number {
    return this.world.random.below(bound);
  }
}
