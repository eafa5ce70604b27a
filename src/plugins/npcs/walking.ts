import type { Entity, Outcome, World, WorldView } from '../../core.ts';
import {
  callMethod,
  checkEntities,
  done,
  findRoute,
  locationOf,
  mayStep,
  query,
  refused,
  removeComponent,
  setValues,
  stepToward,
  valuesOf,
} from '../../core.ts';
import { isFreeNpc, makeHomeHere } from './roaming.ts';

/** As many as `Walking.route` holds. A longer route is planned again from there. */
const MOST_TURNS = 64;

export interface WalkOptions {
  /** It breaks off to hunt and to fight back, and walks on afterwards. */
  readonly stopsToFight?: boolean;
}

export function isWalking(world: WorldView, npc: Entity): boolean {
  checkEntities('isWalking', world, { npc });
  return world.shipped.Walking?.has[npc] === 1;
}

/** It walks there by a route, watched or not. Its `arrive` or `giveUp` method is called at the end. */
export function walkTo(
  world: World,
  npc: Entity,
  tile: { readonly x: number; readonly y: number },
  options?: WalkOptions,
): Outcome {
  checkEntities('walkTo', world, { npc });
  const { Walking } = world.shipped;
  if (!Number.isInteger(tile?.x) || !Number.isInteger(tile.y))
    throw new TypeError('walkTo: tile must be { x, y }, in whole numbers.');
  if (world.players.of(npc)) throw new TypeError('walkTo: npc must be a creature that is no player.');
  if (!Walking) throw new TypeError('walkTo: the game must have the npcs plugin.');
  if (!isFreeNpc(world, npc)) return refused('gone');
  const { x, y } = tile;
  const { width, height, archetype } = locationOf(world, npc);
  if (x < 0 || y < 0 || x >= width || y >= height) return refused('cannot-reach');

  // A system may ask for the same walk in every tick, which must not cost a search each time.
  const isSame = isWalking(world, npc) && Walking.x[npc] === x && Walking.y[npc] === y;
  const stopsToFight = options?.stopsToFight === true;
  setValues(world, npc, Walking, {
    location: archetype.key,
    x,
    y,
    stopsToFight,
    ...(!isSame && { route: [] }),
  });
  return done;
}

/** It stops where it is. Neither `arrive` nor `giveUp` is called. */
export function stopWalking(world: World, npc: Entity): void {
  checkEntities('stopWalking', world, { npc });
  if (isWalking(world, npc)) removeComponent(world, npc, world.shipped.Walking);
}

function finish(world: World, npc: Entity, method: 'arrive' | 'giveUp'): void {
  stopWalking(world, npc);
  callMethod(world, method, npc);
}

function isAt(world: WorldView, npc: Entity, { x, y }: { x: number; y: number }): boolean {
  return world.components.Locate.x[npc] === x && world.components.Locate.y[npc] === y;
}

/** Takes one step. A route that is blocked is dropped, to be planned again. Returns false if there is no way on. */
function followRoute(world: World, npc: Entity): boolean {
  const { Walking } = world.shipped;
  const { x, y, route: kept } = valuesOf(world, npc, Walking);
  const route = kept.length > 0 ? kept : findRoute(world, npc, x, y)?.slice(0, MOST_TURNS);
  if (!route) return true;
  if (route.length === 0) return false;
  const hasStepped = stepToward(world, npc, route[0].x, route[0].y);
  const left = hasStepped ? route.slice(isAt(world, npc, route[0]) ? 1 : 0) : [];
  if (left.length !== kept.length) setValues(world, npc, Walking, { route: left });
  return true;
}

function walk(world: World, npc: Entity): void {
  const { Walking, Roaming } = world.shipped;
  const goal = valuesOf(world, npc, Walking);
  if (goal.location !== locationOf(world, npc).archetype.key) {
    finish(world, npc, 'giveUp');
  } else if (Roaming.chasedAt[npc] === world.tick) {
    setValues(world, npc, Walking, { route: [] });
  } else if (Roaming.heldUntil[npc] < world.tick && mayStep(world, npc)) {
    const hasWay = isAt(world, npc, goal) || followRoute(world, npc);
    makeHomeHere(world, npc);
    if (isAt(world, npc, goal)) finish(world, npc, 'arrive');
    else if (!hasWay) finish(world, npc, 'giveUp');
  }
}

export function walkNpcs(world: World): void {
  for (const npc of query(world, [world.shipped.Walking])) {
    if (!isFreeNpc(world, npc)) stopWalking(world, npc);
    else if (isWalking(world, npc)) walk(world, npc);
  }
}
