import type { Choice, Conditions, Quantity } from '../../content/dialogue.ts';
import type { Entity } from '../../ecs/columns.ts';
import { announce, tell } from '../../things/events.ts';
import { canSpend, countCarried, exchange, type Quantities } from '../../things/exchange.ts';
import { rangeOf } from '../../things/field-checks.ts';
import { clause } from '../../things/grammar.ts';
import { guard, undoDealsFrom } from '../../things/guard.ts';
import { closeModal, type DialogueModal, openModal } from '../../things/modal.ts';
import { subject } from '../../things/names.ts';
import { done, type Outcome, refused } from '../../things/outcome.ts';
import type { Player } from '../../things/players.ts';
import { archetypeOf } from '../../things/tree.ts';
import { setValues, valuesOf } from '../../things/values.ts';
import type { World, WorldView } from '../../things/world.ts';

function passes(world: WorldView, player: Entity, test: Conditions['tests'][number]): boolean {
  const component = world.entities.componentNamed(test.component);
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

function holds(world: WorldView, player: Entity, { needs, tests }: Conditions): boolean {
  return (
    needs.every(({ key, amount }) => countCarried(world, player, key) >= amount) &&
    tests.every((test) => passes(world, player, test))
  );
}

function isOnOffer(world: WorldView, player: Entity, choice: Choice): boolean {
  return (
    holds(world, player, choice) &&
    choice.takes.every(({ key, amount }) => canSpend(world, player, key, amount))
  );
}

function pageFor(world: World, player: Player, speaker: Entity, index: number): DialogueModal | undefined {
  const { Thing } = world.components;
  const page = archetypeOf(world, speaker).dialogue?.pages[index];
  if (!page) return undefined;
  const choices = [...page.choices.keys()].filter((choice) =>
    isOnOffer(world, player.entity, page.choices[choice]),
  );
  const options = choices.map((choice) => page.choices[choice].text);
  tell(world, player.entity, `${clause(subject(world, speaker), 'says')}: ${page.text}`);
  for (const [number, option] of options.entries()) tell(world, player.entity, `  ${number + 1}. ${option}`);
  const source = { archetype: Thing.archetype[speaker], page: index, choices };
  return {
    kind: 'dialogue',
    thing: Thing.id[speaker],
    page: ++player.lastPage,
    text: page.text,
    source,
    options,
  };
}

export function startDialogue(world: World, speaker: Entity, actor: Entity): Outcome {
  const { dialogue } = archetypeOf(world, speaker);
  const player = world.players.of(actor);
  const opening = dialogue?.openings.find((page) => holds(world, actor, dialogue.pages[page]));
  const modal = player && opening !== undefined && pageFor(world, player, speaker, opening);
  if (!modal) return refused('no-answer', `${clause(subject(world, speaker), 'has')} nothing to say.`);
  openModal(world, player, modal);
  return done;
}

function quantities(list: readonly Quantity[]): Quantities {
  const totals: Record<string, number> = {};
  for (const { key, amount } of list) totals[key] = (totals[key] ?? 0) + amount;
  return totals;
}

/** Sums stop at the ends of the field's range, where a typed array would wrap round. */
function applySet(world: World, player: Entity, set: Choice['sets'][number]): void {
  const component = world.entities.componentNamed(set.component);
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
function carryOut(world: World, player: Entity, speaker: Entity, choice: Choice): Outcome {
  const dealsBefore = world.calls.openDeals.length;
  const exchanged = exchange(world, player, {
    take: quantities(choice.takes),
    give: quantities(choice.gives),
  });
  if (exchanged.kind === 'refused') return exchanged;
  const hook = world.dialogueHooks[choice.hook ?? ''];
  const hooked = hook && guard(world, `hooks.dialogue.${choice.hook}`, () => hook(world, player, speaker));
  if (hooked?.kind === 'refused') {
    undoDealsFrom(world.calls, dealsBefore);
    return hooked;
  }
  for (const set of choice.sets) applySet(world, player, set);
  return done;
}

function tellQuantities(world: World, player: Entity, verb: string, list: readonly Quantity[]): void {
  for (const { key, amount } of list) {
    const { name } = world.archetypes.all[world.archetypes.indexOf(key)];
    tell(world, player, `You ${verb} ${name}${amount > 1 ? ` (${amount})` : ''}.`);
  }
}

/** An answer names its page, so a double click cannot skip one. */
export function answerDialogue(world: World, player: Player, page: number, option: number): Outcome {
  const { modal, entity: actor } = player;
  if (modal?.kind !== 'dialogue' || modal.page !== page) return refused('stale');
  const speaker = world.entities.find(modal.thing);
  const { dialogue } = world.archetypes.all[modal.source.archetype];
  const choice = dialogue?.pages[modal.source.page].choices[modal.source.choices[option]];
  const isSameSpeaker = world.components.Thing.archetype[speaker] === modal.source.archetype;
  if (!choice || !isSameSpeaker || !isOnOffer(world, actor, choice)) return refused('stale');
  const outcome = carryOut(world, actor, speaker, choice);
  if (outcome.kind === 'refused') return outcome;

  announce(
    world,
    { kind: 'choose', actor, target: speaker, text: choice.text },
    { actor: `You say: ${choice.text}` },
  );
  tellQuantities(world, actor, 'hand over', choice.takes);
  tellQuantities(world, actor, 'receive', choice.gives);
  if (player.modal !== modal) return done;
  const next = choice.next === undefined ? undefined : pageFor(world, player, speaker, choice.next);
  if (!next) closeModal(world, player);
  player.modal = next;
  player.modalVersion++;
  return done;
}
