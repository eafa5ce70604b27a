import type { Entity, Outcome, Refusal, VerbDefinition, World, WorldView } from '../../core.ts';
import {
  announce,
  askGuards,
  callMethod,
  contentsOf,
  defineVerb,
  done,
  isOpenBag,
  NONE,
  nestedIn,
  refused,
  setValues,
  theName,
  vetoOf,
} from '../../core.ts';
import { sentences } from './sentences.ts';
import { alignDoor, mainSide } from './sides.ts';

/** A key that is shut away does not count, or a box would open to the key inside it. */
function hasKeyTo(world: WorldView, holder: Entity, lock: Entity): boolean {
  const { Thing, Lock, Inventory } = world.components;
  return contentsOf(world, holder).some((thing) => {
    const isKey = Thing.archetype[thing] === Lock.key[lock] && !askGuards(world, 'own', thing);
    const mayHoldKey = Inventory.count[thing] > 0 && Lock.locked[thing] === 0;
    return isKey || (mayHoldKey && isOpenBag(world, thing) && hasKeyTo(world, thing, lock));
  });
}

/** A pack of many locked boxes is searched once for each kind of key. */
function canUnlock(world: WorldView, actor: Entity, lock: Entity, memo?: Map<unknown, boolean>): boolean {
  if (actor === NONE || vetoOf(world, lock, 'UNLOCK')) return false;
  const key = world.archetypes.all[world.components.Lock.key[lock]];
  const isHeld = memo?.get(key) ?? hasKeyTo(world, actor, lock);
  memo?.set(key, isHeld);
  return isHeld;
}

/** A lock is as good as open to whoever carries its key. */
export function refuseLocked(
  world: WorldView,
  lock: Entity,
  actor: Entity,
  memo?: Map<unknown, boolean>,
): Refusal | undefined {
  if (world.components.Lock.locked[lock] === 0 || canUnlock(world, actor, lock, memo)) return undefined;
  return refused('locked', sentences.locked(world, { thing: theName(world, lock) }));
}

export function refuseKeyInside(
  world: WorldView,
  box: Entity,
  actor: Entity,
  content: Entity,
): Refusal | undefined {
  const { Lock, Thing } = world.components;
  if (Lock.locked[box] === 0 || refuseLocked(world, box, actor)) return undefined;
  const hasKey = [content, ...nestedIn(world, content)].some(
    (thing) => Thing.archetype[thing] === Lock.key[box],
  );
  return hasKey ? refused('locked', sentences.keyInside(world, { thing: theName(world, box) })) : undefined;
}

export function turnLock(world: World, side: Entity, actor: Entity, locked: boolean): Outcome {
  const { Lock, Door } = world.components;
  const lock = mainSide(world, side);
  const [who, thing] = [theName(world, actor), theName(world, lock)];
  if (!Lock.has[lock]) return refused('no-lock', sentences.noLock(world, { thing }));
  if (Lock.locked[lock] === Number(locked)) {
    const already = locked ? sentences.alreadyLocked : sentences.alreadyUnlocked;
    return refused(locked ? 'already-locked' : 'already-unlocked', already(world, { thing }));
  }
  if (locked && Door.open[lock]) return refused('already-open', sentences.closeFirst(world, { thing }));
  if (!hasKeyTo(world, actor, lock)) return refused('no-key', sentences.noKey(world, { thing }));

  setValues(world, lock, Lock, { locked });
  alignDoor(world, lock);
  announce(
    world,
    { kind: locked ? 'lock' : 'unlock', actor, thing: side },
    {
      actor: (locked ? sentences.youLock : sentences.youUnlock)(world, { thing }),
      others: (locked ? sentences.locks : sentences.unlocks)(world, { who, thing }),
    },
  );
  return done;
}

function lockVerb(name: 'lock' | 'unlock', menuOrder: number): VerbDefinition {
  return defineVerb({
    name,
    help: sentences[`${name}Help`],
    reach: 'touch',
    several: true,
    prefers: ({ components: { Lock } }, thing) =>
      Lock.has[thing] === 1 && Lock.locked[thing] === Number(name === 'unlock'),
    menu: ({ components }) => 'Lock' in components,
    menuOrder,
    run: ({ world }, actor, _values, thing) => callMethod(world, name, thing, actor),
  });
}

export const lockVerbs = [lockVerb('lock', 71), lockVerb('unlock', 70)];
