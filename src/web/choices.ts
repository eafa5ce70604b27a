import type { Client, Description, Item, Layout, Thing } from '../client/index.ts';
import { isInRoom } from './compass.ts';
import { costOf, money, offerFor } from './prices.ts';
import { countedName, labelOf } from './wording.ts';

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

/** Asks the player for a request's fields, and then makes it of a thing. */
export type AskFields = (request: Layout, thing: Description) => void;

const isVerb = (name: string): name is Verb => Object.hasOwn(labels, name);

/** Those of its record's verbs and requests that make sense as it stands now. */
function verbsOf({ verbs, components: { Door, Lock } }: Description): string[] {
  const pointless = [Door?.open ? 'open' : 'close', Lock?.locked ? 'lock' : 'unlock'];
  return verbs.filter((verb) => !pointless.includes(verb));
}

/** All players share a record, so a request with no target is for one's own menu, and one with a target for the others'. */
function choicesOf(me: Client, names: readonly string[], thing: Description, ask: AskFields): Choice[] {
  return names.flatMap((name) => {
    if (isVerb(name)) return choiceOf(me, name, thing);
    const request = me.layouts.requests.find((each) => each.name === name);
    if (!request || (thing.traits.player && Boolean(request.target) === (thing.id === me.self.id))) return [];
    return request.fields.length > 0
      ? { label: `${labelOf(name)}…`, run: () => ask(request, thing) }
      : { label: labelOf(name), run: () => me.request(name, {}, thing) };
  });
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
export function choicesInView(me: Client, thing: Thing, ask: AskFields): Choice[] {
  if (thing.id === me.self.id)
    return choicesOf(me, ['examine', ...thing.verbs.filter((name) => !isVerb(name))], thing, ask);
  const { traits, components } = thing;
  const verbs = verbsOf(thing).filter((verb) => !equipping.includes(verb));
  // A chest is opened and a lever pulled, though either might be lifted.
  const isFixture = (traits.container && !thing.verbs.includes('wear')) || 'Button' in components;
  const isLifted = (verb: string): boolean => verb === 'get' && isFixture && !components.Unpaid;
  const others = verbs.filter((verb) => !isLifted(verb));
  const ranked = others.toSpliced(others.indexOf('examine'), 0, ...verbs.filter(isLifted));
  const choices = choicesOf(me, ranked, thing, ask);
  if (isInRoom(me) || traits.creature) return choices;

  const walk = { label: 'Walk to', run: () => me.walk(thing.x, thing.y) };
  const isUnderfoot = components.Door?.open || /\b(mat|plate)\b/i.test(thing.looks);
  return isUnderfoot ? [walk, ...choices] : [...choices, walk];
}

/** For a thing that is carried, the likeliest first. */
export function choicesInPack(me: Client, item: Item, ask: AskFields): Choice[] {
  const own = verbsOf(item).filter((verb) => verb !== 'get' && !(item.use && equipping.includes(verb)));
  return choicesOf(me, [...(item.use ? ['remove'] : []), ...own, 'drop', 'junk'], item, ask);
}
