import { NONE } from '../../ecs/columns.ts';
import { callMethod } from '../../things/call-method.ts';
import { refused } from '../../things/outcome.ts';
import { isAtHand, isCarriedBy } from '../../things/reach.ts';
import { archetypeOf } from '../../things/tree.ts';
import { vetoOf } from '../../things/vetoes.ts';
import { canFight } from '../../types/base/combat.ts';
import { refuseUnpacking } from '../../types/common/in-hand.ts';
import { answering, isSpare, type Preference } from '../preferences.ts';
import { actsOn, amountOf, approachThing, needCarried, type Scope, settleOn } from '../targets.ts';
import { isRefusal, type Verb } from '../verb.ts';

type Simple = 'read' | 'open' | 'close' | 'lock' | 'unlock' | 'hold' | 'wear' | 'wield' | 'remove';

const opens = answering('open');
const closes = answering('close');

function fits(slots: 'holdable' | 'wearable' | 'wieldable'): Preference {
  return (world, thing) => archetypeOf(world, thing)[slots] !== undefined && isSpare(world, thing);
}

const preferences: Readonly<Record<Simple, Preference>> = {
  read: (world, thing) =>
    Boolean(archetypeOf(world, thing).writing) || world.methods.overrides(world, thing, 'read'),
  open: (world, thing) => !world.components.Door.open[thing] && opens(world, thing),
  close: (world, thing) =>
    world.components.Door.has[thing] ? world.components.Door.open[thing] === 1 : closes(world, thing),
  lock: ({ components: { Lock } }, thing) => Lock.has[thing] === 1 && Lock.locked[thing] === 0,
  unlock: ({ components: { Lock } }, thing) => Lock.locked[thing] === 1,
  hold: fits('holdable'),
  wear: fits('wearable'),
  wield: fits('wieldable'),
  remove: (world, thing) => !isSpare(world, thing),
};

/** A verb that names one thing, heeds that thing's veto, and calls its method of the same name. */
function simpleVerb(name: Simple, scope: Scope, usage: string, ...otherWords: string[]): Verb {
  return {
    words: [name, ...otherWords],
    usage,
    parse: (context, phrase) => actsOn(context, name, phrase, scope, { prefers: preferences[name] }),
    approach: (context, act) => (scope === 'carried' ? needCarried : approachThing)(context, act.thing),
    perform: (context, act) =>
      settleOn(
        context,
        act.thing,
        (world, thing) =>
          vetoOf(world, thing, name.toUpperCase()) ?? callMethod(world, name, thing, context.actor),
      ),
  };
}

export const read = simpleVerb('read', 'seen, then carried', 'read THING');
export const open = simpleVerb('open', 'seen, then carried', 'open DOOR|CONTAINER');
export const close = simpleVerb('close', 'seen, then carried', 'close DOOR|CONTAINER', 'shut');
export const lock = simpleVerb('lock', 'seen, then carried', 'lock THING: you must carry its key');
export const unlock = simpleVerb('unlock', 'seen, then carried', 'unlock THING: you must carry its key');
export const hold = simpleVerb('hold', 'carried', 'hold THING…');
export const wear = simpleVerb('wear', 'carried', 'wear THING…');
export const wield = simpleVerb('wield', 'carried', 'wield THING…');
export const remove = simpleVerb('remove', 'carried', 'remove THING…: stop holding, wearing or wielding');

export const junk: Verb = {
  words: ['junk'],
  usage: 'junk THING…: be rid of things for good',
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
  usage: 'use THING [on THING]: eat it, pull it, turn it, whatever it is for',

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

export const attack: Verb = {
  words: ['attack', 'hit', 'kill'],
  usage: 'attack CREATURE',
  parse: (context, phrase) => actsOn(context, 'attack', phrase, 'seen', { prefers: canFight }).slice(0, 1),
  approach: (context, act) => approachThing(context, act.thing),

  perform: (context, act) =>
    settleOn(context, act.thing, (world, target) => {
      const location = world.components.Locate.parent[context.actor];
      const veto = vetoOf(world, location, 'COMBAT') ?? vetoOf(world, target, 'COMBAT');
      return veto ?? callMethod(world, 'attack', target, context.actor);
    }),
};
