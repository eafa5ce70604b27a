import { STEP_X, STEP_Y } from '../../content/directions.ts';
import { type Entity, NONE } from '../../ecs/columns.ts';
import type { ManagedColumn } from '../../ecs/managed-copies.ts';
import { BrokenInvariant } from '../../problems/failure.ts';
import type { CellLists } from '../../space/cell-lists.ts';
import { type Cell, cellAt, NO_CELL } from '../../space/cells.ts';
import type { Changes } from '../changes.ts';
import { touchMoving } from '../history/touch.ts';
import { followCrossing, noteWayBack } from '../instances/crossing.ts';
import { instanceOf } from '../instances/instances.ts';
import { alignFloor, listsFor } from '../locations/floor.ts';
import { managed } from '../managed.ts';
import type { Refusal } from '../methods/outcome.ts';
import type { CoreWorld } from '../world.ts';
import { link, unlink } from './links.ts';
import { checkMove, type Destination } from './move-checks.ts';

// Only this file and links.ts write Inventory, or the parent, links and tile of Locate.

/** Puts a thing somewhere. It checks first and then writes, so a refusal changes nothing. */
export function move(world: CoreWorld, thing: Entity, to: Destination): Refusal | undefined {
  const refusal = checkMove(world, thing, to);
  if (refusal) return refusal;
  const left = instanceOf(world, thing);
  const wasNowhere = world.components.Locate.parent[thing] === NONE;
  if (world.components.Player.has[thing] === 1) noteWayBack(world, thing, to.into);
  touchMoving(world, thing, to);
  unlink(world, thing);
  link(world, thing, to);
  alignFloor(world, thing);
  followCrossing(world, thing, left, wasNowhere);
  return undefined;
}

/** For a move that has been checked, or that cannot be refused. */
export function mustMove(
  world: CoreWorld,
  thing: Entity,
  { into, x, y, outOfPlay, order }: Destination,
): void {
  // Spelt out, because V8 gives every object that starts with a spread a shape of its own.
  const refusal = move(world, thing, { into, x, y, outOfPlay, order, force: true });
  if (refusal) throw new BrokenInvariant(`A move that cannot fail was refused: ${refusal.reason}.`);
}

/** `step` for the loop over every walking player. It keeps the columns at hand, and is told what that loop knows already. */
export class PlayerStepper {
  private readonly x: ManagedColumn;
  private readonly y: ManagedColumn;
  private readonly facing: ManagedColumn;
  private readonly players: CellLists;
  private readonly changes: Changes;

  constructor(world: CoreWorld) {
    ({ x: this.x, y: this.y, facing: this.facing } = managed(world).Locate);
    this.players = world.floor.players;
    this.changes = world.changes;
  }

  /** The player must be no trigger. */
  stepTo(player: Entity, x: number, y: number, facing: number, cell: Cell): void {
    this.x.set(player, x);
    this.y.set(player, y);
    this.facing.set(player, facing);
    if (this.players.cellOf[player] !== cell) this.players.put(player, cell);
    this.changes.markStep(player, facing);
  }
}

/** One tile within its location, which the caller has found to be open. Returns the cell that it is then in. */
export function step(world: CoreWorld, thing: Entity, facing: number): Cell {
  const { Locate, Creature } = world.components;
  const x = Locate.x[thing] + STEP_X[facing];
  const y = Locate.y[thing] + STEP_Y[facing];
  const cell = cellAt(world.locations[Locate.parent[thing]].area, x, y);
  const place = managed(world).Locate;
  place.x.set(thing, x);
  place.y.set(thing, y);
  place.facing.set(thing, facing);
  const isJustACreature = Creature.has[thing] === 1 && world.floor.triggers.cellOf[thing] === NO_CELL;
  if (isJustACreature) listsFor(world, thing).put(thing, cell);
  else alignFloor(world, thing);
  world.changes.markStep(thing, facing);
  return cell;
}
