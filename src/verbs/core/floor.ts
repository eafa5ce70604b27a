import { refuseUnpacking } from '../../types/common/in-hand.ts';
import { canSee } from '../../world/locations/floor.ts';
import { refused } from '../../world/methods/outcome.ts';
import { vetoOf } from '../../world/methods/vetoes.ts';
import { helpSentences } from '../../world/text/core-sentences/help.ts';
import { canBeLifted, isLooseRecord, isSpare } from '../matching/preferences.ts';
import { actsOn, amountOf, needCarried } from '../matching/targets.ts';
import type { Verb } from '../verb.ts';
import { take } from './containers.ts';

export const get: Verb = {
  words: ['get', 'g'],
  usage: helpSentences.get,
  vetoes: ['GET'],
  menu: isLooseRecord,
  menuOrder: 40,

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
  usage: helpSentences.drop,
  vetoes: ['DROP'],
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
