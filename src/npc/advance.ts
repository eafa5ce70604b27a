import { type Entity, NONE } from '../ecs/columns.ts';
import { IntList } from '../ecs/int-list.ts';
import { chooseStep } from '../space/grid.ts';
import { isFighting, opponentOf } from '../things/fights.ts';
import { isInReach } from '../things/reach.ts';
import { ticksFor } from '../things/timers.ts';
import type { Location, World, WorldView } from '../things/world.ts';
import { findPrey, isWithinLeash, stepAt } from './hunt.ts';
import { NpcEffects } from './npc-effects.ts';

/** Moves the NPCs that some player could see. The rest sleep, and cost nothing. */
export class Npcs {
  private readonly awake = new IntList();
  private readonly effects: NpcEffects;

  constructor(private readonly world: World) {
    this.effects = new NpcEffects(world, NONE);
  }

  advance(): void {
    const { world, awake, effects } = this;
    const { first, next } = world.floor.npcs;
    // Listed first, because a step moves an NPC from one cell's list to another's.
    awake.clear();
    for (const cell of world.watch.watched)
      for (let npc = first[cell]; npc !== NONE; npc = next[npc]) awake.push(npc);

    for (let index = 0; index < awake.length; index++) {
      effects.serve(awake.items[index]);
      advanceNpc(world, effects, awake.items[index]);
    }
  }
}

function advanceNpc(world: WorldView, effects: NpcEffects, npc: Entity): void {
  const { Errand, Wander, Hunt, Locate } = world.components;
  const isBusy = isFighting(world, npc);
  if (!isBusy && Errand.has[npc] === 0 && Wander.has[npc] === 0 && Hunt.has[npc] === 0) return;
  const location = world.locations[Locate.parent[npc]];
  if (Errand.location[npc] !== location.entity) effects.settleHere();

  const target = isBusy
    ? opponentOf(world, npc)
    : Hunt.has[npc] === 1
      ? findPrey(world, npc, location)
      : NONE;
  if (target !== NONE) chase(world, effects, npc, target, location);
  else if (location.map && Errand.heldUntil[npc] < world.tick) wander(world, effects, npc, location);
}

function chase(world: WorldView, effects: NpcEffects, npc: Entity, target: Entity, location: Location): void {
  const { homeX, homeY } = world.components.Errand;
  effects.headFor(homeX[npc], homeY[npc]);
  effects.setStuckTicks(0);
  if (!isWithinLeash(world, npc, target)) {
    effects.giveUp();
    return;
  }
  const facing = isInReach(world, npc, target) ? -1 : stepAt(world, npc, target, location);
  if (facing >= 0) effects.step(facing);
  if (!isFighting(world, npc) && isInReach(world, npc, target)) effects.attack(target);
}

/** It steps straight at its goal with no search, so a fence can hold it. */
function wander(world: WorldView, effects: NpcEffects, npc: Entity, { grid }: Location): void {
  const { Errand, Locate } = world.components;
  const x = Locate.x[npc];
  const y = Locate.y[npc];
  const isIdle = x === Errand.x[npc] && y === Errand.y[npc];
  if (isIdle && effects.roll(world.rules.wanderOneIn) === 0) pickGoal(world, effects, npc, grid);

  const facing = chooseStep(grid, x, y, Errand.x[npc], Errand.y[npc]);
  if (facing >= 0) effects.step(facing);
  else effects.headFor(x, y);

  const isStuck = facing < 0 && (x !== Errand.homeX[npc] || y !== Errand.homeY[npc]);
  effects.setStuckTicks(isStuck ? Errand.stuckTicks[npc] + 1 : 0);
  if (isStuck && Errand.stuckTicks[npc] >= ticksFor(world, world.rules.stuckMs)) effects.putBackHome();
}

function pickGoal(
  world: WorldView,
  effects: NpcEffects,
  npc: Entity,
  { width, height }: Location['grid'],
): void {
  const { Errand, Wander } = world.components;
  const range = Wander.range[npc];
  const x = Errand.homeX[npc] - range + effects.roll(2 * range + 1);
  const y = Errand.homeY[npc] - range + effects.roll(2 * range + 1);
  effects.headFor(Math.min(width - 1, Math.max(0, x)), Math.min(height - 1, Math.max(0, y)));
}
