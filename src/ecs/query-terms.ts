import * as bitecs from 'bitecs';
import type { AnyComponent } from './component.ts';

/** bitECS registers these symbols, but does not export them. */
const KIND = Symbol.for('bitecs-opType');
const OPERANDS = Symbol.for('bitecs-opTerms');

interface Operation<Kind extends string, Operand> {
  readonly [KIND]: Kind;
  readonly [OPERANDS]: readonly Operand[];
}

/** A component that a thing must have, or what `And`, `Or` or `Not` gave. */
export type QueryTerm = AnyComponent | Operation<'And' | 'Or' | 'Not', AnyComponent>;

/** What `onAdd` or `onRemove` gave. */
export type QueryChange = Operation<'add' | 'remove', QueryTerm>;

type Operator = (...components: AnyComponent[]) => QueryTerm;
type ChangeOperator = (...terms: QueryTerm[]) => QueryChange;

// bitECS's own, with types that take only our components.
export const And = bitecs.And as unknown as Operator;
export const Or = bitecs.Or as unknown as Operator;
export const Not = bitecs.Not as unknown as Operator;
export const onAdd = bitecs.onAdd as unknown as ChangeOperator;
export const onRemove = bitecs.onRemove as unknown as ChangeOperator;

export function componentsIn(term: QueryTerm): readonly AnyComponent[] {
  return term?.[OPERANDS as never] ?? [term as AnyComponent];
}

/** The same term, about the components that `replace` gives for its own. */
export function withComponents(
  term: QueryTerm,
  replace: (component: AnyComponent) => AnyComponent,
): QueryTerm {
  if (!term?.[OPERANDS as never]) return replace(term as AnyComponent);
  // Systems query in every tick, and copying an object that has symbols is slow.
  const isSame = componentsIn(term).every((component) => replace(component) === component);
  return isSame ? term : { ...term, [OPERANDS]: componentsIn(term).map(replace) };
}

export function withTerms(change: QueryChange, terms: readonly QueryTerm[]): QueryChange {
  return { ...change, [OPERANDS]: terms };
}

export function isExclusion(term: QueryTerm): boolean {
  return KIND in term && term[KIND] === 'Not';
}

export function isQueryChange(value: unknown): value is QueryChange {
  const kind = (value as QueryChange | undefined)?.[KIND];
  return kind === 'add' || kind === 'remove';
}

export function partsOf(change: QueryChange): { isAddition: boolean; terms: readonly QueryTerm[] } {
  return { isAddition: change[KIND] === 'add', terms: change[OPERANDS] };
}
