import type { Entity } from '../ecs/columns.ts';
import { thingsCalled } from '../things/names.ts';
import { type Refusal, refused } from '../things/outcome.ts';
import { archetypeOf, isInside } from '../things/tree.ts';
import { isAmount } from '../things/units.ts';
import type { VerbContext } from './verb.ts';

export interface Match {
  readonly thing: Entity;
  /** Undefined means all of it. */
  readonly amount?: number;
}

/** What the words from `start` to the end of a phrase name. It has no matches if they name nothing. */
export interface Naming {
  readonly start: number;
  readonly matches: readonly Match[];
}

const FILLERS = new Set(['A', 'AN', 'FROM', 'IN', 'INTO', 'OF', 'OUT', 'SOME', 'THE', 'TO', 'WITH']);
const SELECTOR = /^(?:ALL|ANY|LAST|(\d+)(?:(ST|ND|RD|TH)|-(\d+))?)$/;

export function withoutFillers(words: readonly string[]): string[] {
  return words.filter((word) => !FILLERS.has(word));
}

function narrow(
  { world, actor }: VerbContext,
  things: readonly Entity[],
  word: string,
  alias: string,
): Entity[] {
  if (word === 'MY') return things.filter((thing) => isInside(world, thing, actor));
  return things.filter((thing) => {
    const { qualifiers } = archetypeOf(world, thing);
    return qualifiers.includes(word) || qualifiers.includes(`${word}:${alias}`);
  });
}

/** So many units, from each thing in turn. */
function count({ world }: VerbContext, things: readonly Entity[], units: number): Match[] {
  const matches: Match[] = [];
  let wanted = isAmount(units) ? units : 0;
  for (const thing of things) {
    const amount = Math.min(wanted, world.components.Thing.amount[thing]);
    if (amount > 0) matches.push({ thing, amount });
    wanted -= amount;
  }
  return matches;
}

function select(context: VerbContext, things: readonly Entity[], selector: RegExpExecArray): Match[] {
  const [word, number, ordinal, upTo] = selector;
  const from = (first: number, last = first): Match[] =>
    first < 1 ? [] : things.slice(first - 1, last).map((thing) => ({ thing }));
  if (word === 'ALL') return from(1, things.length);
  if (word === 'LAST') return from(things.length);
  if (word === 'ANY') return from(1 + context.effects.roll(things.length));
  return ordinal || upTo
    ? from(Number(number), Number(upTo ?? number))
    : count(context, things, Number(number));
}

/** All that is loose: no scenery, no door, no creature and nothing in use. */
function everything({ world }: VerbContext, among: readonly Entity[]): Match[] {
  const { Creature, Door, Holding } = world.components;
  const isLoose = (thing: Entity): boolean =>
    !archetypeOf(world, thing).isNarrative && !Creature.has[thing] && !Door.has[thing] && !Holding.has[thing];
  return among.filter(isLoose).map((thing) => ({ thing }));
}

/** Reads one item backwards from `end`: an alias, any qualifiers, then perhaps a number or ALL, ANY or LAST. */
export function nameLast(
  context: VerbContext,
  words: readonly string[],
  end: number,
  among: readonly Entity[],
): Naming {
  const { world, actor } = context;
  const alias = words[end - 1] ?? '';
  if (alias === 'EVERYTHING') return { start: end - 1, matches: everything(context, among) };
  let things = alias === 'SELF' ? [actor] : thingsCalled(world, among, alias);
  let start = end - 1;
  if (things.length === 0) return { start, matches: [] };

  for (; start > 0; start--) {
    const narrowed = narrow(context, things, words[start - 1], alias);
    if (narrowed.length === 0 || end - start >= world.limits.commandWords) break;
    things = narrowed;
  }
  const selector = SELECTOR.exec(words[start - 1] ?? '');
  if (selector) return { start: start - 1, matches: select(context, things, selector) };
  return { start, matches: [{ thing: things[0] }] };
}

export function notFound(words: readonly string[], where = 'here'): Refusal {
  if (words.join() === 'ALL') return refused('not-found', 'All what? Try "all ball", or "everything".');
  if (words.join() === 'EVERYTHING') return refused('not-found', `You see nothing loose ${where}.`);
  return refused('not-found', `You see no "${words.join(' ').toLowerCase()}" ${where}.`);
}

/**
 * Every item that some words name, in the order typed and each once, with one complaint for each run of words
 * that name nothing. An item is part of the run before it: PINK BALL must not get some other ball.
 */
export function nameAll(
  context: VerbContext,
  typed: readonly string[],
  among: readonly Entity[],
  where?: string,
): (Match | Refusal)[] {
  const words = withoutFillers(typed);
  const { commandWords } = context.world.limits;
  if (words.length > commandWords) {
    return [
      refused('too-long', `A command names things in ${commandWords} words at most (limits.commandWords).`),
    ];
  }
  const items: (Naming & { end: number })[] = [];
  for (let end = words.length; end > 0; end = items[0].start) {
    const naming = nameLast(context, words, end, among);
    const after = items[0];
    const joinsRun =
      naming.matches.length === 0 && after && (after.matches.length === 0 || naming.start === end - 1);
    if (joinsRun) items[0] = { start: naming.start, end: after.end, matches: [] };
    else items.unshift({ end, ...naming });
  }

  const seen = new Set<Entity>();
  return items.flatMap(({ start, end, matches }): (Match | Refusal)[] =>
    matches.length === 0
      ? [notFound(words.slice(start, end), where)]
      : matches.filter(({ thing }) => !seen.has(thing) && seen.add(thing)),
  );
}
