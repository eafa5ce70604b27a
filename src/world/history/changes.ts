import type { CoreWorld } from '../world.ts';
import type { Ownership, Touch } from './history.ts';
import { isSameOwner, NOTHING, ownershipOf } from './sides.ts';

/** Units that one thing has lost or gained, and that are not yet matched with the other side. */
interface Share {
  readonly touch: Touch;
  readonly ownership: Ownership;
  units: number;
}

/** Zones placing and resetting their things, and creatures coming and going, would bury what players do. */
function isWorthKeeping(world: CoreWorld, archetype: number, from: Ownership, to: Ownership): boolean {
  if (isSameOwner(from.side, to.side)) return false;
  if (world.history.kind === 'admin' || from.side.player !== undefined || to.side.player !== undefined)
    return true;
  return !(from.isUnclaimed && to.isUnclaimed) && !world.archetypes.all[archetype].isNpc;
}

/** Without a loss the units were made, and without a gain they were used up. */
function enter(world: CoreWorld, loss: Share | undefined, gain: Share | undefined): void {
  const { touch, ownership, units } = (loss ?? gain) as Share;
  const amount = gain ? Math.min(units, gain.units) : units;
  if (loss) loss.units -= amount;
  if (gain) gain.units -= amount;
  const from = loss?.ownership ?? NOTHING;
  const to = gain?.ownership ?? NOTHING;
  if (amount === 0 || !isWorthKeeping(world, ownership.archetype, from, to)) return;
  const { kind, name, by, changes } = world.history;
  changes.push({
    tick: world.tick,
    thing: touch.id,
    becomes: gain && gain.touch !== touch ? gain.touch.id : undefined,
    record: world.archetypes.all[ownership.archetype].key,
    name: ownership.name,
    amount,
    from: from.side,
    to: to.side,
    cause: { kind, name, by: by || undefined, handler: touch.handler || undefined },
  });
}

/** A stack's units split and merge, so they are matched by record. With `isKept`, only those that kept their owner are. */
function matchUnits(
  world: CoreWorld,
  losses: readonly Share[],
  gains: readonly Share[],
  isKept: boolean,
): void {
  for (const loss of losses) {
    const { archetype, side } = loss.ownership;
    if (!world.archetypes.all[archetype].isStackable) continue;
    for (let index = 0; index < gains.length && loss.units > 0; index++) {
      const { ownership } = gains[index];
      if (ownership.archetype === archetype && (!isKept || isSameOwner(side, ownership.side)))
        enter(world, loss, gains[index]);
    }
  }
}

/** Compares each touched thing with its note. */
export function enterChanges(world: CoreWorld): void {
  const losses: Share[] = [];
  const gains: Share[] = [];
  for (const touch of world.history.touched.take()) {
    const { thing, before, after = ownershipOf(world, thing) } = touch;
    const loss = { touch, ownership: before, units: before.amount };
    const gain = { touch, ownership: after, units: after.amount };
    if (before.archetype === after.archetype) enter(world, loss, gain);
    if (loss.units > 0) losses.push(loss);
    if (gain.units > 0) gains.push(gain);
  }
  matchUnits(world, losses, gains, true);
  matchUnits(world, losses, gains, false);
  for (const loss of losses) enter(world, loss, undefined);
  for (const gain of gains) enter(world, undefined, gain);
}
