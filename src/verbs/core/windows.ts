import { flattenWidgets } from '../../protocol/windows.ts';
import { callHandler } from '../../world/methods/calls.ts';
import type { Outcome } from '../../world/methods/outcome.ts';
import { done, later, refused } from '../../world/methods/outcome.ts';
import type { Player } from '../../world/players.ts';
import { commandSentences } from '../../world/text/core-sentences/commands.ts';
import { helpSentences } from '../../world/text/core-sentences/help.ts';
import { readAnswer } from '../../world/windows/answers.ts';
import { type OpenTable, pageCountOf } from '../../world/windows/widgets.ts';
import type { OpenWindow } from '../../world/windows/windows.ts';
import { closePanel, closeWindow, updateWindow, windowsOf } from '../../world/windows/windows.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { Act, Verb, VerbContext } from '../verb.ts';
import { actOf, isRefusal } from '../verb.ts';
import { parseAnswer } from './typed-answer.ts';

// A window's buttons are quiet, so that one which arrives after it has closed does not stop a walk.

function asPlayer({ actor }: VerbContext, run: (world: CoreWorld, player: Player) => Outcome): Outcome {
  return later((world) => {
    const player = world.players.of(actor);
    return player ? run(world, player) : refused('stale');
  });
}

function turnPage(
  world: CoreWorld,
  player: Player,
  window: OpenWindow,
  table: OpenTable,
  page: number,
): Outcome {
  const count = pageCountOf(table);
  if (!(Number.isInteger(page) && page >= 0 && page < count))
    return refused('bad-request', commandSentences.whichPage(world, { count }));
  updateWindow(world, player, { ...window, pages: { ...window.pages, [table.key]: page } });
  return done;
}

function answerWindow(world: CoreWorld, player: Player, act: Act): Outcome {
  const window = windowsOf(player).find(({ revision }) => revision === act.page);
  if (!window) return refused('stale');
  const named = flattenWidgets(window.widgets).find(({ key }) => key === act.name);
  if (named?.type === 'table') return turnPage(world, player, window, named, act.option);

  const read = readAnswer(world, player.entity, window, act);
  const type = world.extensions.windows.get(window.kind);
  if (isRefusal(read)) return read;
  if (!type?.answer) return refused('stale');
  const answer = { ...read.answer, waited: world.calls.waited };
  return callHandler(world, `${world.extensions.windowLabels.get(window.kind)}.answer`, player.entity, () =>
    world.calls.boundary.checkedOutcome(type.answer?.(world.public, player.entity, window, read.key, answer)),
  );
}

export const choose: Verb = {
  words: ['choose', 'answer'],
  usage: helpSentences.choose,
  isQuiet: true,

  parse(context, { text }) {
    const player = context.world.players.of(context.actor);
    return [parseAnswer(context, player ? windowsOf(player) : [], text)];
  },

  perform: (context, act) => asPlayer(context, (world, player) => answerWindow(world, player, act)),
};

/** With a name, it closes the panel of that kind. */
export const dismiss: Verb = {
  words: ['dismiss', 'decline', 'bye'],
  usage: helpSentences.dismiss,
  isQuiet: true,

  parse({ world, actor }, { text }) {
    const panel = world.players
      .of(actor)
      ?.panels.find(({ kind }) => kind.toLowerCase() === text.toLowerCase());
    return [actOf('dismiss', { name: panel?.kind ?? '' })];
  },

  perform: (context, { name }) =>
    asPlayer(context, (world, player) => {
      if (name === '') closeWindow(world, player, 'dismissed');
      else closePanel(world, player, name, 'dismissed');
      return done;
    }),
};
