import type { ActContext, Entity, OpenWindow, Outcome, WindowType, World, WorldView } from '../../core.ts';
import {
  announce,
  archetypeOf,
  closeWindow,
  done,
  exists,
  refused,
  showWindow,
  tell,
  theName,
  windowOf,
} from '../../core.ts';
import { holdStill } from '../npcs/index.ts';
import { carryOut, holdFor, isOnOffer } from './clauses.ts';
import type { Choice, Quantity } from './pages.ts';
import { sentences } from './sentences.ts';

/** Which page of which record's dialogue is on show. Each button's key is the index of its choice. */
interface Reading {
  readonly speaker: string;
  readonly page: number;
}

/** The rest of a longer page is only in the lines that tell it. */
const LONGEST_PAGE = 8000;

function showPage(world: World, player: Entity, speaker: Entity, index: number): void {
  const { key, dialogue } = archetypeOf(world, speaker);
  const page = dialogue?.pages[index];
  if (!page) {
    closeWindow(world, player);
    return;
  }
  const buttons = page.choices.flatMap((choice, at) =>
    isOnOffer(world, player, choice) ? [{ type: 'button', key: `${at}`, label: choice.text } as const] : [],
  );
  tell(world, player, sentences.says(world, { who: theName(world, speaker), text: page.text }));
  for (const [at, { label }] of buttons.entries())
    tell(world, player, sentences.option(world, { number: at + 1, text: label }));
  showWindow<Reading>(world, player, {
    kind: 'dialogue',
    thing: speaker,
    told: true,
    widgets: [
      { type: 'text', key: 'page', tone: 'speech', text: page.text.slice(0, LONGEST_PAGE) },
      ...buttons,
    ],
    state: { speaker: key, page: index },
  });
}

/** What the `talk` method does unless a type says otherwise. */
export function startDialogue({ world }: ActContext, speaker: Entity, actor: Entity): Outcome {
  const { dialogue } = archetypeOf(world, speaker);
  const opening = dialogue?.openings.find((page) => holdFor(world, actor, dialogue.pages[page]));
  if (opening === undefined || !world.players.of(actor))
    return refused('no-answer', sentences.silent(world, { who: theName(world, speaker) }));
  showPage(world, actor, speaker, opening);
  return done;
}

/** Undefined if the speaker has become something else, or a reload has changed the page. */
function choiceBehind(
  world: WorldView,
  speaker: Entity,
  window: OpenWindow<Reading>,
  key: string,
): Choice | undefined {
  const record = archetypeOf(world, speaker);
  const choice = record?.dialogue?.pages[window.state.page]?.choices[Number(key)];
  const isAsShown = window.widgets.some(
    (each) => each.type === 'button' && each.key === key && each.label === choice?.text,
  );
  return isAsShown && record.key === window.state.speaker ? choice : undefined;
}

function inWords(world: WorldView, { key, amount }: Quantity): string {
  const { name } = world.archetypes.all[world.archetypes.named(key)];
  return amount > 1 ? sentences.counted(world, { name, amount }) : name;
}

export const dialogueWindow: WindowType<Reading> = {
  answer(world, player, window, key) {
    const speaker = world.entities.find(window.thingId);
    const choice = choiceBehind(world, speaker, window, key);
    if (!choice || !isOnOffer(world, player, choice)) return refused('stale');
    const outcome = carryOut(world, player, speaker, choice);
    if (outcome.kind === 'refused') return outcome;

    const { text, takes, gives, next } = choice;
    announce(
      world,
      { kind: 'choose', actor: player, target: speaker, text },
      { actor: sentences.youSay(world, { text }) },
    );
    for (const each of takes) tell(world, player, sentences.handOver(world, { what: inWords(world, each) }));
    for (const each of gives) tell(world, player, sentences.receive(world, { what: inWords(world, each) }));

    // The choice's hook may have closed the window, or shown another.
    if (windowOf(world, player) !== window) return done;
    if (next === undefined || !exists(world, speaker)) closeWindow(world, player);
    else showPage(world, player, speaker, next);
    return done;
  },

  update: (world, _player, { thingId }) => holdStill(world, world.entities.find(thingId)),
};
