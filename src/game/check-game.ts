import type { Content } from '../content/content.ts';
import { didYouMean, type Place, type Problems } from '../problems/problems.ts';
import { Archetypes } from '../things/archetypes.ts';
import { eventKinds } from '../things/events.ts';
import { defaultRules } from '../things/rules.ts';
import { objectTypes } from '../types/index.ts';
import { hookChecks, misshapenParts, partChecks } from './check-shape.ts';
import type { GameDefinition } from './definition.ts';
import { phases } from './schedule.ts';

/** Reports where a game's code and its content disagree. `file` is the game's module. */
export function checkGame(content: Content, game: GameDefinition, file: string, problems: Problems): void {
  const { hooks = {}, requests = {} } = game;
  const inGame: Place = { file, line: 1 };
  const misshapen = misshapenParts(game);
  for (const complaint of misshapen) problems.error({ at: inGame, ...complaint });
  if (misshapen.length > 0) return;

  const expectAmong = (
    names: readonly string[],
    known: readonly string[],
    what: string,
    at = inGame,
  ): void => {
    for (const name of names.filter((each) => !known.includes(each))) {
      problems.error({ at, what: `There is no ${what} called "${name}".`, fix: didYouMean(name, known) });
    }
  };
  const types = ['base', ...Object.keys(objectTypes), ...(game.types ?? []).map(({ name }) => name)];
  const declared = content.schemas.requests.map(({ name }) => name);
  const timers = content.schemas.components.flatMap(({ name, fields }) =>
    fields.filter(({ type }) => type === 'timer').map((field) => `${name}.${field.name}`),
  );
  const anchors = (game.systems ?? []).flatMap((each) =>
    'run' in each ? ['before' in each ? each.before : each.after] : [],
  );

  for (const each of game.systems ?? []) {
    const run = 'run' in each ? each.run : each;
    if (Symbol.toStringTag in run) {
      problems.error({
        at: inGame,
        what: `The system "${run.name}" is async or a generator, but a system must finish within its tick.`,
        fix: 'Make it a plain function. For work that takes longer, keep its state in a component or start a timer.',
      });
    }
  }
  expectAmong(Object.keys(game), [...partChecks.keys()], 'part of a game');
  expectAmong(Object.keys(hooks), [...hookChecks.keys()], 'kind of hook');
  expectAmong(Object.keys(game.rules ?? {}), Object.keys(defaultRules), 'rule');
  expectAmong(anchors, phases, 'phase');
  expectAmong(
    Object.keys(hooks.types ?? {}).map((name) => name.toLowerCase()),
    types,
    'object type',
  );
  expectAmong(Object.keys(hooks.timers ?? {}), timers, 'timer field');
  expectAmong(Object.keys(hooks.events ?? {}), ['all', ...eventKinds], 'kind of event');
  expectAmong(Object.keys(requests), declared, 'request in schemas/messages');
  expectAmong(declared, Object.keys(requests), "handler in the game's requests");

  for (const { type, dialogue, at } of content.archetypes.values()) {
    const named = dialogue?.pages.flatMap(({ choices }) => choices.flatMap(({ hook }) => hook ?? [])) ?? [];
    if (type !== undefined) expectAmong([type], types, 'object type', at);
    expectAmong(named, Object.keys(hooks.dialogue ?? {}), "function in the game's hooks.dialogue", at);
  }

  const archetypes = new Archetypes(hooks.archetypes ? content.archetypes.values() : []);
  for (const name of Object.keys(hooks.archetypes ?? {})) {
    try {
      archetypes.named(name);
    } catch (error) {
      problems.error({ at: inGame, what: `In hooks.archetypes: ${(error as Error).message}` });
    }
  }
}
