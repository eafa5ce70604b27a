import type { Description } from '../../../client/types.ts';
import type { VerbName } from '../../../protocol/requests.ts';
import type { Errand } from './deed.ts';
import type { Hands } from './hands.ts';

const MENU_VERBS = ['use', 'use', 'open', 'close', 'lock', 'unlock', 'read', 'examine'] as const;
const EQUIPPING_VERBS = ['wear', 'wield', 'hold'] as const;
const THING_VERBS: readonly VerbName[] = [
  ...MENU_VERBS,
  ...EQUIPPING_VERBS,
  ...(['get', 'drop', 'put', 'take', 'junk', 'remove', 'attack', 'talk', 'trade', 'offer'] as const),
];

export function offering(verb: string): (thing: Description) => boolean {
  return ({ verbs }) => verbs.includes(verb);
}

/** In a shop, this is choosing goods, which are paid for on the way out. */
export function* gather(hands: Hands): Errand {
  const pile = hands.near(hands.seen().filter(offering('get')));
  if (!pile) return;
  if (hands.oneIn(30)) yield hands.type('get', 'get everything');
  else yield hands.doTo('get', pile, { amount: hands.someOf(pile) });
}

/** In a shop, dropping is selling. */
export function* shed(hands: Hands): Errand {
  const carried = hands.carried();
  // The less that they have, the more they hold on to it.
  if (carried.length <= hands.random.below(6)) return;
  const item = hands.random.pick(carried);
  if (item.use && !hands.oneIn(4)) yield hands.doTo('remove', item);
  yield hands.doTo(hands.oneIn(6) ? 'junk' : 'drop', item, { amount: hands.someOf(item) });
}

export function* equip(hands: Hands): Errand {
  const verb = hands.random.pick(EQUIPPING_VERBS);
  const item = hands.any(hands.carried().filter(offering(verb)));
  if (item) yield hands.doTo(item.use ? 'remove' : verb, item);
}

/** Opens a chest, a bag, a corpse or a bank, and moves things in and out. */
export function* rummage(hands: Hands): Errand {
  const isContainer = ({ traits, verbs }: Description): boolean => verbs.includes('open') && !traits.door;
  const [carried, seen] = [
    hands.any(hands.carried().filter(isContainer)),
    hands.near(hands.seen().filter(isContainer)),
  ];
  const other = hands.oneIn(3) ? carried : seen;
  if (!other) return;
  const isBank = hands.crowd.content.archetypes.get(other.key)?.components.Bank !== undefined;
  if ((yield hands.doTo('open', other))?.reason === 'locked') yield hands.doTo('unlock', other);

  for (let moves = 1 + hands.random.below(5); moves > 0; moves--) {
    const [mine, inside] = [hands.any(hands.carried()), hands.any(hands.client.modal?.contents ?? [])];
    if (inside && (!mine || hands.oneIn(2)))
      yield hands.doTo('take', inside, {
        other,
        amount: hands.someOf(inside),
        kind: isBank ? 'withdraw' : 'take',
      });
    else if (mine)
      yield hands.doTo('put', mine, { other, amount: hands.someOf(mine), kind: isBank ? 'deposit' : 'put' });
  }
  if (hands.oneIn(2)) yield hands.do('dismiss', { verb: 'dismiss' }, 'dismiss');
}

/** Does what a thing's menu offers. The verb is chosen first, so that the one lock in a world gets its share. */
export function* operate(hands: Hands): Errand {
  const verb = hands.random.pick(MENU_VERBS);
  const things = [...hands.seen(), ...hands.carried()];
  const thing = hands.any(things.filter(offering(verb)));
  if (!thing) return;
  yield hands.doTo(verb, thing, { other: verb === 'use' && hands.oneIn(5) ? hands.any(things) : undefined });
  const item = verb === 'use' && hands.oneIn(3) && hands.any(hands.carried());
  if (item) yield hands.doTo('use', item, { other: thing });
}

export function* fight(hands: Hands): Errand {
  const foe = hands.near(hands.seen().filter(offering('attack')));
  if (!foe || !(yield hands.doTo('attack', foe))?.ok) return;
  const isThere = (): boolean => hands.seen().some(({ id }) => id === foe.id);
  for (let ticks = hands.random.below(120); ticks > 0 && isThere(); ticks--) yield;
  yield* rummage(hands);
}

/** Any verb on any things, several in one tick, and the same one twice as after a double click. */
export function* flail(hands: Hands): Errand {
  const { random, client } = hands;
  const things = [client.self, ...hands.seen(), ...hands.carried(), ...(client.modal?.contents ?? [])];
  const [thing, other] = [random.pick(things), random.pick(things)];
  const verbs = [random.pick(THING_VERBS), random.pick(THING_VERBS)];
  for (let count = 1 + random.below(4); count > 0; count--) {
    const amount = random.pick([undefined, undefined, 1, 0, -1, 2 ** 31 - 1]);
    hands.doTo(random.pick(verbs), thing, {
      other: hands.oneIn(2) ? other : undefined,
      amount,
      kind: 'flail',
    });
  }
  yield;
}
