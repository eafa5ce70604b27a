import type { Content } from '../../content/content.ts';
import type { Entities } from '../../ecs/entities.ts';
import { CONTAINER_WINDOW } from '../../types/container.ts';
import { containerWindow } from '../../verbs/core/container-window.ts';
import { coreEventKinds } from '../../world/events/events.ts';
import type { Extensions, Labelled } from '../../world/extensions.ts';
import { coreMethods } from '../../world/methods/methods.ts';
import type { BoundObserver, Observer, ObserverKind } from '../../world/methods/observers.ts';
import { observerKinds } from '../../world/methods/observers.ts';
import type { Rules } from '../../world/rules.ts';
import { coreRules } from '../../world/rules.ts';
import type { AnyLabel } from '../../world/text/labels.ts';
import { labelKinds } from '../../world/text/labels.ts';
import type { WindowType } from '../../world/windows/windows.ts';
import type { GameDefinition, Plugin } from './plugin.ts';
import { declaringPlugins, GAME, labelIn, pluginsOf } from './plugin.ts';
import { bindWords } from './words.ts';

type Components = Pick<Entities, 'componentNamed'>;

/** A plugin means its own component, even where the game has taken the name. */
export function componentName({ schemas }: Content, plugin: Plugin, name: string): string {
  return (plugin.name !== GAME && schemas.shadowed[name]) || name;
}

function present<Value>(table: object | undefined): [string, Value][] {
  return Object.entries(table ?? {}).filter(([, value]) => value !== undefined);
}

/** Every plugin's function of each name, in the order of the plugins. */
function listsByName<Run>(
  plugins: readonly Plugin[],
  part: string,
  tableOf: (plugin: Plugin) => object | undefined,
): Map<string, Labelled<Run>[]> {
  const lists = new Map<string, Labelled<Run>[]>();
  for (const plugin of plugins) {
    for (const [name, run] of present<Run>(tableOf(plugin)))
      lists.set(name, [...(lists.get(name) ?? []), { label: labelIn(plugin, `${part}.${name}`), run }]);
  }
  return lists;
}

function bindObservers(
  content: Content,
  entities: Components,
  plugin: Plugin,
  kind: ObserverKind,
): BoundObserver[] {
  const given = plugin.observers?.[kind];
  const label = labelIn(plugin, `observers.${kind}`);
  if (typeof given === 'function') return [{ label, run: given, has: undefined }];
  return present<Observer>(given).flatMap(([name, run]) => {
    const component = entities.componentNamed(componentName(content, plugin, name));
    return component ? [{ label: `${label}.${name}`, run, has: component.has }] : [];
  });
}

function timersOf(content: Content, plugin: Plugin): [string, Labelled<Observer>][] {
  return present<Observer>(plugin.hooks?.timers).map(([timer, run]) => {
    const [component, field] = timer.split('.');
    const label = labelIn(plugin, `hooks.timers.${timer}`);
    return [`${componentName(content, plugin, component)}.${field}`, { label, run }];
  });
}

function namedHooksOf(plugins: readonly Plugin[], kind: string): Extensions['namedHooks'] {
  const tableOf = ({ hooks }: Plugin): object | undefined =>
    (hooks as Record<string, object> | undefined)?.[kind];
  const lists = listsByName<never>(plugins, `hooks.${kind}`, tableOf);
  return new Map([...lists].map(([name, list]) => [`${kind}.${name}`, list]));
}

function byKind<Kind extends string, Value>(
  kinds: readonly Kind[],
  of: (kind: Kind) => Value,
): Record<Kind, Value> {
  return Object.fromEntries(kinds.map((kind) => [kind, of(kind)])) as Record<Kind, Value>;
}

export function methodParametersOf(plugins: readonly Plugin[]): Map<string, readonly string[]> {
  return new Map([coreMethods, ...plugins.map(({ methods }) => methods)].flatMap(present<readonly string[]>));
}

export function eventKindsOf(plugins: readonly Plugin[]): Set<string> {
  return new Set([...coreEventKinds, ...plugins.flatMap(({ events = [] }) => events)]);
}

export function hookKindsOf(plugins: readonly Plugin[]): string[] {
  return plugins.flatMap(({ hookKinds = {} }) => Object.keys(hookKinds));
}

/** Where several give one name that only one can have, the last wins, which is the game if it is among them. */
export function bindExtensions(
  content: Content,
  definition: GameDefinition,
  entities: Components,
): Extensions {
  const [plugins, declaring] = [pluginsOf(content, definition), declaringPlugins(content, definition)];
  const labels = listsByName<AnyLabel>(plugins, 'labels', (plugin) => plugin.labels);
  const [vaultComponent, field] = plugins.findLast(({ vaults }) => vaults)?.vaults?.split('.') ?? [''];
  const component = entities.componentNamed(vaultComponent);
  return {
    guards: listsByName(plugins, 'guards', (plugin) => plugin.guards),
    observers: byKind(observerKinds, (kind) =>
      plugins.flatMap((each) => bindObservers(content, entities, each, kind)),
    ),
    labels: byKind(labelKinds, (kind) => labels.get(kind) ?? []),
    timers: new Map(plugins.flatMap((plugin) => timersOf(content, plugin))),
    eventHooks: listsByName(plugins, 'hooks.events', (plugin) => plugin.hooks?.events),
    namedHooks: new Map(hookKindsOf(declaring).flatMap((kind) => [...namedHooksOf(plugins, kind)])),
    windows: new Map([
      [CONTAINER_WINDOW, containerWindow],
      ...plugins.flatMap(({ windows }) => present<WindowType>(windows)),
    ]),
    windowLabels: new Map([
      [CONTAINER_WINDOW, `windows.${CONTAINER_WINDOW}`],
      ...plugins.flatMap((plugin) =>
        present(plugin.windows).map(([kind]) => [kind, labelIn(plugin, `windows.${kind}`)] as const),
      ),
    ]),
    words: bindWords(content, plugins),
    eventKinds: eventKindsOf(declaring),
    methodParameters: methodParametersOf(declaring),
    recordBound: recordBoundOf(plugins).flatMap((name) => entities.componentNamed(name) ?? []),
    vitals: vitalsOf(content, plugins),
    partyOf: plugins
      .flatMap((each) => (each.partyOf ? { label: labelIn(each, 'partyOf'), run: each.partyOf } : []))
      .at(-1),
    vaultField: component && { component, field },
  };
}

export function recordBoundOf(plugins: readonly Plugin[]): string[] {
  return ['Reset', 'CleanUp', ...plugins.flatMap(({ recordBound = [] }) => recordBound)];
}

/** The default of each rule that the core or a plugin has. */
export function rulesOf(plugins: readonly Plugin[]): Rules {
  return Object.fromEntries(
    [coreRules, ...plugins.map(({ rules }) => rules)].flatMap(present),
  ) as unknown as Rules;
}

/** Each vital's `Component.field`, by its short name. A later plugin's wins. */
export function vitalsOf(content: Content, plugins: readonly Plugin[]): Map<string, string> {
  const vitals = new Map<string, string>();
  for (const plugin of plugins) {
    for (const [name, field] of Object.entries(plugin.vitals ?? {}))
      vitals.set(
        name,
        field.replace(/^\w+/, (component) => componentName(content, plugin, component)),
      );
  }
  return vitals;
}
