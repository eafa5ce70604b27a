import type { Entity, Intent, Outcome, Refusal, WindowType, World, WorldView } from '../../core.ts';
import {
  announce,
  closeWindow,
  defineVerb,
  done,
  NONE,
  nameOf,
  refused,
  refuseGiving,
  tell,
  transact,
  useOf,
  windowOf,
} from '../../core.ts';
import type { TradeState } from './layout.ts';
import { describeOffers, goodsOf, isAsOffered, offerOf, sizeOfOffers } from './offers.ts';
import { reviewOffers } from './review.ts';
import { sentences } from './sentences.ts';
import type { Sides } from './sides.ts';
import { showAccepted, showScreen, sidesOf, tellBoth, tradeWindowOf } from './sides.ts';

// These verbs are quiet, so that one which arrives after the trade is over does not stop a walk.

function notTrading(world: WorldView): Refusal {
  return refused('stale', sentences.notTrading(world));
}

/** An amount of 0 takes the thing back. */
function changeOffer(world: World, trader: Entity, id: number, amount: number): Outcome {
  const sides = sidesOf(world, trader);
  if (!sides) return notTrading(world);
  const [mine, theirs] = sides;
  if (mine.screen === 'confirm') return refused('busy', sentences.fixed(world));
  const thing = world.entities.find(id);
  const refusal = amount > 0 && refuseGiving(world, trader, thing);
  if (refusal) return refusal;
  if (amount === 0 && !mine.offers.some((each) => each.id === id))
    return refused('stale', sentences.notOffered(world));

  const offers = mine.offers.filter((each) => each.id !== id && isAsOffered(world, trader, each));
  if (amount > 0) offers.push(offerOf(world, thing, amount));
  const count = world.limits.thingsOffered;
  if (sizeOfOffers(world, offers) > count) return refused('no-room', sentences.tooMany(world, { count }));
  showScreen(world, [{ ...mine, offers }, theirs], 'offer');
  tellBoth(
    world,
    sides,
    sentences.offers(world, { who: nameOf(world, trader), goods: describeOffers(world, offers) }),
  );
  return done;
}

/** An offer of what is left once the amount has been taken back. */
function withdrawal(world: WorldView, trader: Entity, { thing = NONE, amount = Infinity }: Intent): Intent {
  const id = world.components.Thing.id[thing];
  const offered = tradeWindowOf(world, trader)?.state.offers.find((each) => each.id === id);
  return { thing, amount: Math.max(0, (offered?.amount ?? 0) - amount) };
}

export const offer = defineVerb({
  name: 'offer',
  words: ['offer', 'withdraw'],
  help: sentences.offerHelp,
  quiet: true,
  parse: ({ world, actor, word, match }) =>
    match('carried', { prefers: (view, thing) => !useOf(view, thing) }).map((each) =>
      word === 'withdraw' && !('kind' in each) ? withdrawal(world, actor, each) : each,
    ),
  run: ({ world }, trader, { thing, amount }) => changeOffer(world, trader, thing, amount),
});

function swap(world: World, sides: Sides): Outcome {
  const [mine, theirs] = sides;
  const handovers = sides.flatMap(({ offers }, index) =>
    offers.map(({ id, amount }) => ({
      thing: world.entities.find(id),
      amount,
      to: { into: sides[1 - index].trader },
    })),
  );
  const goods = sides.flatMap(({ offers, trader }, index) =>
    goodsOf(world, offers, trader, sides[1 - index].trader),
  );
  if (transact(world, { handovers }).kind === 'refused') {
    showScreen(world, sides, 'offer');
    tell(world, theirs.trader, sentences.noRoom(world));
    return refused('no-room', sentences.noRoom(world));
  }
  const sentence = sentences.done(world);
  announce(
    world,
    { kind: 'trade', actor: mine.trader, target: theirs.trader, goods },
    { actor: sentence, target: sentence },
  );
  for (const { trader } of sides) closeWindow(world, trader);
  return done;
}

function acceptRevision(world: World, trader: Entity, revision: number): Outcome {
  const sides = sidesOf(world, trader);
  if (!sides || windowOf(world, trader)?.revision !== revision || reviewOffers(world, sides))
    return refused('stale');
  const [mine, theirs] = sides;
  if (!theirs.hasAccepted) {
    showAccepted(world, sides);
    const agreed = mine.screen === 'offer' ? sentences.accepted : sentences.confirmed;
    tellBoth(world, sides, agreed(world, { who: nameOf(world, trader) }));
    return done;
  }
  if (mine.screen === 'confirm') return swap(world, sides);

  showScreen(world, sides, 'confirm');
  for (const [index, side] of sides.entries()) {
    const [given, gotten] = [side, sides[1 - index]].map(({ offers }) => describeOffers(world, offers));
    tell(world, side.trader, sentences.wouldGive(world, { given, gotten }));
  }
  return done;
}

export const accept = defineVerb({
  name: 'accept',
  words: ['accept', 'confirm'],
  help: sentences.acceptHelp,
  quiet: true,

  /** Each screen has its own word, so that typing ACCEPT twice is no confirmation. */
  parse({ world, actor, word: typed }) {
    const window = tradeWindowOf(world, actor);
    if (!window) return [notTrading(world)];
    const word = window.state.screen === 'offer' ? 'accept' : 'confirm';
    return [
      typed === word ? { revision: window.revision } : refused('stale', sentences.wrongWord(world, { word })),
    ];
  },

  run: ({ world }, trader, { revision }) => acceptRevision(world, trader, revision),
});

/** Each button does what the verb of its name does. */
export const answerTrade: WindowType<TradeState>['answer'] = (
  world,
  trader,
  window,
  key,
  { row, amount },
) => {
  if (key === 'accept' || key === 'confirm') return acceptRevision(world, trader, window.revision);
  if (key === 'decline') {
    closeWindow(world, trader, 'dismissed');
    return done;
  }
  const offered = window.state.offers.find(({ id }) => id === Number(row))?.amount ?? 0;
  return changeOffer(world, trader, Number(row), key === 'offer' ? offered + amount : offered - amount);
};
