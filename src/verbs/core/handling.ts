import { NONE } from '../../ecs/columns.ts';
import { callUnlessVetoed } from '../../types/common/call-unless-vetoed.ts';
import { refuseUnpacking } from '../../types/common/in-hand.ts';
import { archetypeOf } from '../../world/containment/tree.ts';
import { isAtHand, isCarriedBy } from '../../world/locations/reach.ts';
import { callMethod } from '../../world/methods/call-method.ts';
import type { MethodName } from '../../world/methods/methods.ts';
import { refused } from '../../world/methods/outcome.ts';
import { vetoOf } from '../../world/methods/vetoes.ts';
import { helpSentences } from '../../world/text/core-sentences/help.ts';
import { answering, isLooseRecord, isSpare, type Preference } from '../matching/preferences.ts';
import { actsOn, amountOf, approachThing, needCarried, settleOn } from '../matching/targets.ts';
import { isRefusal, type Verb } from '../verb.ts';
import type { Scope } from '../verb-definition.ts';

const opens = answering('open');
const closes = answering('close');

function fits(slots: 'holdable' | 'wearable' | 'wieldable'): Preference {
  return (world, thing) => archetypeOf(world, thing)[slots] !== undefined && isSpare(world, thing);
}

interface SimpleVerb extends Pick<Verb, 'usage' | 'menu' | 'menuOrder'> {
  readonly scope: Scope;
  readonly prefers: Preference;
  readonly otherWords?: readonly string[];
}

/** A verb that names things, heeds each one's veto, and calls its method of the same name. */
function simpleVerb(name: MethodName, { scope, prefers, otherWords = [], ...shown }: SimpleVerb): Verb {
  return {
    ...shown,
    words: [name, ...otherWords],
    vetoes: [name.toUpperCase()],
    parse: (context, phrase) => actsOn(context, name, phrase, scope, { prefers }),
    approach: (context, act) => (scope === 'carried' ? needCarried : approachThing)(context, act.thing),
    perform: (context, act) =>
      settleOn(context, act.thing, (world, thing) => callUnlessVetoed(world, name, thing, context.actor)),
  };
}

export const open = simpleVerb('open', {
  usage: helpSentences.open,
  scope: 'seen, then carried',
  prefers: (world, thing) => !world.shipped.Collider.open[thing] && opens(world, thing),
  // To open a book is to read it.
  menu: ({ writing, isContainer, isFixture }, hasMethod) =>
    hasMethod('open') && (!writing || isContainer || isFixture),
  menuOrder: 42,
});

export const close = simpleVerb('close', {
  usage: helpSentences.close,
  otherWords: ['shut'],
  scope: 'seen, then carried',
  prefers: (world, thing) =>
    world.shipped.Collider.has[thing] ? world.shipped.Collider.open[thing] === 1 : closes(world, thing),
  menu: ({ isFixture }, hasMethod) => isFixture && hasMethod('close'),
  menuOrder: 44,
});

export const read = simpleVerb('read', {
  usage: helpSentences.read,
  scope: 'seen, then carried',
  prefers: (world, thing) =>
    Boolean(archetypeOf(world, thing).writing) || world.methods.overrides(world, thing, 'read'),
  menu: ({ writing }) => writing,
  menuOrder: 52,
});

export const wear = simpleVerb('wear', {
  usage: helpSentences.wear,
  scope: 'carried',
  prefers: fits('wearable'),
  menu: ({ wearable }) => wearable,
  menuOrder: 54,
});

export const wield = simpleVerb('wield', {
  usage: helpSentences.wield,
  scope: 'carried',
  prefers: fits('wieldable'),
  menu: ({ wieldable }) => wieldable,
  menuOrder: 56,
});

export const hold = simpleVerb('hold', {
  usage: helpSentences.hold,
  scope: 'carried',
  prefers: fits('holdable'),
  menu: (record) => isLooseRecord(record) && record.holdable,
  menuOrder: 90,
});

export const remove = simpleVerb('remove', {
  usage: helpSentences.remove,
  scope: 'carried',
  prefers: (world, thing) => !isSpare(world, thing),
});

export const junk: Verb = {
  words: ['junk'],
  usage: helpSentences.junk,
  vetoes: ['JUNK'],
  parse: (context, phrase) => actsOn(context, 'junk', phrase, 'carried', { prefers: isSpare }),
  approach: (context, act) => needCarried(context, act.thing),

  perform: (context, act) =>
    settleOn(context, act.thing, (world, thing) => {
      const { actor } = context;
      if (!isCarriedBy(world, thing, actor)) return refused('not-carried');
      const veto = vetoOf(world, thing, 'JUNK') ?? refuseUnpacking(world, thing, actor);
      return veto ?? callMethod(world, 'junk', thing, actor, amountOf(act));
    }),
};

export const use: Verb = {
  words: ['use', 'eat', 'drink', 'pull', 'push'],
  usage: helpSentences.use,
  vetoes: ['USE'],
  menu: ({ wearable, wieldable, writing }, hasMethod) =>
    hasMethod('apply') && !hasMethod('open') && !wearable && !wieldable && !writing,
  menuOrder: 60,

  parse(context, phrase) {
    const on = phrase.words.indexOf('ON');
    const prefers = answering('apply');
    if (on < 0) return actsOn(context, 'use', phrase, 'carried, then seen', { prefers });
    const [target] = actsOn(
      context,
      'use',
      { ...phrase, words: phrase.words.slice(on + 1) },
      'seen, then carried',
    );
    if (isRefusal(target)) return [target];
    return actsOn(context, 'use', { ...phrase, words: phrase.words.slice(0, on) }, 'carried', {
      other: target.thing,
      prefers,
    });
  },

  approach: (context, { thing, other }) =>
    other === 0
      ? approachThing(context, thing)
      : (needCarried(context, thing) ?? approachThing(context, other)),

  perform: (context, act) =>
    settleOn(context, act.thing, (world, thing) => {
      const target = act.other === 0 ? NONE : world.entities.find(act.other);
      if (act.other !== 0 && !isAtHand(world, context.actor, target)) return refused('gone');
      return vetoOf(world, thing, 'USE') ?? callMethod(world, 'apply', thing, context.actor, target);
    }),
};
