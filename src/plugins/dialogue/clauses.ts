import type { AnyComponent, Entity, Outcome, World, WorldView } from '../../core.ts';
import {
  attempt,
  callHook,
  countCarried,
  countSpendable,
  done,
  exchange,
  rangeOf,
  setValues,
  valuesOf,
} from '../../core.ts';
import type { Choice, Conditions, Quantity } from './pages.ts';

function componentNamed(world: WorldView, name: string): AnyComponent | undefined {
  return (world.components as unknown as Record<string, AnyComponent | undefined>)[name];
}

function passes(world: WorldView, player: Entity, test: Conditions['tests'][number]): boolean {
  const component = componentNamed(world, test.component);
  if (!component) return false;
  const value = valuesOf(world, player, component)[test.field];
  if (test.operator === '=' || test.operator === '!=')
    return (value === test.value) === (test.operator === '=');

  const { values: words = [] } = component.schema.fields.find(({ name }) => name === test.field) ?? {};
  const [left, right] = [value, test.value].map((each) =>
    words.length > 0 ? words.indexOf(`${each}`) : Number(each),
  );
  return { '<': left < right, '<=': left <= right, '>': left > right, '>=': left >= right }[test.operator];
}

export function holdFor(world: WorldView, player: Entity, { needs, tests }: Conditions): boolean {
  return (
    needs.every(({ key, amount }) => countCarried(world, player, key) >= amount) &&
    tests.every((test) => passes(world, player, test))
  );
}

export function isOnOffer(world: WorldView, player: Entity, choice: Choice): boolean {
  return (
    holdFor(world, player, choice) &&
    choice.takes.every(({ key, amount }) => countSpendable(world, player, key) >= amount)
  );
}

function totalsOf(list: readonly Quantity[]): Record<string, number> {
  const totals: Record<string, number> = {};
  for (const { key, amount } of list) totals[key] = (totals[key] ?? 0) + amount;
  return totals;
}

/** Sums stop at the ends of the field's range, where a typed array would wrap round. */
function applySet(world: World, player: Entity, set: Choice['sets'][number]): void {
  const component = componentNamed(world, set.component);
  const field = component?.schema.fields.find(({ name }) => name === set.field);
  if (!component || !field) return;
  const [least, most] = rangeOf(field);
  const sum =
    Number(valuesOf(world, player, component)[set.field]) +
    Number(set.value) * (set.operator === '-=' ? -1 : 1);
  const value = set.operator === '=' ? set.value : Math.min(most, Math.max(least, sum));
  setValues(world, player, component, { [set.field]: value });
}

/** The exchange comes first, as it can be undone if the hook then refuses. */
export function carryOut(world: World, player: Entity, speaker: Entity, choice: Choice): Outcome {
  const outcome = attempt(world, () => {
    const exchanged = exchange(world, player, { take: totalsOf(choice.takes), give: totalsOf(choice.gives) });
    if (exchanged.kind === 'refused' || !choice.hook) return exchanged;
    return callHook(world, 'dialogue', choice.hook, player, speaker);
  });
  if (outcome.kind === 'refused') return outcome;
  for (const set of choice.sets) applySet(world, player, set);
  return done;
}
