import { closeModal } from '../../things/modal.ts';
import { done, later, type Outcome, refused } from '../../things/outcome.ts';
import type { Player } from '../../things/players.ts';
import type { World } from '../../things/world.ts';
import { answerDialogue } from '../../types/base/dialogue.ts';
import { actsOn, amountOf, approachThing, settleOn } from '../targets.ts';
import { acceptTrade, askToTrade, changeOffer } from '../trade.ts';
import { actOf, isRefusal, type Verb, type VerbContext } from '../verb.ts';

const always = (): boolean => true;

function asPlayer({ actor }: VerbContext, run: (world: World, player: Player) => Outcome): Outcome {
  return later((world) => {
    const player = world.players.of(actor);
    return player ? run(world, player) : refused('stale');
  });
}

export const choose: Verb = {
  words: ['choose', 'answer'],
  usage: 'choose NUMBER, or just the number: answer in a conversation',
  keepsModal: always,

  parse({ world, actor }, { text }) {
    const modal = world.players.of(actor)?.modal;
    if (modal?.kind !== 'dialogue') return [refused('stale', 'Nobody has asked you anything.')];
    const option = Number(text) - 1;
    if (option in modal.options) return [actOf('choose', { page: modal.page, option })];
    return [refused('stale', `Choose from 1 to ${modal.options.length}.`)];
  },

  perform: (context, { page, option }) =>
    asPlayer(context, (world, player) => answerDialogue(world, player, page, option)),
};

export const dismiss: Verb = {
  words: ['dismiss', 'decline', 'bye'],
  usage: 'dismiss: end a conversation or a trade',
  keepsModal: always,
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
  parse: (context, phrase) => actsOn(context, 'trade', phrase, 'seen').slice(0, 1),
  approach: (context, act) => approachThing(context, act.thing),
  perform: (context, act) =>
    settleOn(context, act.thing, (world, other) => askToTrade(world, context.actor, other)),
};

export const offer: Verb = {
  words: ['offer', 'withdraw'],
  usage: 'offer THING…, withdraw THING…: change your side of a trade',
  keepsModal: always,

  parse: (context, phrase) =>
    actsOn(context, 'offer', phrase, 'carried').map((step) =>
      phrase.word === 'withdraw' && !isRefusal(step) ? { ...step, amount: 0 } : step,
    ),

  perform: (context, act) =>
    asPlayer(context, (world, player) => changeOffer(world, player, act.thing, amountOf(act))),
};

export const accept: Verb = {
  words: ['accept', 'confirm'],
  usage: 'accept, then confirm: agree to a trade',
  keepsModal: always,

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
