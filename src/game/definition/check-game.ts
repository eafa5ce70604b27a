import type { Content } from '../../content/content.ts';
import type { Rewording } from '../../content/read-words.ts';
import type { Complaint, Place } from '../../problems/problems.ts';
import { didYouMean, type Problems } from '../../problems/problems.ts';
import { base } from '../../types/base.ts';
import { coreTypes } from '../../types/index.ts';
import { faultsOfVerb } from '../../verbs/compile-verb.ts';
import { Archetypes } from '../../world/archetypes.ts';
import { coreGuardNames } from '../../world/methods/guards.ts';
import { observerKinds } from '../../world/methods/observers.ts';
import { leastOfRule } from '../../world/rules.ts';
import { labelKinds } from '../../world/text/labels.ts';
import type { Keyed } from '../../world/text/sentences.ts';
import {
  componentName,
  eventKindsOf,
  hookKindsOf,
  methodParametersOf,
  rulesOf,
  vitalsOf,
} from './bind-extensions.ts';
import { checkPlugins } from './check-plugins.ts';
import { coreHookKinds, misshapenParts, partNames } from './check-shape.ts';
import type { GameDefinition, Plugin } from './plugin.ts';
import { declaringPlugins, GAME, phases, pluginsOf } from './plugin.ts';
import { checkRewordings, sentencesOf } from './words.ts';

type ExpectAmong = (names: readonly string[], known: readonly string[], what: string, at?: Place) => void;

/** Every name that a game's code or its zones may mention. */
interface KnownNames {
  readonly types: readonly string[];
  readonly timers: readonly string[];
  readonly components: readonly string[];
  /** As `Component.field`. */
  readonly seenFields: readonly string[];
  readonly requests: readonly string[];
  readonly inputs: readonly string[];
  readonly events: readonly string[];
  readonly guards: readonly string[];
  readonly hookKinds: readonly string[];
  /** The kinds of hook whose names are fixed, with those names. */
  readonly fixedHooks: readonly (readonly [kind: string, names: readonly string[]])[];
}

function knownNames(content: Content, game: GameDefinition): KnownNames {
  const { components, requests } = content.schemas;
  const declaring = declaringPlugins(content, game);
  const types = [base, ...coreTypes, ...declaring.flatMap(({ types = [] }) => types)];
  const timers = components.flatMap(({ name, fields }) =>
    fields.filter(({ type }) => type === 'timer').map((field) => `${name}.${field.name}`),
  );
  return {
    types: types.map(({ name }) => name),
    timers: [
      ...timers,
      ...(content.leftOut as Plugin[]).flatMap(({ hooks }) => Object.keys(hooks?.timers ?? {})),
    ],
    components: components.map(({ name }) => name),
    seenFields: components.flatMap(({ name, fields }) =>
      fields.filter(({ seenBy }) => seenBy !== 'nobody').map((field) => `${name}.${field.name}`),
    ),
    requests: requests.map(({ name }) => name),
    inputs: content.schemas.inputs.map(({ name }) => name),
    events: ['all', ...eventKindsOf(declaring)],
    guards: [
      ...coreGuardNames,
      ...methodParametersOf(declaring).keys(),
      ...declaring.flatMap(({ asks = [] }) => asks),
    ],
    hookKinds: [...coreHookKinds, ...hookKindsOf(declaring)],
    fixedHooks: declaring
      .flatMap(({ hookKinds = {} }) => Object.entries(hookKinds))
      .flatMap(([kind, names]) => (typeof names === 'function' ? [] : [[kind, names] as const])),
  };
}

function keysOf(table: object | undefined): string[] {
  return Object.keys(table ?? {});
}

function hookNamesOf({ hooks }: Plugin, kind: string): string[] {
  return keysOf((hooks as Record<string, object> | undefined)?.[kind]);
}

function checkNames(content: Content, plugin: Plugin, known: KnownNames, expectAmong: ExpectAmong): void {
  const { hooks, systems = [], observers } = plugin;
  const anchors = systems.flatMap((each) =>
    'run' in each ? ['before' in each ? each.before : each.after] : [],
  );
  const observed = Object.values(observers ?? {}).flatMap((each) =>
    typeof each === 'function' ? [] : keysOf(each),
  );
  const timers = keysOf(hooks?.timers).map((timer) =>
    timer.replace(/^\w+/, (name) => componentName(content, plugin, name)),
  );
  const hookedTypes = keysOf(hooks?.types).map((name) => name.toLowerCase());

  expectAmong(keysOf(plugin), partNames, 'part of a game');
  expectAmong(keysOf(hooks), known.hookKinds, 'kind of hook');
  for (const [kind, names] of known.fixedHooks) expectAmong(hookNamesOf(plugin, kind), names, `${kind} hook`);
  expectAmong(anchors, phases, 'phase');
  expectAmong(hookedTypes, known.types, 'object type');
  expectAmong(timers, known.timers, 'timer field');
  expectAmong(keysOf(hooks?.events), known.events, 'kind of event');
  expectAmong(keysOf(plugin.requests), known.requests, 'request in schemas/messages');
  expectAmong(
    keysOf({ ...hooks?.inputs, ...hooks?.returnedParcels }),
    known.inputs,
    'input in schemas/messages',
  );
  expectAmong(keysOf(plugin.guards), known.guards, 'method or question to guard');
  expectAmong(keysOf(plugin.labels), labelKinds, 'kind of label');
  expectAmong(keysOf(observers), observerKinds, 'kind of observer');
  expectAmong(observed, known.components, 'component');
  expectAmong([...vitalsOf(content, [plugin]).values()], known.seenFields, 'field that its owner sees');
}

function asyncSystemsOf({ systems = [] }: Plugin): Complaint[] {
  return systems
    .map((each) => ('run' in each ? each.run : each))
    .filter((run) => Symbol.toStringTag in run)
    .map(({ name }) => ({
      what: `The system "${name}" is async or a generator, but a system must finish within its tick.`,
      fix: 'Make it a plain function. For work that takes longer, keep its state in a component or start a timer.',
    }));
}

function badRulesOf(game: GameDefinition, usual: object): Complaint[] {
  return Object.entries(game.rules ?? {}).flatMap(([name, value]) => {
    const [type, least] = [typeof (usual as Record<string, unknown>)[name], leastOfRule(name)];
    if (type === 'undefined' || (typeof value === type && Number(value) >= least)) return [];
    return [
      {
        what: `A game's rules.${name} must be ${type === 'boolean' ? 'true or false' : `a number of ${least} or more`}.`,
      },
    ];
  });
}

function unknownRecordsOf(content: Content, { hooks }: Plugin): Complaint[] {
  const archetypes = new Archetypes(hooks?.archetypes ? content.archetypes.values() : []);
  return keysOf(hooks?.archetypes).flatMap((name) => {
    try {
      archetypes.named(name);
      return [];
    } catch (error) {
      return [{ what: `In hooks.archetypes: ${(error as Error).message}` }];
    }
  });
}

function rewordingsIn({ rewordings = {} }: Plugin, report: Rewording['report']): Rewording[] {
  return Object.entries(rewordings).flatMap(([key, text]) =>
    text === undefined ? [] : { key, text, report },
  );
}

function checkRecords(
  content: Content,
  plugins: readonly Plugin[],
  known: KnownNames,
  expectAmong: ExpectAmong,
): void {
  const hookKinds = plugins
    .flatMap(({ hookKinds = {} }) => Object.entries(hookKinds))
    .flatMap(([kind, calledBy]) => {
      if (typeof calledBy !== 'function') return [];
      const given = plugins.flatMap((plugin) => hookNamesOf(plugin, kind));
      return { calledBy, given, what: `function in the game's hooks.${kind}` };
    });
  for (const record of content.archetypes.values()) {
    if (record.type !== undefined) expectAmong([record.type], known.types, 'object type', record.at);
    for (const { calledBy, given, what } of hookKinds) expectAmong(calledBy(record), given, what, record.at);
  }
}

/** What is wrong with a game's code by itself. Its content cannot be read until there is nothing. */
export function checkDefinition(game: GameDefinition): Complaint[] {
  const misshapen = misshapenParts(game);
  return misshapen.length > 0 ? misshapen : checkPlugins(game.plugins ?? []);
}

/** Reports where a game's code and its content disagree. `file` is the game's module. `otherSentences` are the server's. */
export function checkGame(
  content: Content,
  game: GameDefinition,
  file: string,
  problems: Problems,
  otherSentences: readonly Keyed[] = [],
): void {
  const inGame: Place = { file, line: 1 };
  const expecting =
    (prefix: string): ExpectAmong =>
    (names, among, what, at = inGame) => {
      for (const name of names.filter((each) => !among.includes(each)))
        problems.error({
          at,
          what: `${prefix}There is no ${what} called "${name}".`,
          fix: didYouMean(name, among),
        });
    };
  const [plugins, declaring] = [pluginsOf(content, game), declaringPlugins(content, game)];
  const [known, usualRules] = [knownNames(content, game), rulesOf(declaring.slice(0, -1))];

  const sentences = [...sentencesOf(declaring), ...otherSentences];
  checkRewordings(content.words, sentences, problems);

  for (const plugin of plugins) {
    const prefix = plugin.name === GAME ? '' : `In the plugin "${plugin.name}": `;
    checkNames(content, plugin, known, expecting(prefix));
    const report = (what: string, fix?: string): void =>
      problems.error({ at: inGame, what: prefix + what, fix });
    checkRewordings(rewordingsIn(plugin, report), sentences, problems);
    const verbFaults = (plugin.verbs ?? []).flatMap(faultsOfVerb);
    for (const { what, fix } of [
      ...asyncSystemsOf(plugin),
      ...unknownRecordsOf(content, plugin),
      ...verbFaults,
    ])
      report(what, fix);
  }
  for (const complaint of badRulesOf(game, usualRules)) problems.error({ at: inGame, ...complaint });
  const expectAmong = expecting('');
  expectAmong(keysOf(game.rules), keysOf(usualRules), 'rule');
  expectAmong(
    known.requests,
    plugins.flatMap(({ requests }) => keysOf(requests)),
    "handler in the game's requests",
  );
  checkRecords(content, plugins, known, expectAmong);
}
