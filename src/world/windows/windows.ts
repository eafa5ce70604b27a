import type { Entity } from '../../ecs/columns.ts';
import type { InputValues } from '../../protocol/windows.ts';
import { announce } from '../events/events.ts';
import { defer, notify } from '../methods/observers.ts';
import type { Outcome, Refusal } from '../methods/outcome.ts';
import type { Player } from '../players.ts';
import type { World, WorldView } from '../public-world.ts';
import type { CoreWorld } from '../world.ts';
import type { OpenWidget, WidgetEntry } from './widgets.ts';

/** What `showWindow` takes. It is plain data. */
export interface Window<State = unknown> {
  /** The name of its type, in a plugin's `windows`. */
  readonly kind: string;
  /** What it is about. The window closes when that is out of reach. */
  readonly thing?: Entity;
  /** By default, its thing's name. */
  readonly title?: string;
  /** A standing panel stays open beside other windows, whatever its player does. */
  readonly panel?: boolean;
  /** The game tells it in lines of its own, so a text client need not draw it. */
  readonly told?: boolean;
  readonly widgets: readonly WidgetEntry[];
  /** What its type needs to remember. It must survive `JSON.stringify`, and is not sent. */
  readonly state?: State;
}

export interface OpenWindow<State = unknown> {
  readonly kind: string;
  /** A permanent id, or 0. */
  readonly thingId: number;
  readonly title: string;
  readonly panel: boolean;
  readonly told: boolean;
  readonly widgets: readonly OpenWidget[];
  /** The page that each table has been turned to, by its key. */
  readonly pages: Readonly<Record<string, number>>;
  readonly state: State;
  /** An answer names the revision that it is for, so nobody agrees to what they have not seen. */
  readonly revision: number;
}

/** What came with a button. All of it has been checked against the window's widgets. */
export interface WindowAnswer {
  /** Every input's, by its key. */
  readonly values: InputValues;
  /** The key of the row that the button was on, or ''. */
  readonly row: string;
  /** That row's thing, or `NONE`. */
  readonly thing: Entity;
  /** How many of that row's units were asked for. */
  readonly amount: number;
  /** How many times this answer has been met with `wait`. */
  readonly waited: number;
}

/** A window that has been checked, and is yet to be shown. */
export type NewWindow = Pick<OpenWindow, 'kind' | 'thingId' | 'widgets'> &
  Partial<Pick<OpenWindow, 'title' | 'panel' | 'told' | 'state'>>;

export type CloseReason = 'closed' | 'dismissed' | 'interrupted' | 'out-of-reach' | 'disconnected';

// biome-ignore lint/suspicious/noExplicitAny: a list of types holds windows of every state
export interface WindowType<State = any> {
  /** The player pressed the button with this key, on the revision that is on show. */
  answer?(
    world: World,
    player: Entity,
    window: OpenWindow<State>,
    key: string,
    answer: WindowAnswer,
  ): Outcome | undefined;
  /** Late in each tick while it is open. */
  update?(world: World, player: Entity, window: OpenWindow<State>): void;
  /** Once it has closed. */
  closed?(world: World, player: Entity, window: OpenWindow<State>, reason: CloseReason): void;
  /** A refusal here is given to any verb that would close it, except those for walking away and logging out. */
  holds?(world: WorldView, player: Entity, window: OpenWindow<State>): Refusal | undefined;
}

function holderAmong(widgets: readonly OpenWidget[]): number {
  for (const widget of widgets) {
    if (widget.type === 'contents') return widget.holder;
    const holder = widget.type === 'row' || widget.type === 'column' ? holderAmong(widget.widgets) : 0;
    if (holder !== 0) return holder;
  }
  return 0;
}

/** The id of the holder whose contents it shows, or 0. */
export function holderShownIn(window: OpenWindow | undefined): number {
  return window ? holderAmong(window.widgets) : 0;
}

/** The open window, and then the panels. No two are of one kind. */
export function windowsOf({ window, panels }: Pick<Player, 'window' | 'panels'>): readonly OpenWindow[] {
  return window ? [window, ...panels] : panels;
}

function noteChange(world: CoreWorld, player: Player): void {
  world.players.hasWindow[player.slot] = Number(player.window !== undefined || player.panels.length > 0);
  player.windowVersion++;
  player.markNews();
}

/** The one way that a window ends, so its `dismiss` event comes exactly once. */
export function closeWindow(world: CoreWorld, player: Player, reason: CloseReason): void {
  const { window, entity } = player;
  if (reason !== 'closed' && reason !== 'out-of-reach') notify(world, 'interrupt', entity);
  if (!window) return;
  player.window = undefined;
  noteChange(world, player);
  announce(world, { kind: 'dismiss', actor: entity, thing: world.entities.find(window.thingId) });
  reportClosed(world, entity, window, reason);
}

export function closePanel(world: CoreWorld, player: Player, kind: string, reason: CloseReason): void {
  const panel = player.panels.find((each) => each.kind === kind);
  if (!panel) return;
  player.panels = player.panels.filter((each) => each !== panel);
  noteChange(world, player);
  reportClosed(world, player.entity, panel, reason);
}

function reportClosed(world: CoreWorld, player: Entity, window: OpenWindow, reason: CloseReason): void {
  const type = world.extensions.windows.get(window.kind);
  if (type?.closed)
    defer(world, `${world.extensions.windowLabels.get(window.kind)}.closed`, player, (whole) =>
      type.closed?.(whole, player, window, reason),
    );
}

/** A window of the same kind about the same thing is replaced as its next revision. Any other in its way is closed. */
export function showWindow(world: CoreWorld, player: Player, window: NewWindow): void {
  const { kind, thingId, widgets, title = '', panel = false, told = false, state = null } = window;
  const earlier = windowsOf(player).find(
    (each) => each.kind === kind && each.thingId === thingId && each.panel === panel,
  );
  if (!earlier) {
    closePanel(world, player, kind, 'closed');
    if (!panel || player.window?.kind === kind) closeWindow(world, player, 'closed');
  }
  const [pages, revision] = [earlier?.pages ?? {}, ++player.lastRevision];
  updateWindow(world, player, { kind, thingId, title, panel, told, widgets, pages, state, revision });
}

export function updateWindow(world: CoreWorld, player: Player, window: OpenWindow): void {
  const at = player.panels.findIndex(({ kind }) => kind === window.kind);
  if (!window.panel) player.window = window;
  else player.panels = at < 0 ? [...player.panels, window] : player.panels.with(at, window);
  noteChange(world, player);
}
