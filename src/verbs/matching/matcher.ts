import type { Entity } from '../../ecs/columns.ts';
import { type Refusal, refused } from '../../world/methods/outcome.ts';
import { commandSentences } from '../../world/text/core-sentences/commands.ts';
import { isAmount } from '../../world/units/units.ts';
import type { CoreView } from '../../world/world.ts';
import type { Candidates, Group } from './candidates.ts';

export interface Match {
  readonly thing: Entity;
  /** Undefined means all of it. */
  readonly amount?: number;
}

/** What the words from `start` to the end of a phrase name. It has no members if they name nothing. */
export interface Naming {
  readonly start: number;
  /** Indexes into the candidates. */
  readonly members: readonly number[];
  /** Set if units were counted: so many are meant of the last member, and all that the others have now. */
  readonly lastAmount?: number;
}

const FILLERS = new Set(['A', 'AN', 'FROM', 'IN', 'INTO', 'OF', 'OUT', 'SOME', 'THE', 'TO', 'WITH']);
const SELECTOR = /^(?:ALL|ANY|LAST|(\d+)(?:(ST|ND|RD|TH)|-(\d+))?)$/;

/** Whether a word in upper case means something to the matcher itself, and so cannot name a player. */
export function isParserWord(word: string): boolean {
  return ['EVERYTHING', 'MY', 'PLAYER', 'SELF'].includes(word) || FILLERS.has(word) || SELECTOR.test(word);
}

export function withoutFillers(words: readonly string[]): string[] {
  return words.filter((word) => !FILLERS.has(word));
}

/** A command names a full pack or a full tile at most, which bounds the work of matching it. */
function mostNamed({ context }: Candidates): number {
  return Math.max(context.world.limits.thingsCarried, context.world.limits.pilesOnTile);
}

/** One more than the most is kept, to show that there were too many. */
function span(candidates: Candidates, members: readonly number[], from = 0, to = members.length): number[] {
  return members.slice(from, Math.min(to, from + mostNamed(candidates) + 1));
}

/** The first members that have so many units between them. */
function count(candidates: Candidates, members: readonly number[], units: number): Omit<Naming, 'start'> {
  const { amount } = candidates.context.world.components.Thing;
  const last = Math.min(members.length - 1, mostNamed(candidates));
  let wanted = units;
  for (let index = 0; ; index++) {
    const held = amount[candidates.thingAt(members[index])];
    if (held >= wanted || index === last)
      return { members: members.slice(0, index + 1), lastAmount: Math.min(held, wanted) };
    wanted -= held;
  }
}

/** A place in the list, such as 2ND, counts all of that name, as the player sees them listed. */
function select(candidates: Candidates, group: Group, start: number, selector: RegExpExecArray): Naming {
  const [word, number, ordinal, upTo] = selector;
  const first = Number(number);
  if (ordinal || upTo)
    return {
      start,
      members: first < 1 ? [] : span(candidates, group.members, first - 1, Number(upTo ?? number)),
    };
  if (word === 'LAST') return { start, members: group.members.slice(-1) };

  const members = candidates.preferredIn(group);
  if (word === 'ALL') return { start, members: span(candidates, members) };
  if (word === 'ANY') return { start, members: [members[candidates.context.effects.roll(members.length)]] };
  return isAmount(first) ? { start, ...count(candidates, members, first) } : { start, members: [] };
}

/** Reads one item backwards from `end`: an alias, any qualifiers, then perhaps a number or ALL, ANY or LAST. */
export function nameLast(candidates: Candidates, words: readonly string[], end: number): Naming {
  const alias = words[end - 1] ?? '';
  let start = end - 1;
  if (alias === 'EVERYTHING') return { start, members: span(candidates, candidates.loose) };
  let group = candidates.called(alias);
  if (!group) return { start, members: [] };

  for (; start > 0 && end - start < candidates.context.world.limits.commandWords; start--) {
    const narrowed = candidates.narrowed(group, words[start - 1], alias);
    if (!narrowed) break;
    group = narrowed;
  }
  const selector = SELECTOR.exec(words[start - 1] ?? '');
  if (selector) return select(candidates, group, start - 1, selector);
  return { start, members: [candidates.preferredIn(group)[0]] };
}

/** The thing that the fewest first words name, and how many words that took. */
export function nameFirst(
  candidates: Candidates,
  typed: readonly string[],
): { thing: Entity; length: number } | undefined {
  for (let length = 1; length <= typed.length; length++) {
    const words = withoutFillers(typed.slice(0, length));
    const { start, members } = nameLast(candidates, words, words.length);
    if (start === 0 && members.length > 0) return { thing: candidates.thingAt(members[0]), length };
  }
  return undefined;
}

export function notFound(
  world: CoreView,
  words: readonly string[],
  where = commandSentences.whereHere(world),
): Refusal {
  if (words.join() === 'ALL') return refused('not-found', commandSentences.allWhat(world));
  if (words.join() === 'EVERYTHING')
    return refused('not-found', commandSentences.nothingLoose(world, { where }));
  return refused(
    'not-found',
    commandSentences.notFound(world, { words: words.join(' ').toLowerCase(), where }),
  );
}

/** An item is part of any run of unknown words before it: PINK BALL must not get some other ball. */
function splitItems(candidates: Candidates, words: readonly string[]): (Naming & { end: number })[] {
  const items: (Naming & { end: number })[] = [];
  for (let end = words.length; end > 0; end = items[0].start) {
    const naming = nameLast(candidates, words, end);
    const after = items[0];
    const joinsRun =
      naming.members.length === 0 && after && (after.members.length === 0 || naming.start === end - 1);
    if (joinsRun) items[0] = { start: naming.start, end: after.end, members: [] };
    else items.unshift({ end, ...naming });
  }
  return items;
}

/**
 * Every item that some words name, in the order typed and each once, with one complaint for each run of words
 * that name nothing.
 */
export function nameAll(
  candidates: Candidates,
  typed: readonly string[],
  where?: string,
): (Match | Refusal)[] {
  const words = withoutFillers(typed);
  const { world } = candidates.context;
  const { limits, components } = world;
  if (words.length > limits.commandWords)
    return [refused('too-long', commandSentences.tooManyWords(world, { count: limits.commandWords }))];

  const named: (Match | Refusal)[] = [];
  const most = mostNamed(candidates);
  let allowance = most;
  const isNamed = new Uint8Array(candidates.things.length + 1);
  for (const { start, end, members, lastAmount } of splitItems(candidates, words)) {
    if (members.length === 0) named.push(notFound(world, words.slice(start, end), where));
    for (let index = 0; index < members.length; index++) {
      if (isNamed[members[index]] === 1) continue;
      if (allowance-- === 0)
        return [...named, refused('too-long', commandSentences.tooManyThings(world, { count: most }))];
      isNamed[members[index]] = 1;
      const thing = candidates.thingAt(members[index]);
      const isLast = index === members.length - 1;
      named.push({ thing, amount: isLast ? lastAmount : lastAmount && components.Thing.amount[thing] });
    }
  }
  return named;
}
