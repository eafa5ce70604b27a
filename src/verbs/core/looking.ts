import { useOf } from '../../world/containment/body.ts';
import { contentsOf } from '../../world/containment/tree.ts';
import { done, refused } from '../../world/methods/outcome.ts';
import { vetoOf } from '../../world/methods/vetoes.ts';
import type { Player } from '../../world/players.ts';
import { labelOf } from '../../world/text/labels.ts';
import { countedName, listOf } from '../../world/text/names.ts';
import { actsOn, isInView } from '../matching/targets.ts';
import { actOf, type Verb } from '../verb.ts';

const NAMES_IN_WHO = 100;

export const examine: Verb = {
  words: ['examine', 'exam', 'x'],
  usage: 'examine THING (x)',
  vetoes: ['EXAMINE'],
  menu: () => true,
  menuOrder: 100,
  isQuiet: true,
  parse: (context, phrase) => actsOn(context, 'examine', phrase, 'seen, then carried'),

  perform(context, act) {
    const { world, effects } = context;
    const thing = world.entities.find(act.thing);
    const refusal = isInView(context, thing) ? vetoOf(world, thing, 'EXAMINE') : refused('not-found');
    if (refusal) return refusal;
    effects.tell(effects.describe(thing));
    return done;
  },
};

export const look: Verb = {
  words: ['look', 'l'],
  usage: 'look (l): see where you are',
  isQuiet: true,

  parse(context, phrase) {
    const words = phrase.words.filter((word) => word !== 'AT');
    return words.length === 0 ? [actOf('look')] : examine.parse(context, { ...phrase, words });
  },

  perform({ world, actor, effects }) {
    effects.tell(effects.describe(world.components.Locate.parent[actor]));
    return done;
  },
};

export const inventory: Verb = {
  words: ['inventory', 'inv', 'i'],
  usage: 'inventory (i): list what you carry',
  isQuiet: true,
  parse: () => [actOf('inventory')],

  perform({ world, actor, effects }) {
    const lines = contentsOf(world, actor).map((thing) => {
      const mark = useOf(world, thing) ?? labelOf(world, 'carried', thing, ', ');
      return `  ${countedName(world, thing)}${mark ? ` - ${mark}` : ''}`;
    });
    effects.tell(
      lines.length === 0 ? 'You are not carrying anything.' : ['You are carrying:', ...lines].join('\n'),
    );
    return done;
  },
};

function isListedFor(player: Readonly<Player>, askerKey: string): boolean {
  if (player.key === askerKey) return true;
  return !player.ignores.has(askerKey) && (!player.unlisted || player.listedFor.has(askerKey));
}

export const who: Verb = {
  words: ['who'],
  usage: 'who: list who is playing',
  isQuiet: true,
  parse: () => [actOf('who')],

  perform({ world, actor, effects }) {
    const asker = world.players.of(actor);
    const names: string[] = [];
    for (const player of world.players.all()) {
      if (isListedFor(player, asker?.key ?? '') && names.push(player.name) > NAMES_IN_WHO) break;
    }
    if (names.length > NAMES_IN_WHO) names[NAMES_IN_WHO] = 'more';
    effects.tell(`Playing now: ${listOf(names)}.`);
    return done;
  },
};
