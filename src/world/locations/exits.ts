import type { Barrier, Exit } from '../../content/archetype.ts';
import { type Direction, directions, STEP_X, STEP_Y } from '../../content/directions.ts';
import type { Entity } from '../../ecs/columns.ts';
import type { ReadonlyCellLists } from '../../space/cell-lists.ts';
import { archetypeOf } from '../containment/tree.ts';
import { askGuards } from '../methods/guards.ts';
import { type Refusal, refused } from '../methods/outcome.ts';
import { vetoOf } from '../methods/vetoes.ts';
import { directionNames, placeSentences } from '../text/core-sentences/places.ts';
import { theName } from '../text/names.ts';
import type { CoreView } from '../world.ts';
import { byArrival, onTile } from './floor.ts';

/** The exit that a thing on the floor would take by going that way from where it is. */
export function exitToward(world: CoreView, thing: Entity, direction: Direction): Exit | undefined {
  const { Locate } = world.components;
  const { exits, grid } = world.locations[Locate.parent[thing]];
  const x = Locate.x[thing];
  const y = Locate.y[thing];
  const toX = x + STEP_X[directions.indexOf(direction)];
  const toY = y + STEP_Y[directions.indexOf(direction)];
  const leavesMap = toX < 0 || toY < 0 || toX >= grid.width || toY >= grid.height || (toX === x && toY === y);
  const thatWay = exits.filter((exit) => exit.direction === direction);
  return (
    thatWay.find(({ from }) => from?.x === x && from.y === y) ??
    thatWay.find(({ from }) => !from && leavesMap)
  );
}

/** The exit on the tile where a thing stands. */
export function exitUnder(world: CoreView, thing: Entity): Exit | undefined {
  const { parent, x, y } = world.components.Locate;
  return world.locations[parent[thing]].exits.find(({ from }) => from?.x === x[thing] && from.y === y[thing]);
}

function isBarred(world: CoreView, mover: Entity, { allow, deny }: Barrier): boolean {
  const aliases = world.components.Player.has[mover] ? ['PLAYER'] : archetypeOf(world, mover).aliases;
  if (aliases.some((alias) => allow.includes(alias))) return false;
  return deny.length === 0 || aliases.some((alias) => deny.includes(alias));
}

/** Why a mover cannot take an exit: a guard, or a barrier or a veto in the room or on its tile. */
export function checkExit(world: CoreView, mover: Entity, { direction }: Exit): Refusal | undefined {
  const { Locate, FarSide } = world.components;
  const guarded = askGuards(world, 'exit', mover, direction);
  if (guarded) return guarded;
  const location = Locate.parent[mover];
  const on = (lists: ReadonlyCellLists): Entity[] =>
    byArrival(world, onTile(world, lists, location, Locate.x[mover], Locate.y[mover]));
  for (const thing of [location, ...on(world.floor.piles), ...on(world.floor.npcs)]) {
    if (thing === mover) continue;

    // A thing's barrier and vetoes name the ways out of its own side.
    if (FarSide.has[thing] === 1) continue;
    const { barrier } = archetypeOf(world, thing);
    if (barrier?.exit === direction && isBarred(world, mover, barrier)) {
      const way = directionNames[direction](world);
      const text =
        thing === location
          ? placeSentences.barred(world, { direction: way })
          : placeSentences.barredBy(world, { thing: theName(world, thing), direction: way });
      return refused('barred', text);
    }
    const veto = vetoOf(world, thing, direction.toUpperCase());
    if (veto) return veto;
  }
  return undefined;
}
