import { byFoldedName, folded, isComplaint, ranges, readValue } from '../ecs/read-value.ts';
import type { FieldSchema } from '../ecs/schema.ts';
import { LARGEST_STACK } from '../problems/limits.ts';
import { didYouMean, quoted } from '../problems/problems.ts';
import type { Choice, FieldTerm, Quantity } from './dialogue.ts';
import { type Drafts, type Library, resolve } from './library.ts';
import { isPortable } from './link-names.ts';
import type { Word } from './values.ts';
import type { ZoneRecord } from './zone-file.ts';

export interface PageContext {
  readonly library: Library;
  readonly drafts: Drafts;
  readonly page: ZoneRecord;
}

/** What a choice asks for and does. The page that it leads to is still a name. */
export type Clauses = Omit<Choice, 'text' | 'next'> & { readonly goto?: Word };

const VERBS = ['if', 'take', 'give', 'set', 'call', 'goto'];
const CLAUSE = /(?:"[^"]*"|[^,])+/g;
const TERM = /^(\w+)\.([\w-]+)\s*(?:([!<>+=-]?=|[<>])(.*))?$/;
const TESTS = ['=', '!=', '<', '<=', '>', '>='] as const;
const SETS = ['=', '+=', '-='] as const;

/** Reads `take 2 FLOUR, give 10 COINS, goto THANKS`. With `verb`, every clause is of that kind and omits it. */
export function readClauses(context: PageContext, { text, at }: Word, verb?: 'if'): Clauses {
  const { problems } = context.library;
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
    if (kind === 'if' && TERM.test(rest.text)) tests.push(...readTerm(context, rest, TESTS));
    else if (kind === 'if') needs.push(...readQuantity(context, rest));
    else if (kind === 'take') takes.push(...readQuantity(context, rest));
    else if (kind === 'give') gives.push(...readQuantity(context, rest));
    else if (kind === 'set') sets.push(...readTerm(context, rest, SETS));
    else if (kind === 'call' && !hook && /^\S+$/.test(rest.text)) hook = rest.text;
    else if (kind === 'goto' && !goto) goto = { text: rest.text.toUpperCase(), at };
    else if (VERBS.includes(kind))
      problems.error({ at, what: `A choice has at most one "${kind}", with one name.` });
    else {
      const fix = didYouMean(first, VERBS) ?? `A clause starts with one of ${VERBS.join(', ')}.`;
      problems.error({ at, what: `${quoted(clause)} is not something that a choice can do.`, fix });
    }
  }
  return { needs, tests, takes, gives, sets, hook, goto };
}

function readQuantity({ library, drafts, page }: PageContext, { text, at }: Word): Quantity[] {
  const [, count = '1', ref] = /^(?:(\d+)\s+)?(\S+)$/.exec(text) ?? [];
  const amount = Number(count);
  if (!ref || amount < 1 || amount > LARGEST_STACK) {
    library.problems.error({
      at,
      what: `${quoted(text)} is not an amount of a thing.`,
      fix: 'Write KEY or 10 COINS, and put a comma between clauses.',
    });
    return [];
  }
  const key = resolve(library, page, { text: ref.toUpperCase(), at }, 'The dialogue', 'error');
  if (key && !isPortable(drafts.get(key))) {
    library.problems.error({
      at,
      what: `The dialogue names ${quoted(ref)}, which is a location or a creature.`,
    });
  }
  return key ? [{ key, amount }] : [];
}

function readTerm<Operator extends string>(
  { library, page }: PageContext,
  { text, at }: Word,
  operators: readonly Operator[],
): FieldTerm<Operator>[] {
  const refuse = (what: string, fix?: string): [] => {
    library.problems.error({ at, what, fix });
    return [];
  };
  const [, componentName, fieldName, sign, written = ''] = TERM.exec(text) ?? [];
  if (!componentName) return refuse(`${quoted(text)} does not name a field.`, 'Write it as Quest.stage = 2.');

  const components = library.schemas.components.filter((each) => !each.managed);
  const component = byFoldedName(components).get(folded(componentName));
  if (!component)
    return refuse(`There is no component ${quoted(componentName)}.`, nearest(components, componentName));
  const field = byFoldedName(component.fields).get(folded(fieldName));
  if (!field)
    return refuse(
      `${component.name} has no field ${quoted(fieldName)}.`,
      nearest(component.fields, fieldName),
    );

  const subject = `${component.name}.${field.name}`;
  const allowed =
    field.type in ranges ? operators : operators.filter((each) => each === '=' || each === '!=');
  const operator = allowed.find(
    (each) => each === (sign === '==' || (!sign && field.type === 'bool') ? '=' : sign),
  );
  if (!operator) return refuse(`${subject} needs one of ${allowed.join(' ')} here, and a value.`);

  // Only an assignment is bound by the field's range: a step or a comparison may lie outside it.
  const isAssignment = operator === '=' && operators.includes('+=' as Operator);
  const rules: FieldSchema = isAssignment ? field : { ...field, min: undefined, max: undefined };
  const value = readValue(rules, written.trim().replace(/^"(.*)"$/, '$1'));
  if (isComplaint(value)) return refuse(`${subject}: ${value.what}.`, value.fix);
  const key =
    field.type === 'ref' && value
      ? resolve(library, page, { text: String(value), at }, subject, 'error')
      : undefined;
  return [{ component: component.name, field: field.name, operator, value: key ?? value }];
}

function nearest(all: readonly { name: string }[], name: string): string | undefined {
  return didYouMean(
    name,
    all.map((each) => each.name),
  );
}
