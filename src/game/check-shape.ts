import type { Complaint } from '../problems/problems.ts';
import { defaultRules, leastOfRule } from '../things/rules.ts';
import type { GameDefinition } from './definition.ts';

/** Gives what is wrong with the value at a path, such as `hooks.events`. */
type Check = (value: unknown, path: string) => Complaint[];

function isTable(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function mustBe(what: string, isSo: (value: unknown) => boolean): Check {
  return (value, path) => (isSo(value) ? [] : [{ what: `A game's ${path} must be ${what}.` }]);
}

function optional(check: Check | undefined): Check | undefined {
  return check && ((value, path) => (value === undefined ? [] : check(value, path)));
}

function listOf(entries: string, isEntry: (entry: unknown) => boolean): Check {
  return mustBe(`a list of ${entries}`, (list) => Array.isArray(list) && Array.from(list).every(isEntry));
}

function tableOf(checkOf: (name: string) => Check | undefined): Check {
  return (table, path) =>
    isTable(table)
      ? Object.entries(table).flatMap(([name, value]) => checkOf(name)?.(value, `${path}.${name}`) ?? [])
      : mustBe('an object, as in { name: … }', isTable)(table, path);
}

function isSystem(entry: unknown): boolean {
  if (!isTable(entry)) return typeof entry === 'function';
  return (
    typeof entry.run === 'function' && typeof ('before' in entry ? entry.before : entry.after) === 'string'
  );
}

function rule(name: string): Check | undefined {
  const [usual, least] = [(defaultRules as Record<string, unknown>)[name], leastOfRule(name)];
  if (typeof usual === 'boolean') return mustBe('true or false', (value) => typeof value === 'boolean');
  if (typeof usual !== 'number') return undefined;
  return mustBe(`a number of ${least} or more`, (value) => typeof value === 'number' && value >= least);
}

const aFunction = mustBe('a function', (value) => typeof value === 'function');
const functions = tableOf(() => optional(aFunction));
const methodTables = tableOf(() => mustBe('an object of methods', isTable));

export const hookChecks: ReadonlyMap<string, Check> = new Map([
  ['types', methodTables],
  ['archetypes', methodTables],
  ['objects', methodTables],
  ['events', functions],
  ['timers', functions],
  ['dialogue', functions],
  ['identify', aFunction],
]);

export const partChecks: ReadonlyMap<string, Check> = new Map([
  ['systems', listOf('functions, or of { run, before } or { run, after }', isSystem)],
  [
    'types',
    listOf('what objectType(name, methods) gives', (type) => isTable(type) && typeof type.name === 'string'),
  ],
  ['requests', functions],
  ['hooks', tableOf((name) => optional(hookChecks.get(name)))],
  ['rules', tableOf(rule)],
  ['migrations', functions],
]);

/** No compiler need have seen a game. Names that are unknown are left to `checkGame`. */
export function misshapenParts(game: GameDefinition): Complaint[] {
  return Object.entries(game).flatMap(([name, part]) => optional(partChecks.get(name))?.(part, name) ?? []);
}
