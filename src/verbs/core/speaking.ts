import { type Entity, NONE } from '../../ecs/columns.ts';
import { canSee } from '../../world/locations/floor.ts';
import { refused } from '../../world/methods/outcome.ts';
import { helpSentences } from '../../world/text/core-sentences/help.ts';
import { speechSentences } from '../../world/text/core-sentences/speech.ts';
import type { Sentence } from '../../world/text/sentences.ts';
import { Candidates } from '../matching/candidates.ts';
import { nameFirst, notFound, withoutFillers } from '../matching/matcher.ts';
import { isCreature, type Preference } from '../matching/preferences.ts';
import { playerNamed, thingsIn } from '../matching/targets.ts';
import { actOf, type Phrase, type Step, type Verb, type VerbContext } from '../verb.ts';

/** A selector, two qualifiers and an alias. */
const LONGEST_NAMING = 4;

type Addressee = { readonly thing: Entity; readonly length: number } | undefined;

function playerFirst(context: VerbContext, words: readonly string[]): Addressee {
  for (const index of words[0] === 'TO' ? [1, 0] : [0]) {
    const player = playerNamed(context, words[index] ?? '');
    if (player !== NONE) return { thing: player, length: index + 1 };
  }
  return undefined;
}

function thingFirst(context: VerbContext, words: readonly string[], prefers: Preference): Addressee {
  const naming = words.slice(0, LONGEST_NAMING + Number(words[0] === 'TO'));
  return nameFirst(new Candidates(context, thingsIn(context, 'seen'), naming, prefers), naming);
}

/** The first words name who is spoken to, and the rest are what is said. */
function addressed(
  context: VerbContext,
  verb: 'tell' | 'whisper',
  { words, text }: Phrase,
  to: Addressee,
): Step {
  if (to) {
    const said = text.split(/\s+/).slice(to.length).join(' ');
    return actOf(verb, { thing: context.world.components.Thing.id[to.thing], text: said });
  }
  const [name] = withoutFillers(words);
  return name
    ? notFound(context.world, [name])
    : refused('bad-request', speechSentences.toWhom(context.world));
}

function aloud(kind: 'say' | 'shout', usage: Sentence): Verb {
  return {
    words: [kind],
    usage,
    isQuiet: true,
    parse: (_context, { text }) => [actOf(kind, { text })],
    perform: ({ effects }, { text }) => effects.speak({ kind, text }),
  };
}

function toSomeone(kind: 'tell' | 'whisper', usage: Sentence): Verb {
  return {
    words: [kind],
    usage,
    isQuiet: true,
    parse(context, phrase) {
      const to = playerFirst(context, phrase.words) ?? thingFirst(context, phrase.words, isCreature);
      return [addressed(context, kind, phrase, to)];
    },
    perform({ world, actor, effects }, { thing, text }) {
      const target = world.entities.find(thing);
      const isThere = target !== actor && canSee(world, actor, target);
      return isThere ? effects.speak({ kind, text, target }) : refused('not-found');
    },
  };
}

export const say = aloud('say', helpSentences.say);
export const shout = aloud('shout', helpSentences.shout);
export const tell = toSomeone('tell', helpSentences.tell);
export const whisper = toSomeone('whisper', helpSentences.whisper);
