import { NONE } from '../ecs/columns.ts';
import { refuseAsync } from '../world/methods/calls.ts';
import type { Refusal } from '../world/methods/outcome.ts';
import { commandSentences } from '../world/text/core-sentences/commands.ts';
import { isAmount } from '../world/units/units.ts';
import type { Preference } from './matching/preferences.ts';
import { actsOn } from './matching/targets.ts';
import type { Phrase, Step, VerbContext } from './verb.ts';
import { actOf, isRefusal } from './verb.ts';
import type { Command, Intent, ThingTest } from './verb-definition.ts';

// Converts between intents, which name entities, and acts, which outlive the tick and so name things by id.

export function preferenceFrom(test: ThingTest): Preference {
  return (world, thing) => {
    const passes = test(world.public, thing);
    refuseAsync(world.calls, 'prefers', passes);
    return passes;
  };
}

function intentsFrom({ world }: VerbContext, steps: readonly Step[]): (Intent | Refusal)[] {
  return steps.map((step) => {
    if (isRefusal(step)) return step;
    const [thing, other] = [world.entities.find(step.thing), world.entities.find(step.other)];
    return {
      verb: step.verb || undefined,
      thing,
      other,
      amount: step.amount,
      text: step.text,
      revision: step.page,
    };
  });
}

export function commandOf(
  context: VerbContext,
  phrase: Phrase,
  parseAs: (context: VerbContext, verb: string, phrase: Phrase) => Step[],
): Command {
  return {
    world: context.world.public,
    actor: context.actor,
    word: phrase.word,
    text: phrase.text,
    match(among, { prefers, where = commandSentences.whereHere(context.world) } = {}) {
      const things = typeof among === 'string' ? among : { things: among, where };
      return intentsFrom(
        context,
        actsOn(context, '', phrase, things, { prefers: prefers && preferenceFrom(prefers) }),
      );
    },
    parseAs: (verb) => intentsFrom(context, parseAs(context, verb, phrase)),
  };
}

/** It throws at anything that is no intent, so that nothing unchecked waits in a player's task. */
export function stepsFrom(
  { world }: VerbContext,
  ownVerb: string,
  intents: readonly (Intent | Refusal)[],
): Step[] {
  const { id } = world.components.Thing;
  refuseAsync(world.calls, `verbs.${ownVerb}.parse`, intents);
  return intents.map((intent) => {
    if (isRefusal(intent)) return world.calls.boundary.checkedOutcome(intent) as Refusal;
    const { verb = ownVerb, thing = NONE, other = NONE, amount, text = '', revision = 0 } = intent;
    const isSound =
      world.verbs.has(verb) &&
      id[thing] !== undefined &&
      id[other] !== undefined &&
      typeof text === 'string' &&
      Number.isInteger(revision) &&
      (amount === undefined || amount === 0 || isAmount(amount));
    if (!isSound)
      throw new TypeError(
        `The parse of "${ownVerb}" gave ${JSON.stringify(intent)}, which is no act of any verb.`,
      );
    return actOf(verb, { thing: id[thing], other: id[other], amount, text, page: revision });
  });
}
