import type { Entity } from '../ecs/columns.ts';
import { NONE } from '../ecs/columns.ts';
import type { CloseReason, OpenWindow, Widget, Window } from '../world/events/windows.ts';
import * as windows from '../world/events/windows.ts';
import type { World, WorldView } from '../world/public-world.ts';
import { coreOf } from '../world/public-world.ts';
import { isAmount } from '../world/units/units.ts';
import {
  badArgument,
  checkEntity,
  checkedList,
  checkInteger,
  checkName,
  checkObject,
  checkText,
} from './arguments.ts';

const MOST_WIDGETS = 100;
const MOST_ITEMS = 1000;

function checkedWidget(call: string, widget: Widget): Widget {
  checkObject(call, 'each widget', widget, '{ type, key, … }');
  const { key } = widget;
  checkName(call, 'widget.key', key);
  switch (widget.type) {
    case 'text':
      checkText(call, 'widget.text', widget.text);
      return { type: 'text', key, text: widget.text };
    case 'button':
      checkName(call, 'widget.label', widget.label);
      return { type: 'button', key, label: widget.label };
    case 'flag':
      return { type: 'flag', key, isSet: widget.isSet === true };
    case 'contents':
      checkInteger(call, 'widget.holder', widget.holder);
      return { type: 'contents', key, holder: widget.holder };
    case 'items':
      if (checkedList(call, 'widget.items', widget.items).length > MOST_ITEMS)
        badArgument(call, 'widget.items.length', `at most ${MOST_ITEMS}`, widget.items.length);
      return {
        type: 'items',
        key,
        items: widget.items.map((item) => checkedItem(call, item)),
      };
    default:
      return badArgument(
        call,
        'widget.type',
        'text, button, flag, items or contents',
        (widget as Widget).type,
      );
  }
}

function checkedItem(
  call: string,
  { id, amount }: { id: number; amount: number },
): { id: number; amount: number } {
  checkInteger(call, 'item.id', id);
  if (!isAmount(amount)) badArgument(call, 'item.amount', 'a number of units', amount);
  return { id, amount };
}

/** A copy that is plain data, so that it can outlive the tick and the world. */
function checkedWindow(call: string, world: World, window: Window): Window {
  checkObject(call, 'window', window, '{ kind, thing?, widgets, state? }');
  const { kind, thing = NONE, widgets, state } = window;
  if (!coreOf(world).extensions.windows.has(kind))
    badArgument(call, 'window.kind', "a name in a plugin's windows", kind);
  checkEntity(call, world, 'window.thing', thing);
  if (checkedList(call, 'window.widgets', widgets).length > MOST_WIDGETS)
    badArgument(call, 'window.widgets.length', `at most ${MOST_WIDGETS}`, widgets.length);
  const copy = widgets.map((widget) => checkedWidget(call, widget));
  return { kind, thing, widgets: copy, state: JSON.parse(JSON.stringify(state) ?? 'null') };
}

/** Opens a window for a player, or shows the next revision of the one of this kind about this thing. */
export function showWindow<State>(world: World, player: Entity, window: Window<State>): void {
  checkEntity('showWindow', world, 'player', player);
  const [core, checked] = [coreOf(world), checkedWindow('showWindow', world, window)];
  const viewer = core.players.of(player);
  if (viewer) windows.showWindow(core, viewer, checked);
}

/** Changes their open window of this kind but keeps its revision, so that an answer on its way is still good. */
export function updateWindow<State>(world: World, player: Entity, window: Window<State>): void {
  checkEntity('updateWindow', world, 'player', player);
  const [core, { kind, widgets, state }] = [coreOf(world), checkedWindow('updateWindow', world, window)];
  const viewer = core.players.of(player);
  if (viewer?.window?.kind === kind) windows.updateWindow(core, viewer, { ...viewer.window, widgets, state });
}

const REASONS: readonly CloseReason[] = [
  'closed',
  'dismissed',
  'interrupted',
  'out-of-reach',
  'disconnected',
];

/** Closes whatever window a player has open. Its type is told the reason. */
export function closeWindow(world: World, player: Entity, reason: CloseReason = 'closed'): void {
  checkEntity('closeWindow', world, 'player', player);
  if (!REASONS.includes(reason)) badArgument('closeWindow', 'reason', `one of ${REASONS.join(', ')}`, reason);
  const viewer = coreOf(world).players.of(player);
  if (viewer) windows.closeWindow(coreOf(world), viewer, reason);
}

/** A player's open window. With `kind`, only if it is of that kind. */
export function windowOf<State = unknown>(
  world: WorldView,
  player: Entity,
  kind?: string,
): OpenWindow<State> | undefined {
  checkEntity('windowOf', world, 'player', player);
  const window = coreOf(world).players.of(player)?.window;
  return kind === undefined || window?.kind === kind ? (window as OpenWindow<State> | undefined) : undefined;
}
