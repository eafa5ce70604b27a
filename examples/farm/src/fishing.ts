import {
  countCarried,
  done,
  emit,
  inSight,
  isInReach,
  type RequestHandler,
  type Requests,
  refused,
  tell,
  valuesOf,
  wait,
} from 'tickwright';

/** Called twice: at the cast, and when the wait is over. Only then is bait spent, so walking off is free. */
export const cast: RequestHandler<Requests['cast']> = ({ world, waited, exchange }, angler, { bait }) => {
  const { Shoal } = world.components;
  const shoal = inSight(world, angler).find((thing) => Shoal.has[thing] && isInReach(world, angler, thing));
  if (!shoal) return refused('no-fish', 'There are no fish here. Try the end of the jetty.');
  if (countCarried(world, angler, 'ROD') === 0) return refused('no-rod', 'You need a rod.');
  if (countCarried(world, angler, 'WORM') < bait) return refused('no-bait', 'You need more worms.');

  const { fish, castTime, chance } = valuesOf(world, shoal, Shoal);
  if (waited === 0) {
    tell(world, angler, 'You cast your line.');
    return wait(castTime, 'fishing');
  }

  const caught = world.random.below(100) < chance * bait;
  const outcome = exchange({ take: { WORM: bait }, give: { [fish]: caught ? 1 : 0 } });
  if (outcome.kind !== 'done') return outcome;
  emit(world, 'bite', { caught }, { near: angler });
  tell(world, angler, caught ? 'You land a fish!' : 'Something steals your bait.');
  return done;
};
