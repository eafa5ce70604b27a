import { useOf } from '../../world/containment/body.ts';
import { contentsOf } from '../../world/containment/tree.ts';
import { done, refused } from '../../world/methods/outcome.ts';
import { vetoOf } from '../../world/methods/vetoes.ts';
import type { Player } from '../../world/players.ts';
import { helpSentences } from '../../world/text/core-sentences/help.ts';
import { useNames } from '../../world/text/core-sentences/names.ts';
import { placeSentences } from '../../world/text/core-sentences/places.ts';
import { thingSentences } from '../../world/text/core-sentences/things.ts';
import { labelOf } from '../../world/text/labels.ts';
import { countedName, listOf } from '../../world/text/names.ts';
import { actsOn, isInView } from '../matching/targets.ts';
import { actOf, type Verb } from '../verb.ts';

const NAMES_IN_WHO = 100;

export const examine: Verb = {
  words: ['examine', 'exam', 'x'],
  usage: helpSentences.examine,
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
  usage: helpSentences.look,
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
  usage: helpSentences.inventory,
  isQuiet: true,
  parse: () => [actOf('inventory')],

  perform({ world, actor, effects }) {
    const lines = contentsOf(world, actor).map((thing) => {
      const use = useOf(world, thing);
      const label = use ? useNames[use](world) : labelOf(world, 'carried', thing, ', ');
      const values = { thing: countedName(world, thing), label };
      return (label ? thingSentences.carriedWithLabel : thingSentences.carried)(world, values);
    });
    effects.tell(
      lines.length === 0
        ? thingSentences.carryingNothing(world)
        : [thingSentences.carrying(world), ...lines].join('\n'),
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
  usage: helpSentences.who,
  isQuiet: true,
  parse: () => [actOf('who')],

  perform({ world, actor, effects }) {
    const asker = world.players.of(actor);
    const names: string[] = [];
    for (const player of world.players) {
      if (isListedFor(player, asker?.key ?? '') && names.push(player.name) > NAMES_IN_WHO) break;
    }
    if (names.length > NAMES_IN_WHO) names[NAMES_IN_WHO] = placeSentences.morePlayers(world);
    effects.tell(placeSentences.playing(world, { players: listOf(world, names) }));
    return done;
  },
};
