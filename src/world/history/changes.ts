import type { CoreWorld } from '../world.ts';
import type { Holding, Touch } from './history.ts';
import { holdingOf, isSameOwner, NOTHING } from './sides.ts';

/** Units that one thing has lost or gained, and that are not yet matched with the other side. */
interface Share {
  readonly touch: Touch;
  readonly holding: Holding;
  units: number;
}

interface Balance {
  readonly losses: Share[];
  readonly gains: Share[];
}

/** Zones placing and resetting their things, and creatures coming and going, would bury what players do. */
function isWorthKeeping(world: CoreWorld, archetype: number, from: Holding, to: Holding): boolean {
  if (isSameOwner(from.side, to.side)) return false;
  if (world.history.kind === 'admin' || from.side.player !== undefined || to.side.player !== undefined)
    return true;
  return !(from.isUnclaimed && to.isUnclaimed) && !world.archetypes.all[archetype].isNpc;
}

/** Without a loss the units were made, and without a gain they were used up. */
function enter(world: CoreWorld, loss: Share | undefined, gain: Share | undefined): void {
  const { touch, holding } = (loss ?? gain) as Share;
  const amount = Math.min(loss?.units ?? Number.POSITIVE_INFINITY, gain?.units ?? Number.POSITIVE_INFINITY);
  if (loss) loss.units -= amount;
  if (gain) gain.units -= amount;
  const [from, to] = [loss?.holding ?? NOTHING, gain?.holding ?? NOTHING];
  if (amount === 0 || !isWorthKeeping(world, holding.archetype, from, to)) return;
  const { kind, name, by, changes } = world.history;
  changes.push({
    tick: world.tick,
    thing: touch.id,
    becomes: gain && gain.touch !== touch ? gain.touch.id : undefined,
    record: world.archetypes.all[holding.archetype].key,
    name: holding.name,
    amount,
    from: from.side,
    to: to.side,
    cause: { kind, name, by: by || undefined, handler: touch.handler || undefined },
  });
}

/** Units that stayed with their owner, as when two stacks merge, are matched first. */
function matchUnits(world: CoreWorld, { losses, gains }: Balance): void {
  for (const isKept of [true, false]) {
    for (const loss of losses) {
      for (let index = 0; index < gains.length && loss.units > 0; index++)
        if (!isKept || isSameOwner(loss.holding.side, gains[index].holding.side))
          enter(world, loss, gains[index]);
    }
  }
  for (const loss of losses) enter(world, loss, undefined);
  for (const gain of gains) enter(world, undefined, gain);
}

/** Compares each touched thing with its note. A stack's units split and merge, so those are matched by record. */
export function enterChanges(world: CoreWorld): void {
  const balances = new Map<number, Balance>();
  const leaveOver = (share: Share, side: keyof Balance): void => {
    const { archetype } = share.holding;
    if (share.units === 0) return;
    if (world.archetypes.all[archetype].isStackable) {
      const balance = balances.get(archetype) ?? { losses: [], gains: [] };
      balances.set(archetype, balance);
      balance[side].push(share);
    } else if (side === 'losses') enter(world, share, undefined);
    else enter(world, undefined, share);
  };
  for (const [thing, touch] of world.history.touched) {
    const { before, after = holdingOf(world, thing) } = touch;
    const loss = { touch, holding: before, units: before.amount };
    const gain = { touch, holding: after, units: after.amount };
    if (before.archetype === after.archetype) enter(world, loss, gain);
    leaveOver(loss, 'losses');
    leaveOver(gain, 'gains');
  }
  world.history.touched.clear();
  for (const balance of balances.values()) matchUnits(world, balance);
}
