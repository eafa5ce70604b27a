import { NONE } from '../../ecs/columns.ts';
import { closeModal } from '../../things/modal.ts';
import { done, later, type Outcome, refused } from '../../things/outcome.ts';
import type { Player } from '../../things/players.ts';
import type { World } from '../../things/world.ts';
import { answerDialogue } from '../../types/base/dialogue.ts';
import { isPlayer, isSpare } from '../preferences.ts';
import { actsOn, amountOf, approachThing, playerNamed, settleOn } from '../targets.ts';
import { acceptTrade, askToTrade, changeOffer } from '../trade.ts';
import { type Act, actOf, isRefusal, type Verb, type VerbContext } from '../verb.ts';

// A modal's buttons are quiet, so that one which arrives after it has closed does not stop a walk.

function asPlayer({ actor }: VerbContext, run: (world: World, player: Player) => Outcome): Outcome {
  return later((world) => {
    const player = world.players.of(actor);
    return player ? run(world, player) : refused('stale');
  });
}

export const choose: Verb = {
  words: ['choose', 'answer'],
  usage: 'choose NUMBER, or just the number: answer in a conversation',
  isQuiet: true,

  parse({ world, actor }, { text }) {
    const modal = world.players.of(actor)?.modal;
    if (modal?.kind !== 'dialogue') return [refused('stale', 'Nobody has asked you anything.')];
    const option = Number(text) - 1;
    if (option in modal.options) return [actOf('choose', { page: modal.page, option })];
    const { length } = modal.options;
    return [refused('stale', length > 0 ? `Choose from 1 to ${length}.` : 'There is nothing to choose.')];
  },

  perform: (context, { page, option }) =>
    asPlayer(context, (world, player) => answerDialogue(world, player, page, option)),
};

export const dismiss: Verb = {
  words: ['dismiss', 'decline', 'bye'],
  usage: 'dismiss: end a conversation or a trade',
  isQuiet: true,
  parse: () => [actOf('dismiss')],

  perform: (context) =>
    asPlayer(context, (world, player) => {
      closeModal(world, player);
      return done;
    }),
};

export const trade: Verb = {
  words: ['trade'],
  usage: 'trade NAME: it starts when they ask you too',
  keepsModal({ world, actor }, act) {
    const modal = world.players.of(actor)?.modal;
    return modal?.kind === 'trade' && modal.thing === act.thing;
  },
  parse(context, phrase) {
    const player = playerNamed(context, phrase.text);
    if (player !== NONE) return [actOf('trade', { thing: context.world.components.Thing.id[player] })];
    return actsOn(context, 'trade', phrase, 'seen', { prefers: isPlayer }).slice(0, 1);
  },
  approach: (context, act) => approachThing(context, act.thing),
  perform: (context, act) =>
    settleOn(context, act.thing, (world, other) => askToTrade(world, context.actor, other)),
};

/** An offer of what is left once the act's amount has been taken back. */
function withdrawal({ world, actor }: VerbContext, act: Act): Act {
  const modal = world.players.of(actor)?.modal;
  const offered = modal?.kind === 'trade' ? modal.offers.find(({ thing }) => thing === act.thing) : undefined;
  return { ...act, amount: Math.max(0, (offered?.amount ?? 0) - amountOf(act)) };
}

export const offer: Verb = {
  words: ['offer', 'withdraw'],
  usage: 'offer THING…, withdraw THING…: change your side of a trade',
  isQuiet: true,

  parse: (context, phrase) =>
    actsOn(context, 'offer', phrase, 'carried', { prefers: isSpare }).map((step) =>
      phrase.word === 'withdraw' && !isRefusal(step) ? withdrawal(context, step) : step,
    ),

  perform: (context, act) =>
    asPlayer(context, (world, player) => changeOffer(world, player, act.thing, amountOf(act))),
};

export const accept: Verb = {
  words: ['accept', 'confirm'],
  usage: 'accept, then confirm: agree to a trade',
  isQuiet: true,

  /** Each screen has its own word, so that typing ACCEPT twice is no confirmation. */
  parse({ world, actor }, { word }) {
    const modal = world.players.of(actor)?.modal;
    if (modal?.kind !== 'trade') return [refused('stale', "You aren't trading.")];
    const expected = modal.screen === 'offer' ? 'accept' : 'confirm';
    return [
      word === expected
        ? actOf('accept', { page: modal.page })
        : refused('stale', `Type "${expected}" to agree.`),
    ];
  },

  perform: (context, act) => asPlayer(context, (world, player) => acceptTrade(world, player, act.page)),
};
