import type { Key, Placement } from '../../content/archetype.ts';
import type { Entity } from '../../ecs/columns.ts';
import { managed } from '../managed.ts';
import { addUnits } from '../units/units.ts';
import { startTimer } from '../values/timers.ts';
import { setValues } from '../values/values.ts';
import type { CoreLocation, CoreView, CoreWorld } from '../world.ts';
import { equipAsRecorded } from './body.ts';
import { createBare, fillAsRecorded, makeCopy, setOriginHere } from './create.ts';
import { mustMove } from './move.ts';
import { archetypeOf, treeOf } from './tree.ts';

/** Names one placement of a zone for good, from its holder's: 53 bits of hash, and never 0. */
export function placementKey(
  holderKey: number,
  { key, x, y, outOfPlay }: Omit<Placement, 'outOfPlay'> & { readonly outOfPlay?: boolean },
): number {
  let low = Math.imul(holderKey | 0, 0x85ebca6b) ^ x;
  let high = Math.imul(Math.floor(holderKey / 2 ** 32), 0xc2b2ae35) ^ y ^ (outOfPlay ? 1 << 16 : 0);
  for (let at = 0; at < key.length + 3; at++) {
    low = Math.imul(low ^ (high >>> 15) ^ (at < key.length ? key.charCodeAt(at) : 0), 0x9e3779b1);
    high = Math.imul(high ^ (low >>> 13), 0x5f356495) + low;
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1;
}

/** What a location's placements' keys come from. Each instance has keys of its own, so no two things share one. */
export function locationKey(key: Key, instanceId = 0): number {
  return placementKey(instanceId, { key, x: 0, y: 0 });
}

function createFilled(world: CoreWorld, archetype: number, amount: number): Entity {
  const thing = createBare(world, archetype);
  addUnits(world, thing, amount, 'rules');
  fillAsRecorded(world, thing);
  return thing;
}

/** Deep-copies one placement of a zone into its holder, which becomes its origin. */
export function place(world: CoreWorld, holder: Entity, placement: Placement): Entity {
  const { Thing, Reset } = world.components;
  const { Instanced } = world.shipped;
  const archetype = world.archetypes.indexOf(placement.key);
  const thing = createFilled(world, archetype, world.archetypes.all[archetype].amount);
  if (Thing.placement[holder] !== 0)
    managed(world).Thing.placement.set(thing, placementKey(Thing.placement[holder], placement));
  if (Instanced.has[holder] === 1)
    setValues(world, thing, Instanced, { instance: Instanced.instance[holder] });
  mustMove(world, thing, { into: holder, x: placement.x, y: placement.y, outOfPlay: placement.outOfPlay });
  setOriginHere(world, thing);
  placeContents(world, thing);
  if (placement.outOfPlay && Reset.dueIn[thing] > 0) startTimer(world, thing, Reset.due, Reset.dueIn[thing]);

  return thing;
}

/** Equipment goes on only once everything is there, so the order of a record's fields does not matter. */
function placeContents(world: CoreWorld, holder: Entity): void {
  for (const placement of archetypeOf(world, holder).contents) place(world, holder, placement);
  equipAsRecorded(world, holder);
}

/** How many entities one copy of an archetype is. */
export function sizeOfCopy(world: CoreView, archetype: number): number {
  const { contents } = world.archetypes.all[archetype];
  return contents.reduce((sum, { key }) => sum + sizeOfCopy(world, world.archetypes.indexOf(key)), 1);
}

/** A deep copy that is nowhere yet. Nothing in it resets, except spawners that grow inside a container. */
export function createCopy(world: CoreWorld, archetype: number, amount: number): Entity {
  const { Locate, Reset } = world.components;
  const copy = createFilled(world, archetype, amount);
  placeContents(world, copy);
  for (const thing of treeOf(world, copy)) {
    const regrows =
      thing !== copy && Reset.spawn[thing] === 1 && !archetypeOf(world, Locate.parent[thing]).isPlayer;
    if (!regrows) makeCopy(world, thing);
  }
  return copy;
}

/** Gives a location its record's components, and the key that its placements' keys come from. */
export function furnish(world: CoreWorld, { entity, archetype, instance }: CoreLocation): void {
  managed(world).Thing.placement.set(entity, locationKey(archetype.key, instance?.id));
  fillAsRecorded(world, entity);
}
