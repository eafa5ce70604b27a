import type { Entity } from '../ecs/columns.ts';
import { NONE } from '../ecs/columns.ts';
import * as tree from '../world/containment/tree.ts';
import type { Location, WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import * as homes from '../world/resets/home.ts';
import { badArgument, checkEntity } from './checks/arguments.ts';

// Where things are, and what they are in.

/** Whether it is a room or a map. */
export function isLocation(world: WorldView, thing: Entity): boolean {
  checkEntity('isLocation', world, 'thing', thing);
  return tree.isLocation(coreOf(world), thing);
}

/** Whether it is in play directly in a location. */
export function isOnFloor(world: WorldView, thing: Entity): boolean {
  checkEntity('isOnFloor', world, 'thing', thing);
  return tree.isOnFloor(coreOf(world), thing);
}

/** Whether it exists, and neither waits to reset nor is a vault. */
export function isInPlay(world: WorldView, thing: Entity): boolean {
  checkEntity('isInPlay', world, 'thing', thing);
  return tree.exists(coreOf(world), thing) && tree.isListed(coreOf(world), thing);
}

/** Whether it is in play inside the holder, at any depth. */
export function isInside(world: WorldView, thing: Entity, holder: Entity): boolean {
  checkEntity('isInside', world, 'thing', thing);
  checkEntity('isInside', world, 'holder', holder);
  return tree.isInside(coreOf(world), thing, holder);
}

/** What is inside and in play at any depth, each container before what it holds. */
export function nestedIn(world: WorldView, holder: Entity): Entity[] {
  checkEntity('nestedIn', world, 'holder', holder);
  return tree.nestedIn(coreOf(world), holder);
}

/** A thing and all beneath it, in play or not. */
export function treeOf(world: WorldView, root: Entity): Entity[] {
  checkEntity('treeOf', world, 'root', root);
  return tree.treeOf(coreOf(world), root);
}

/** The thing on the floor that it is, or is in. None if it is out of play. */
export function outermost(world: WorldView, thing: Entity): Entity {
  checkEntity('outermost', world, 'thing', thing);
  return tree.outermost(coreOf(world), thing);
}

/** Whether it is on the very spot where its zone placed it. */
export function isAtOrigin(world: WorldView, thing: Entity): boolean {
  checkEntity('isAtOrigin', world, 'thing', thing);
  return tree.isAtOrigin(coreOf(world), thing);
}

/** Whether it comes back after it is junked. */
export function hasHome(world: WorldView, thing: Entity): boolean {
  checkEntity('hasHome', world, 'thing', thing);
  return homes.hasHome(coreOf(world), thing);
}

/** The location that it is, or is in at any depth. */
export function locationOf(world: WorldView, thing: Entity): Location {
  checkEntity('locationOf', world, 'thing', thing);
  return (
    (thing !== NONE && tree.locationOf(coreOf(world), thing)) ||
    badArgument('locationOf', 'thing', 'a thing that exists', thing)
  );
}
