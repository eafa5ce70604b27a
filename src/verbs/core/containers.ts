import { type Entity, NONE } from '../../ecs/columns.ts';
import { refuseUnpacking } from '../../types/common/in-hand.ts';
import { contentsOf, isListed, isOnFloor } from '../../world/containment/tree.ts';
import { insideOf, vaultNameOf } from '../../world/containment/vaults.ts';
import { isCarriedBy } from '../../world/locations/reach.ts';
import { callMethod } from '../../world/methods/call-method.ts';
import { askGuards } from '../../world/methods/guards.ts';
import { type Refusal, refused } from '../../world/methods/outcome.ts';
import { vetoOf, vetoOfBagsAround } from '../../world/methods/vetoes.ts';
import { commandSentences } from '../../world/text/core-sentences/commands.ts';
import { helpSentences } from '../../world/text/core-sentences/help.ts';
import { thingSentences } from '../../world/text/core-sentences/things.ts';
import { theName } from '../../world/text/names.ts';
import { holderShownIn } from '../../world/windows/windows.ts';
import { Candidates } from '../matching/candidates.ts';
import { nameLast, notFound, withoutFillers } from '../matching/matcher.ts';
import { answering, canBeLifted, isSpare } from '../matching/preferences.ts';
import {
  actsOn,
  amountOf,
  approachThing,
  askWhat,
  needCarried,
  settleOn,
  thingsIn,
} from '../matching/targets.ts';
import { type Act, isRefusal, type Phrase, type Step, type Verb, type VerbContext } from '../verb.ts';

const JOINING_WORDS = ['FROM', 'IN', 'INTO'];

interface Split {
  /** None if the words name only one item. */
  readonly container: Entity;
  readonly rest: Phrase;
}

function openContainer({ world, actor }: VerbContext): Entity {
  const window = world.players.of(actor)?.window;
  return window && holderShownIn(window) !== 0 ? world.entities.find(window.thingId) : NONE;
}

/** The last item is the container. With only one item, the open one is meant. */
function splitContainer(context: VerbContext, phrase: Phrase, items: readonly Entity[]): Split | Refusal {
  const words = withoutFillers(phrase.words);
  // In ALL FROM CORPSE, only the joining word shows that ALL CORPSE is not one item.
  const joint = phrase.words.findLastIndex((word) => JOINING_WORDS.includes(word));
  const last = withoutFillers(phrase.words.slice(joint + 1));
  if (last.length === 0) return askWhat(context.world, phrase);

  const containers = new Candidates(
    context,
    thingsIn(context, 'carried, then seen'),
    last,
    answering('putIn'),
  );
  const { start, members } = nameLast(containers, last, last.length);
  const isOneItem =
    last.length === words.length &&
    (start === 0 || nameLast(new Candidates(context, items, last), last, last.length).start === 0);
  if (isOneItem) return { container: openContainer(context), rest: phrase };

  if (members.length === 0) return notFound(context.world, last.slice(start));
  if (members.length > 1) return refused('bad-request', commandSentences.oneContainer(context.world));
  return {
    container: containers.thingAt(members[0]),
    rest: { ...phrase, words: words.slice(0, words.length - last.length + start) },
  };
}

/** The container that an act names. Otherwise the one that holds its thing, or the open one for a thing in a vault. */
function containerId(context: VerbContext, act: Act): number {
  const { Thing, Locate, Vault } = context.world.components;
  if (act.other !== 0) return act.other;
  const holder = Locate.parent[context.world.entities.find(act.thing)];
  return Thing.id[act.verb === 'put' || Vault.has[holder] ? openContainer(context) : holder];
}

function isOpenContainer(context: VerbContext, act: Act): boolean {
  return containerId(context, act) === context.world.components.Thing.id[openContainer(context)];
}

function contentsFor({ world, actor }: VerbContext, container: Entity): Entity[] {
  return contentsOf(world, insideOf(world, container, actor));
}

function actsInside(context: VerbContext, container: Entity, phrase: Phrase): Step[] {
  const { world, actor } = context;
  const { Creature, Body, Inventory, Thing } = world.components;
  if (
    vaultNameOf(world, container) === undefined &&
    (Creature.has[container] || Body.has[container] || !Inventory.has[container])
  ) {
    return [
      refused('not-a-container', thingSentences.cannotTakeFrom(world, { thing: theName(world, container) })),
    ];
  }
  const refusal = vetoOf(world, container, 'TAKEOUT') ?? askGuards(world, 'reachInto', container, actor);
  const where = commandSentences.whereInside(world, { container: theName(world, container) });
  const among = { things: contentsFor(context, container), where };
  return refusal ? [refusal] : actsOn(context, 'take', phrase, among, { other: Thing.id[container] });
}

export const put: Verb = {
  words: ['put'],
  usage: helpSentences.put,
  vetoes: ['PUT', 'PUTIN'],
  keepsWindow: isOpenContainer,

  parse(context, phrase) {
    const split = splitContainer(context, phrase, []);
    if (isRefusal(split)) return [split];
    if (split.container === NONE) return [refused('bad-request', commandSentences.putWhere(context.world))];
    const veto = vetoOf(context.world, split.container, 'PUTIN');
    if (veto) return [veto];
    return actsOn(context, 'put', split.rest, 'carried', {
      other: context.world.components.Thing.id[split.container],
      prefers: isSpare,
    });
  },

  approach: (context, act) =>
    needCarried(context, act.thing) ?? approachThing(context, containerId(context, act)),

  perform: (context, act) =>
    settleOn(context, containerId(context, act), (world, container) => {
      const { actor } = context;
      const thing = world.entities.find(act.thing);
      if (!isCarriedBy(world, thing, actor)) return refused('not-carried');
      const veto =
        vetoOfBagsAround(world, container, 'PUTIN') ??
        vetoOf(world, container, 'PUTIN') ??
        vetoOf(world, thing, 'PUT') ??
        refuseUnpacking(world, thing, actor);
      return veto ?? callMethod(world, 'put', thing, actor, container, amountOf(act));
    }),
};

export const take: Verb = {
  words: ['take'],
  usage: helpSentences.take,
  vetoes: ['TAKE', 'TAKEOUT'],
  keepsWindow: isOpenContainer,

  parse(context, phrase) {
    const split = splitContainer(context, phrase, contentsFor(context, openContainer(context)));
    if (isRefusal(split)) return [split];
    const isGet = split.container === NONE;
    if (isGet && phrase.words.includes('FROM'))
      return [refused('bad-request', commandSentences.takeFromWhere(context.world))];
    return isGet
      ? actsOn(context, 'get', phrase, 'seen', { prefers: canBeLifted })
      : actsInside(context, split.container, split.rest);
  },

  approach(context, act) {
    const thing = context.world.entities.find(act.thing);
    if (act.other === 0 && (thing === NONE || isOnFloor(context.world, thing))) return refused('too-late');
    return approachThing(context, containerId(context, act));
  },

  perform: (context, act) =>
    settleOn(context, containerId(context, act), (world, container) => {
      const thing = world.entities.find(act.thing);
      const inside = insideOf(world, container, context.actor);
      const isThere =
        inside !== NONE && world.components.Locate.parent[thing] === inside && isListed(world, thing);
      const veto =
        vetoOfBagsAround(world, container, 'TAKEOUT') ??
        vetoOf(world, container, 'TAKEOUT') ??
        askGuards(world, 'reachInto', container, context.actor) ??
        (isThere ? vetoOf(world, thing, 'TAKE') : refused('too-late'));
      return veto ?? callMethod(world, 'take', thing, context.actor, container, amountOf(act));
    }),
};
