import type { Description } from '../../../client/types.ts';
import type { Steps } from '../../../game/definition/simulated-player.ts';
import type { VerbName } from '../../../protocol/requests.ts';
import type { PlayerActions } from './player-actions.ts';

const MENU_VERBS = ['use', 'use', 'open', 'close', 'read', 'examine'] as const;
const EQUIPPING_VERBS = ['wear', 'wield', 'hold'] as const;
const THING_VERBS: readonly VerbName[] = [
  ...MENU_VERBS,
  ...EQUIPPING_VERBS,
  ...(['get', 'drop', 'put', 'take', 'junk', 'remove'] as const),
];

export function* gather(player: PlayerActions): Steps {
  const pile = player.near(player.seen('get'));
  if (!pile) return;
  if (player.oneIn(30)) yield player.type('get', 'get everything');
  else yield player.doTo('get', pile, { amount: player.someOf(pile) });
}

export function* discard(player: PlayerActions): Steps {
  const carried = player.carried();
  // The less that they have, the more they hold on to it.
  if (carried.length <= player.random.below(6)) return;
  const item = player.random.pick(carried);
  if (item.use && !player.oneIn(4)) yield player.doTo('remove', item);
  yield player.doTo(player.oneIn(6) ? 'junk' : 'drop', item, { amount: player.someOf(item) });
}

export function* equip(player: PlayerActions): Steps {
  const verb = player.random.pick(EQUIPPING_VERBS);
  const item = player.any(player.carried(verb));
  if (item) yield player.doTo(item.use ? 'remove' : verb, item);
}

/** Opens a container, and moves things in and out. */
export function* useContainer(player: PlayerActions): Steps {
  const isContainer = ({ traits, verbs }: Description): boolean => verbs.includes('open') && !traits.door;
  const [carried, seen] = [
    player.any(player.carried().filter(isContainer)),
    player.near(player.seen().filter(isContainer)),
  ];
  const other = player.oneIn(3) ? carried : seen;
  if (!other) return;
  yield player.doTo('open', other);
  for (let moves = 1 + player.random.below(5); moves > 0; moves--) {
    const [mine, inside] = [player.any(player.carried()), player.any(player.client.modal?.contents ?? [])];
    if (inside && (!mine || player.oneIn(2)))
      yield player.doTo('take', inside, { other, amount: player.someOf(inside) });
    else if (mine) yield player.doTo('put', mine, { other, amount: player.someOf(mine) });
  }
  if (player.oneIn(2)) yield player.dismiss();
}

/** Does what a thing's menu offers. The verb is chosen first, so that the one book in a world gets its share. */
export function* operate(player: PlayerActions): Steps {
  const verb = player.random.pick(MENU_VERBS);
  const things = [...player.seen(), ...player.carried()];
  const thing = player.any(things.filter(({ verbs }) => verbs.includes(verb)));
  if (!thing) return;
  yield player.doTo(verb, thing, {
    other: verb === 'use' && player.oneIn(5) ? player.any(things) : undefined,
  });
  const item = verb === 'use' && player.oneIn(3) && player.any(player.carried());
  if (item) yield player.doTo('use', item, { other: thing });
}

/** Any verb on any things, several in one tick, and the same one twice as after a double click. */
export function* sendAnything(player: PlayerActions): Steps {
  const { random, client } = player;
  const things = [client.self, ...player.seen(), ...player.carried(), ...(client.modal?.contents ?? [])];
  const [thing, other] = [random.pick(things), random.pick(things)];
  // Menus supply the verbs of plugins, which are then tried on things that do not offer them.
  const known = [...new Set([...THING_VERBS, ...things.flatMap((each) => each.verbs)])];
  const verbs = [random.pick(known), random.pick(known)];
  for (let count = 1 + random.below(4); count > 0; count--) {
    const amount = random.pick([undefined, undefined, 1, 0, -1, 2 ** 31 - 1]);
    player.doTo(random.pick(verbs), thing, {
      other: player.oneIn(2) ? other : undefined,
      amount,
      kind: 'flail',
    });
  }
  yield;
}
