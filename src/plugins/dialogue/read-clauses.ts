import {
  type FieldSchema,
  LARGEST_STACK,
  type LinkContext,
  quoted,
  type Word,
  type WrittenRecord,
} from '../../core.ts';
import type { Choice, FieldTerm, Quantity } from './pages.ts';

interface PageContext {
  readonly context: LinkContext;
  readonly page: WrittenRecord;
}

/** What a choice asks for and does. The page that it leads to is still a name. */
export type Clauses = Omit<Choice, 'text' | 'next'> & { readonly goto?: Word };

const VERBS = ['if', 'take', 'give', 'set', 'call', 'goto'];
const CLAUSE = /(?:"[^"]*"|[^,])+/g;
const TERM = /^(\w+)\.([\w-]+)\s*(?:([!<>+=-]?=|[<>])(.*))?$/;
const TESTS = ['=', '!=', '<', '<=', '>', '>='] as const;
const UNORDERED_TYPES = ['bool', 'text', 'enum', 'ref', 'entity'];
const SETS = ['=', '+=', '-='] as const;

/** Reads `take 2 FLOUR, give 10 COINS, goto THANKS`. With `verb`, every clause is of that kind and omits it. */
export function readClauses(where: PageContext, { text, at }: Word, verb?: 'if'): Clauses {
  const { problems } = where.context;
  const needs: Quantity[] = [];
  const takes: Quantity[] = [];
  const gives: Quantity[] = [];
  const tests: Clauses['tests'][number][] = [];
  const sets: Clauses['sets'][number][] = [];
  let hook: string | undefined;
  let goto: Word | undefined;

  for (const [written] of text.matchAll(CLAUSE)) {
    const clause = `${verb ?? ''} ${written}`.trim();
    const [first] = clause.split(/\s/, 1);
    const rest = { text: clause.slice(first.length).trim(), at };
    const kind = first.toLowerCase();

    if (clause === '' || clause === verb) continue;
    if (kind === 'if' && TERM.test(rest.text)) tests.push(...readTerm(where, rest, TESTS));
    else if (kind === 'if') needs.push(...readQuantity(where, rest));
    else if (kind === 'take') takes.push(...readQuantity(where, rest));
    else if (kind === 'give') gives.push(...readQuantity(where, rest));
    else if (kind === 'set') sets.push(...readTerm(where, rest, SETS));
    else if (kind === 'call' && !hook && /^\S+$/.test(rest.text)) hook = rest.text;
    else if (kind === 'goto' && !goto) goto = { text: rest.text.toUpperCase(), at };
    else if (VERBS.includes(kind))
      problems.error({ at, what: `A choice has at most one "${kind}", with one name.` });
    else {
      const fix = problems.suggest(first, () => VERBS) ?? `A clause starts with one of ${VERBS.join(', ')}.`;
      problems.error({ at, what: `${quoted(clause)} is not something that a choice can do.`, fix });
    }
  }
  return { needs, tests, takes, gives, sets, hook, goto };
}

function readQuantity({ context, page }: PageContext, { text, at }: Word): Quantity[] {
  const [, count = '1', ref] = /^(?:(\d+)\s+)?(\S+)$/.exec(text) ?? [];
  const amount = Number(count);
  if (!ref || amount < 1 || amount > LARGEST_STACK) {
    context.problems.error({
      at,
      what: `${quoted(text)} is not an amount of a thing.`,
      fix: 'Write KEY or 10 COINS, and put a comma between clauses.',
    });
    return [];
  }
  const key = context.resolve(page, { text: ref.toUpperCase(), at }, 'The dialogue', 'error');
  if (key && !context.isItem(key)) {
    context.problems.error({
      at,
      what: `The dialogue names ${quoted(ref)}, which is a location or a creature.`,
    });
  }
  return key ? [{ key, amount }] : [];
}

function readTerm<Operator extends string>(
  { context, page }: PageContext,
  { text, at }: Word,
  operators: readonly Operator[],
): FieldTerm<Operator>[] {
  const refuse = (what: string, fix?: string): [] => {
    context.problems.error({ at, what, fix });
    return [];
  };
  const [, componentName, fieldName, sign, written = ''] = TERM.exec(text) ?? [];
  if (!componentName) return refuse(`${quoted(text)} does not name a field.`, 'Write it as Quest.stage = 2.');

  const found = context.findField(componentName, fieldName, at);
  if (!found) return [];
  const { component, field } = found;

  const subject = `${component.name}.${field.name}`;
  const allowed = !UNORDERED_TYPES.includes(field.type)
    ? operators
    : operators.filter((each) => each === '=' || each === '!=');
  const operator = allowed.find(
    (each) => each === (sign === '==' || (!sign && field.type === 'bool') ? '=' : sign),
  );
  if (!operator) return refuse(`${subject} needs one of ${allowed.join(' ')} here, and a value.`);

  // Only an assignment is bound by the field's range: a step or a comparison may lie outside it.
  const isAssignment = operator === '=' && operators.includes('+=' as Operator);
  const rules: FieldSchema = isAssignment ? field : { ...field, min: undefined, max: undefined };
  const value = context.readValue(rules, written.trim().replace(/^"(.*)"$/, '$1'));
  if (typeof value === 'object') return refuse(`${subject}: ${value.what}.`, value.fix);
  const key =
    field.type === 'ref' && value
      ? context.resolve(page, { text: String(value), at }, subject, 'error')
      : undefined;
  return [{ component: component.name, field: field.name, operator, value: key ?? value }];
}
