import type { Client, Description, Item, Thing } from '../client/index.ts';
import { isInRoom } from './compass.ts';
import { costOf, money, offerFor } from './prices.ts';
import { countedName } from './wording.ts';

export interface Choice {
  readonly label: string;
  /** Follows the label, as "for 4 coins" does. */
  terms?(amount: number): string;
  /** For what cannot be undone: the menu asks this first. */
  question?(amount: number): string;
  /** It heeds "How many", so Enter there may choose it. */
  readonly isCounted?: boolean;
  /** An amount that is left out means all. */
  run(amount?: number): unknown;
}

const labels = {
  talk: 'Talk to',
  trade: 'Trade with',
  attack: 'Attack',
  get: 'Take',
  open: 'Open',
  close: 'Close',
  read: 'Read',
  wear: 'Wear',
  wield: 'Wield',
  use: 'Use',
  unlock: 'Unlock',
  lock: 'Lock',
  hold: 'Hold',
  remove: 'Remove',
  drop: 'Drop',
  junk: 'Junk',
  examine: 'Examine',
};

type Verb = keyof typeof labels;

const equipping: readonly string[] = ['wear', 'wield', 'hold'];

/** Those of its record's verbs that make sense as it stands now. */
function verbsOf({ verbs, components: { Door, Lock } }: Description): Verb[] {
  const pointless = [Door?.open ? 'open' : 'close', Lock?.locked ? 'lock' : 'unlock'];
  return verbs.filter((verb): verb is Verb => Object.hasOwn(labels, verb) && !pointless.includes(verb));
}

function choiceOf(me: Client, verb: Verb, thing: Description): Choice {
  const isCounted = verb === 'get' || verb === 'drop' || verb === 'junk';
  const run = (amount?: number): unknown => (isCounted ? me[verb](thing, amount) : me[verb](thing));
  const choice = { label: labels[verb], isCounted, run };
  if (verb === 'junk')
    return { ...choice, question: (amount) => `Destroy ${countedName({ ...thing, amount })} for good?` };
  if (verb === 'get' && costOf(thing, 1) !== undefined)
    return { ...choice, terms: (amount) => `for ${money(me, costOf(thing, amount) ?? 0)}` };
  if (verb === 'drop' && offerFor(me, thing, 1) !== undefined)
    return {
      ...choice,
      label: 'Sell',
      terms: (amount) => `for ${money(me, offerFor(me, thing, amount) ?? 0)}`,
    };
  return choice;
}

/** For a thing in view, the likeliest first. */
export function choicesInView(me: Client, thing: Thing): Choice[] {
  if (thing.id === me.self.id) return [choiceOf(me, 'examine', thing)];
  const { traits, components } = thing;
  const verbs = verbsOf(thing).filter((verb) => !equipping.includes(verb));
  // A chest is opened and a lever pulled, though either might be lifted.
  const isFixture = (traits.container && !thing.verbs.includes('wear')) || 'Button' in components;
  const rank = (verb: Verb): number =>
    verb === 'get' && isFixture && !components.Unpaid ? 1 : verb === 'examine' ? 2 : 0;
  const choices = verbs
    .sort((one, other) => rank(one) - rank(other))
    .map((verb) => choiceOf(me, verb, thing));
  if (isInRoom(me) || traits.creature) return choices;

  const walk = { label: 'Walk to', run: () => me.walk(thing.x, thing.y) };
  const isUnderfoot = components.Door?.open || /\b(mat|plate)\b/i.test(thing.looks);
  return isUnderfoot ? [walk, ...choices] : [...choices, walk];
}

/** For a thing that is carried, the likeliest first. */
export function choicesInPack(me: Client, item: Item): Choice[] {
  const own = verbsOf(item).filter((verb) => verb !== 'get' && !(item.use && equipping.includes(verb)));
  const verbs: Verb[] = [...(item.use ? (['remove'] as const) : []), ...own, 'drop', 'junk'];
  return verbs.map((verb) => choiceOf(me, verb, item));
}
