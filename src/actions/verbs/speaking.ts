import { type Entity, NONE } from '../../ecs/columns.ts';
import { callMethod } from '../../things/call-method.ts';
import { canSee } from '../../things/floor.ts';
import { refused } from '../../things/outcome.ts';
import { archetypeOf } from '../../things/tree.ts';
import { vetoOf } from '../../things/vetoes.ts';
import { Candidates } from '../candidates.ts';
import { nameFirst, notFound, withoutFillers } from '../matcher.ts';
import { isCreature, type Preference } from '../preferences.ts';
import { actsOn, approachThing, playerNamed, settleOn, thingsIn } from '../targets.ts';
import { actOf, isRefusal, type Phrase, type Step, type Verb, type VerbContext } from '../verb.ts';

/** A selector, two qualifiers and an alias. */
const LONGEST_NAMING = 4;

/** Who the first words name, and how many words that took. */
function addressee(
  context: VerbContext,
  words: readonly string[],
): { thing: Entity; length: number } | undefined {
  const skipped = words[0] === 'TO' ? 1 : 0;
  for (const index of new Set([skipped, 0])) {
    const player = playerNamed(context, words[index] ?? '');
    if (player !== NONE) return { thing: player, length: index + 1 };
  }
  const naming = words.slice(0, skipped + LONGEST_NAMING);
  return nameFirst(new Candidates(context, thingsIn(context, 'seen'), naming, isCreature), naming);
}

/** The first words name who is spoken to, and the rest are what is said. */
function addressed(context: VerbContext, verb: 'tell' | 'whisper', { words, text }: Phrase): Step {
  const found = addressee(context, words);
  if (found) {
    const said = text.split(/\s+/).slice(found.length).join(' ');
    return actOf(verb, { thing: context.world.components.Thing.id[found.thing], text: said });
  }
  const [name] = withoutFillers(words);
  return name ? notFound([name]) : refused('bad-request', 'To whom?');
}

const hasDialogue: Preference = (world, thing) =>
  archetypeOf(world, thing).dialogue !== undefined || world.methods.overrides(world, thing, 'talk');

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
    if (isRefusal(step) || step.text !== '') return [step];
    // A player has no dialogue, so one who shares an NPC's name does not stand in for it.
    const [speaker] = actsOn(context, 'talk', phrase, 'seen', { prefers: hasDialogue });
    return [isRefusal(speaker) ? actOf('talk', { thing: step.thing }) : speaker];
  },

  approach: (context, act) => approachThing(context, act.thing),

  perform: (context, act) =>
    settleOn(
      context,
      act.thing,
      (world, speaker) => vetoOf(world, speaker, 'TALK') ?? callMethod(world, 'talk', speaker, context.actor),
    ),
};
