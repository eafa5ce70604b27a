import { buttonsIn, closeWindow } from '../../world/events/windows.ts';
import { callSafely } from '../../world/methods/calls.ts';
import type { Outcome } from '../../world/methods/outcome.ts';
import { done, later, refused } from '../../world/methods/outcome.ts';
import type { Player } from '../../world/players.ts';
import { commandSentences } from '../../world/text/core-sentences/commands.ts';
import { helpSentences } from '../../world/text/core-sentences/help.ts';
import type { CoreWorld } from '../../world/world.ts';
import type { Verb, VerbContext } from '../verb.ts';
import { actOf } from '../verb.ts';

// A window's buttons are quiet, so that one which arrives after it has closed does not stop a walk.

function asPlayer({ actor }: VerbContext, run: (world: CoreWorld, player: Player) => Outcome): Outcome {
  return later((world) => {
    const player = world.players.of(actor);
    return player ? run(world, player) : refused('stale');
  });
}

function answerWindow(
  world: CoreWorld,
  { window, entity }: Player,
  revision: number,
  option: number,
): Outcome {
  const button = window?.revision === revision ? buttonsIn(window)[option] : undefined;
  const type = window && world.extensions.windows.get(window.kind);
  if (!window || !button || !type?.answer) return refused('stale');
  return callSafely(world, `windows.${window.kind}.answer`, () =>
    world.calls.boundary.checkedOutcome(type.answer?.(world.public, entity, window, button.key)),
  );
}

export const choose: Verb = {
  words: ['choose', 'answer'],
  usage: helpSentences.choose,
  isQuiet: true,

  parse({ world, actor }, { text }) {
    const window = world.players.of(actor)?.window;
    if (!window || !world.extensions.windows.get(window.kind)?.answer)
      return [refused('stale', commandSentences.notAsked(world))];
    const [option, buttons] = [Number(text) - 1, buttonsIn(window)];
    if (option in buttons) return [actOf('choose', { page: window.revision, option })];
    return [
      refused(
        'stale',
        buttons.length > 0
          ? commandSentences.chooseFrom(world, { count: buttons.length })
          : commandSentences.noChoices(world),
      ),
    ];
  },

  perform: (context, { page, option }) =>
    asPlayer(context, (world, player) => answerWindow(world, player, page, option)),
};

export const dismiss: Verb = {
  words: ['dismiss', 'decline', 'bye'],
  usage: helpSentences.dismiss,
  isQuiet: true,
  parse: () => [actOf('dismiss')],
  perform: (context) =>
    asPlayer(context, (world, player) => {
      closeWindow(world, player, 'dismissed');
      return done;
    }),
};
