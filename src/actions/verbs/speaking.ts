import { callMethod } from '../../things/call-method.ts';
import { canSee } from '../../things/floor.ts';
import { refused } from '../../things/outcome.ts';
import { vetoOf } from '../../things/vetoes.ts';
import { nameLast, notFound } from '../matcher.ts';
import { approachThing, settleOn, thingsIn } from '../targets.ts';
import { type Act, actOf, isRefusal, type Phrase, type Step, type Verb, type VerbContext } from '../verb.ts';

/** A selector, two qualifiers and an alias. */
const LONGEST_NAMING = 4;

/** The first words name who is spoken to, and the rest are what is said. */
function addressed(context: VerbContext, verb: 'tell' | 'whisper', phrase: Phrase): Step {
  const skipped = phrase.words[0] === 'TO' ? 1 : 0;
  const words = phrase.words.slice(skipped);
  if (words.length === 0) return refused('bad-request', 'To whom?');
  const among = thingsIn(context, 'seen');
  for (let end = 1; end <= Math.min(words.length, LONGEST_NAMING); end++) {
    const { start, matches } = nameLast(context, words, end, among);
    if (start !== 0 || matches.length === 0) continue;
    const text = phrase.text
      .split(/\s+/)
      .slice(skipped + end)
      .join(' ');
    return actOf(verb, { thing: context.world.components.Thing.id[matches[0].thing], text });
  }
  return notFound(words.slice(0, 1));
}

function aloud(kind: 'say' | 'shout', usage: string): Verb {
  return {
    words: [kind],
    usage,
    isQuiet: true,
    parse: (_context, { text }) => [actOf(kind, { text })],
    perform: ({ effects }, { text }) => effects.speak({ kind, text }),
  };
}

function toSomeone(kind: 'tell' | 'whisper', usage: string): Verb {
  return {
    words: [kind],
    usage,
    isQuiet: true,
    parse: (context, phrase) => [addressed(context, kind, phrase)],
    perform({ world, actor, effects }, { thing, text }) {
      const target = world.entities.find(thing);
      const isThere = target !== actor && canSee(world, actor, target);
      return isThere ? effects.speak({ kind, text, target }) : refused('not-found');
    },
  };
}

export const say = aloud('say', 'say TEXT');
export const shout = aloud('shout', 'shout TEXT: be heard in the places around too');
export const tell = toSomeone('tell', 'tell NAME TEXT: speak to someone in sight');
export const whisper = toSomeone('whisper', 'whisper NAME TEXT: so that nobody else hears the words');

export const talk: Verb = {
  words: ['talk'],
  usage: 'talk NAME: start a conversation',

  /** With words after the name it is TELL, as WolfMUD's scripts use it. */
  parse(context, phrase) {
    const step = addressed(context, 'tell', phrase);
    return [isRefusal(step) || step.text !== '' ? step : ({ ...step, verb: 'talk' } satisfies Act)];
  },

  approach: (context, act) => approachThing(context, act.thing),

  perform: (context, act) =>
    settleOn(
      context,
      act.thing,
      (world, speaker) => vetoOf(world, speaker, 'TALK') ?? callMethod(world, 'talk', speaker, context.actor),
    ),
};
