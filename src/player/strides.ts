import { facingOf } from '../content/directions.ts';
import { type Entity, NONE, reserve } from '../ecs/columns.ts';
import { cellAt } from '../space/cells.ts';
import { step } from '../world/containment/move.ts';
import { isHindered } from '../world/hindrances.ts';
import type { CoreWorld } from '../world/world.ts';

/**
 * Nine steps in ten are one more along a clear leg of a plain walk. Those are taken here, from arrays by slot,
 * because reaching a controller's task and route takes four times as long as the step. Anything else is the controller's.
 */
export class Strides {
  private readonly toX: Int32Array;
  private readonly toY: Int32Array;
  /** Its `Locate.order` when the leg began. Anything that puts it elsewhere changes that. */
  private readonly order: Float64Array;

  constructor(private readonly world: CoreWorld) {
    const { columnLength } = world.entities;
    this.toX = reserve('i32', columnLength);
    this.toY = reserve('i32', columnLength);
    this.order = reserve('f64', columnLength);
  }

  begin(slot: number, walker: Entity, toX: number, toY: number): void {
    this.toX[slot] = toX;
    this.toY[slot] = toY;
    this.order[slot] = this.world.components.Locate.order[walker];
  }

  /** Returns false, having done nothing, if the step would end the leg, is blocked, or may meet a trigger. */
  readonly take = (slot: number, walker: Entity): boolean => {
    const { world } = this;
    const { Locate } = world.components;
    if (Locate.order[walker] !== this.order[slot] || isHindered(world, walker)) return false;
    const x = Locate.x[walker];
    const y = Locate.y[walker];
    const dx = signOf(this.toX[slot] - x);
    const dy = signOf(this.toY[slot] - y);
    if (x + dx === this.toX[slot] && y + dy === this.toY[slot]) return false;

    const { grid, area } = world.locations[Locate.parent[walker]];
    const facing = facingOf(dx, dy);
    if ((grid.stepsFrom(x, y) & (1 << facing)) === 0) return false;
    if (world.floor.triggers.first[cellAt(area, x + dx, y + dy)] !== NONE) return false;
    step(world, walker, facing);
    return true;
  };
}

/** With no branch: which way the next walker is going cannot be predicted. */
function signOf(value: number): number {
  return (value >> 31) | ((0 - value) >>> 31);
}
