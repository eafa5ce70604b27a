import type { Entity } from '../ecs/columns.ts';
import { ActorEffects } from '../things/actor-effects.ts';
import { callMethod } from '../things/call-method.ts';
import { endFights } from '../things/fights.ts';
import { isAtHand } from '../things/reach.ts';
import { displace } from '../things/travel.ts';
import { setValues } from '../things/values.ts';

/** What an NPC may do as it advances. One of these serves each in turn. */
export class NpcEffects extends ActorEffects {
  serve(npc: Entity): void {
    this.actor = npc;
  }

  /** Its home is its origin or, if that is in another location, where it stands. */
  settleHere(): void {
    const { world, actor } = this;
    const { Errand, Locate, Thing } = world.components;
    const location = Locate.parent[actor];
    const [x, y] = [Locate.x[actor], Locate.y[actor]];
    const [homeX, homeY] =
      Locate.origin[actor] === Thing.id[location] ? [Locate.originX[actor], Locate.originY[actor]] : [x, y];
    setValues(world, actor, Errand, { location, homeX, homeY, x, y, stuckTicks: 0 });
  }

  headFor(x: number, y: number): void {
    const { Errand } = this.world.components;
    Errand.x[this.actor] = x;
    Errand.y[this.actor] = y;
  }

  setStuckTicks(ticks: number): void {
    this.world.components.Errand.stuckTicks[this.actor] = ticks;
  }

  putBackHome(): void {
    const { world, actor } = this;
    const { location, homeX, homeY } = world.components.Errand;
    displace(world, actor, { into: location[actor], x: homeX[actor], y: homeY[actor] });
    this.settleHere();
  }

  attack(prey: Entity): void {
    const { world, actor } = this;
    world.reports.push(() => isAtHand(world, actor, prey) && callMethod(world, 'attack', prey, actor));
  }

  giveUp(): void {
    const { world, actor } = this;
    world.reports.push(() => endFights(world, actor));
  }
}
