import type { Entity } from '../ecs/columns.ts';
import { NONE } from '../ecs/columns.ts';
import type { World, WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import type { CloseReason, NewWindow, OpenWindow, Window } from '../world/windows/windows.ts';
import * as windows from '../world/windows/windows.ts';
import { badArgument, checkEntity, checkObject, checkText } from './checks/arguments.ts';
import { WidgetChecker } from './checks/widgets.ts';

/** A copy that is plain data, so that it can outlive the tick and the world. */
function checkedWindow(call: string, world: World, window: Window): Required<NewWindow> {
  checkObject(call, 'window', window, '{ kind, title?, thing?, widgets, state? }');
  const { kind, thing = NONE, title = '', state } = window;
  if (!coreOf(world).extensions.windows.has(kind))
    badArgument(call, 'window.kind', "a name in a plugin's windows", kind);
  checkEntity(call, world, 'window.thing', thing);
  const panel = Boolean(window.panel);
  const checker = new WidgetChecker(call, world, panel);
  return {
    kind,
    thingId: coreOf(world).components.Thing.id[thing] ?? 0,
    title: checker.label('window.title', title),
    panel,
    told: Boolean(window.told),
    widgets: checker.widgets(window.widgets),
    state: JSON.parse(JSON.stringify(state) ?? 'null'),
  };
}

/** Opens a window for a player, or shows the next revision of the one of this kind about this thing. */
export function showWindow<State>(world: World, player: Entity, window: Window<State>): void {
  checkEntity('showWindow', world, 'player', player);
  const [core, checked] = [coreOf(world), checkedWindow('showWindow', world, window)];
  const viewer = core.players.of(player);
  if (!viewer) return;
  const [others, most] = [viewer.panels.filter(({ kind }) => kind !== checked.kind), world.limits.panels];
  if (checked.panel && others.length >= most)
    badArgument('showWindow', "a player's panels", `at most ${most} (limits.panels)`, others.length + 1);
  windows.showWindow(core, viewer, checked);
}

/**
 * Changes their window or panel of this kind, if it is open, but keeps its revision, so that an answer on its way
 * is still good. If nothing differs, nothing is sent.
 */
export function updateWindow<State>(world: World, player: Entity, window: Window<State>): void {
  checkEntity('updateWindow', world, 'player', player);
  const { kind, title, widgets, state } = checkedWindow('updateWindow', world, window);
  const [viewer, open] = [coreOf(world).players.of(player), windowOf(world, player, kind)];
  if (!viewer || !open) return;
  const next = { ...open, title, widgets, state };
  if (JSON.stringify(next) !== JSON.stringify(open)) windows.updateWindow(coreOf(world), viewer, next);
}

const REASONS: readonly CloseReason[] = [
  'closed',
  'dismissed',
  'interrupted',
  'out-of-reach',
  'disconnected',
];

/** Closes whatever window a player has open, but no panel. Its type is told the reason. */
export function closeWindow(world: World, player: Entity, reason: CloseReason = 'closed'): void {
  checkEntity('closeWindow', world, 'player', player);
  if (!REASONS.includes(reason)) badArgument('closeWindow', 'reason', `one of ${REASONS.join(', ')}`, reason);
  const viewer = coreOf(world).players.of(player);
  if (viewer) windows.closeWindow(coreOf(world), viewer, reason);
}

export function closePanel(world: World, player: Entity, kind: string): void {
  checkEntity('closePanel', world, 'player', player);
  checkText('closePanel', 'kind', kind);
  const viewer = coreOf(world).players.of(player);
  if (viewer) windows.closePanel(coreOf(world), viewer, kind, 'closed');
}

/** A player's open window. With `kind`, their window or panel of that kind. */
export function windowOf<State = unknown>(
  world: WorldView,
  player: Entity,
  kind?: string,
): OpenWindow<State> | undefined {
  checkEntity('windowOf', world, 'player', player);
  const viewer = coreOf(world).players.of(player);
  const isWanted = kind === undefined || viewer?.window?.kind === kind;
  const window = isWanted ? viewer?.window : viewer?.panels.find((panel) => panel.kind === kind);
  return window as OpenWindow<State> | undefined;
}
