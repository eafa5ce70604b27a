import { facingOf } from '../content/directions.ts';
import { type Entity, NONE, reserve } from '../ecs/columns.ts';
import type { ReadonlyColumn } from '../ecs/component.ts';
import type { CellLists } from '../space/cell-lists.ts';
import { cellAt, NO_CELL } from '../space/cells.ts';
import { PlayerStepper } from '../world/containment/move.ts';
import type { CoreLocation, CoreWorld } from '../world/world.ts';

/**
 * Nine steps in ten are one more along a clear leg of a plain walk. Those are taken here, from arrays by slot,
 * because reaching a controller's task and route takes four times as long as the step. Anything else is the controller's.
 */
export class Strides {
  private readonly toX: Int32Array;
  private readonly toY: Int32Array;
  /** Its `Locate.order` when the leg began. Anything that puts it elsewhere changes that. */
  private readonly order: Float64Array;
  // Kept here, as the way to each from the world costs more than reading it.
  private readonly x: ReadonlyColumn;
  private readonly y: ReadonlyColumn;
  private readonly parent: ReadonlyColumn;
  private readonly placedAs: ReadonlyColumn;
  private readonly isStunned: ReadonlyColumn;
  private readonly isSlowed: ReadonlyColumn;
  private readonly locations: readonly CoreLocation[];
  private readonly triggers: CellLists;
  private readonly stepper: PlayerStepper;

  constructor(world: CoreWorld) {
    const { columnLength } = world.entities;
    this.toX = reserve('i32', columnLength);
    this.toY = reserve('i32', columnLength);
    this.order = reserve('f64', columnLength);
    ({ x: this.x, y: this.y, parent: this.parent, order: this.placedAs } = world.components.Locate);
    this.isStunned = world.shipped.Stunned.has;
    this.isSlowed = world.shipped.Slowed.has;
    this.locations = world.locations;
    this.triggers = world.floor.triggers;
    this.stepper = new PlayerStepper(world);
  }

  begin(slot: number, walker: Entity, toX: number, toY: number): void {
    this.toX[slot] = toX;
    this.toY[slot] = toY;
    this.order[slot] = this.placedAs[walker];
  }

  /** Returns false, having done nothing, if the step would end the leg, is blocked, or may meet a trigger. */
  take(slot: number, walker: Entity): boolean {
    const isHindered = (this.isStunned[walker] | this.isSlowed[walker]) === 1;
    if (isHindered || this.placedAs[walker] !== this.order[slot]) return false;
    const x = this.x[walker];
    const y = this.y[walker];
    const dx = signOf(this.toX[slot] - x);
    const dy = signOf(this.toY[slot] - y);
    if (x + dx === this.toX[slot] && y + dy === this.toY[slot]) return false;

    const { grid, area } = this.locations[this.parent[walker]];
    const facing = facingOf(dx, dy);
    if ((grid.stepsFrom(x, y) & (1 << facing)) === 0) return false;
    const cell = cellAt(area, x + dx, y + dy);
    if (this.triggers.first[cell] !== NONE || this.triggers.cellOf[walker] !== NO_CELL) return false;
    this.stepper.stepTo(walker, x + dx, y + dy, facing, cell);
    return true;
  }
}

/** With no branch: which way the next walker is going cannot be predicted. */
function signOf(value: number): number {
  return (value >> 31) | ((0 - value) >>> 31);
}
