import type { Entity } from '../../ecs/columns.ts';
import { canSee, inSight } from '../../things/floor.ts';
import { theName } from '../../things/names.ts';
import { refused } from '../../things/outcome.ts';
import { isOpenBag } from '../../things/reach.ts';
import { contentsOf, isAtOrigin, isOnFloor } from '../../things/tree.ts';
import { vetoOf } from '../../things/vetoes.ts';
import { refuseUnpacking } from '../../types/common/in-hand.ts';
import { isForSale } from '../../types/common/till.ts';
import { isUnpaid, refuseUnpaid } from '../../types/common/unpaid.ts';
import { canBeLifted, isSpare } from '../preferences.ts';
import { actsOn, amountOf, needCarried } from '../targets.ts';
import { type Act, isRefusal, type Step, type Verb, type VerbContext } from '../verb.ts';
import { take } from './containers.ts';

export const get: Verb = {
  words: ['get', 'g'],
  usage: 'get THING…: pick things up, as in "get 3 coins", "get 2nd ball" or "get all ball"',

  parse: (context, phrase) =>
    phrase.words.includes('FROM')
      ? take.parse(context, phrase)
      : actsOn(context, 'get', phrase, 'seen', { prefers: canBeLifted }),

  approach({ world, actor }, act) {
    const thing = world.entities.find(act.thing);
    return canSee(world, actor, thing) ? { kind: 'thing', thing, toLift: true } : refused('too-late');
  },

  perform({ world, actor, effects }, act) {
    const pile = world.entities.find(act.thing);
    const veto = vetoOf(world, pile, 'GET') ?? vetoOf(world, world.components.Locate.parent[actor], 'GET');
    return veto ?? effects.get(pile, amountOf(act));
  },
};

export const drop: Verb = {
  words: ['drop'],
  usage: 'drop THING…: put things down; in a shop, sell them',
  parse: (context, phrase) => actsOn(context, 'drop', phrase, 'carried', { prefers: isSpare }),
  approach: (context, act) => needCarried(context, act.thing),

  perform({ world, actor, effects }, act) {
    const thing = world.entities.find(act.thing);
    const { parent } = world.components.Locate;
    const veto =
      vetoOf(world, thing, 'DROP') ??
      vetoOf(world, parent[actor], 'DROP') ??
      refuseUnpacking(world, thing, actor);
    return veto ?? effects.drop(thing, amountOf(act));
  },
};

/** The shop's goods that lie in sight, or in one of its own containers. Bags that players leave are not searched. */
function goodsInSight({ world, actor }: VerbContext): Entity[] {
  const things: Entity[] = [];
  for (const thing of inSight(world, actor)) {
    things.push(thing);
    const isShops = isAtOrigin(world, thing) || isUnpaid(world, thing);
    if (isShops && world.components.Inventory.count[thing] > 0 && isOpenBag(world, thing))
      for (const content of contentsOf(world, thing)) things.push(content);
  }
  return things.filter((thing) => isUnpaid(world, thing));
}

function fetchGoods({ world }: VerbContext, act: Act): Act {
  return isOnFloor(world, world.entities.find(act.thing)) ? act : { ...act, verb: 'take' };
}

/** GET, of a shop's goods only. */
export const buy: Verb = {
  ...get,
  words: ['buy'],
  usage: "buy THING…: pick up a shop's goods, to pay for as you leave",

  parse: (context, phrase) =>
    actsOn(context, 'get', phrase, { things: goodsInSight(context), where: 'for sale here' }).map((step) =>
      isRefusal(step) ? step : fetchGoods(context, step),
    ),
};

function refuseUnwanted({ world, actor }: VerbContext, act: Act): Step {
  const thing = world.entities.find(act.thing);
  if (isForSale(world, actor, thing)) return act;
  return refuseUnpaid(world, thing) ?? refused('no-sale', `The shop won't buy ${theName(world, thing)}.`);
}

/** DROP, only where that sells. */
export const sell: Verb = {
  ...drop,
  words: ['sell'],
  usage: 'sell THING…: in a shop, where "examine" shows its offer',

  parse(context, phrase) {
    const { Shop, Locate } = context.world.components;
    if (Shop.has[Locate.parent[context.actor]] === 0) return [refused('no-sale', 'There is no shop here.')];
    return drop
      .parse(context, phrase)
      .map((step) => (isRefusal(step) ? step : refuseUnwanted(context, step)));
  },
};
