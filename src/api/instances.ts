import type { Entity } from '../ecs/columns.ts';
import { didYouMean } from '../problems/problems.ts';
import * as closing from '../world/instances/close.ts';
import type { CoreInstance, Instance, SleepingInstance } from '../world/instances/instances.ts';
import * as instances from '../world/instances/instances.ts';
import { awakeInstance, openInstance } from '../world/instances/open.ts';
import { displace } from '../world/locations/travel.ts';
import type { Location, World, WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import type { CoreWorld } from '../world/world.ts';
import { badArgument, checkEntity, checkName, checkObject, checkWorld } from './checks/arguments.ts';

export interface InstanceOptions {
  /** What `findInstance` finds it by. A player's own copy has their name. */
  readonly key?: string;
  /** It stays when it is empty. By default, as the zone's header says. */
  readonly kept?: boolean;
}

function checkedZone(call: string, world: WorldView, zone: string): string {
  checkWorld(call, world);
  checkName(call, 'zone', zone);
  const { locationsByZone } = coreOf(world);
  const ref = zone.toUpperCase();
  if (locationsByZone.has(ref)) return ref;
  const advice = didYouMean(ref, [...locationsByZone.keys()]) ?? '';
  throw new RangeError(`${call}: no zone with a location is called "${zone}". ${advice}`.trim());
}

/** A fresh copy of a zone, or the one that has that key already. Undefined if a limit leaves no room for it. */
export function createInstance(
  world: World,
  zone: string,
  options: InstanceOptions = {},
): Instance | undefined {
  const ref = checkedZone('createInstance', world, zone);
  checkObject('createInstance', 'options', options, '{ key?, kept? }');
  const core = coreOf(world);
  const instancing = instances.instancingOf(core, ref);
  const { key = '', kept = key !== '' && instancing?.kept === true } = options;
  checkName('createInstance', 'options.key', key);
  if (typeof kept !== 'boolean') badArgument('createInstance', 'options.kept', 'true or false', kept);
  if (kept && key === '') badArgument('createInstance', 'options.key', 'given for a kept instance', key);
  return openInstance(core, ref, key, kept);
}

function mustWake(world: CoreWorld, { id, zone, key }: SleepingInstance): CoreInstance {
  const instance = awakeInstance(world, id);
  if (instance) return instance;
  throw new RangeError(
    `The instance "${key}" of ${zone} cannot wake: it has closed, or a limit leaves no room. Use createInstance, which then gives undefined.`,
  );
}

/** Asking whether a house exists must not load it. */
function wakingOnUse(world: CoreWorld, sleeping: SleepingInstance): Instance {
  const { id, zone, key } = sleeping;
  return {
    ...{ id, zone, key, kept: true },
    get players(): number {
      return world.instances.byId.get(id)?.players ?? 0;
    },
    get entrance(): Instance['entrance'] {
      return mustWake(world, sleeping).entrance;
    },
    get locationsByKey(): Instance['locationsByKey'] {
      return mustWake(world, sleeping).locationsByKey;
    },
  };
}

/** One that sleeps wakes when its `entrance` or `locationsByKey` is read. */
export function findInstance(world: WorldView, zone: string, key: string): Instance | undefined {
  const ref = checkedZone('findInstance', world, zone);
  checkName('findInstance', 'key', key);
  const core = coreOf(world);
  const sleeping = core.instances.findSleeping(ref, key);
  return sleeping ? wakingOnUse(core, sleeping) : core.instances.find(ref, key);
}

/** Kept or not. Its players are sent back at once, and its things end in the next tick. */
export function closeInstance(world: World, instance: Instance): void {
  checkWorld('closeInstance', world);
  if (!Number.isInteger(instance?.id)) badArgument('closeInstance', 'instance', 'an instance', instance);
  const core = coreOf(world);
  const sleeping = core.instances.sleeping.get(instance.id);
  const open = sleeping ? mustWake(core, sleeping) : core.instances.byId.get(instance.id);
  if (open) closing.closeInstance(core, open);
}

/** The instance that a thing is in at any depth, or that a location belongs to. */
export function instanceOf(world: WorldView, thing: Entity): Instance | undefined {
  checkEntity('instanceOf', world, 'thing', thing);
  return instances.instanceOf(coreOf(world), thing);
}

/** Sends a player who is in an instance back to where they came in from. */
export function leaveInstance(world: World, player: Entity): void {
  checkEntity('leaveInstance', world, 'player', player);
  const core = coreOf(world);
  if (core.components.Player.has[player] === 1 && instances.instanceOf(core, player))
    displace(core, player, closing.wayBackOf(core, player));
}

/** What a location's `ZONE:REF` means to a thing: the copy in its own instance, if that has one. */
export function locationFor(world: WorldView, thing: Entity, key: string): Location | undefined {
  checkEntity('locationFor', world, 'thing', thing);
  checkName('locationFor', 'key', key);
  return instances.locationFor(coreOf(world), thing, key.toUpperCase());
}
