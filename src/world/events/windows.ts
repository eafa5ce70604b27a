import type { Entity } from '../../ecs/columns.ts';
import { NONE } from '../../ecs/columns.ts';
import { defer, notify } from '../methods/observers.ts';
import type { Outcome, Refusal } from '../methods/outcome.ts';
import type { Player } from '../players.ts';
import type { World, WorldView } from '../public-world.ts';
import type { CoreWorld } from '../world.ts';
import { announce } from './events.ts';

/** A window outlives the tick, so its widgets name things by permanent id. Each key is its widget's for good. */
export type Widget = { readonly key: string } & (
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'button'; readonly label: string }
  | { readonly type: 'flag'; readonly isSet: boolean }
  /** Things as they are when the window is shown, each with all that it holds. */
  | { readonly type: 'items'; readonly items: readonly { readonly id: number; readonly amount: number }[] }
  /** What a holder has, kept up to date. */
  | { readonly type: 'contents'; readonly holder: number }
);

/** What `showWindow` takes. It is plain data. */
export interface Window<State = unknown> {
  /** The name of its type, in a plugin's `windows`. */
  readonly kind: string;
  /** What it is about. The window closes when that is out of reach. */
  readonly thing?: Entity;
  readonly widgets: readonly Widget[];
  /** What its type needs to remember. It must survive `JSON.stringify`, and is not sent. */
  readonly state?: State;
}

export interface OpenWindow<State = unknown> {
  readonly kind: string;
  /** A permanent id, or 0. */
  readonly thingId: number;
  readonly widgets: readonly Widget[];
  readonly state: State;
  /** An answer names the revision that it is for, so nobody agrees to what they have not seen. */
  readonly revision: number;
}

export type CloseReason = 'closed' | 'dismissed' | 'interrupted' | 'out-of-reach' | 'disconnected';

// biome-ignore lint/suspicious/noExplicitAny: a list of types holds windows of every state
export interface WindowType<State = any> {
  /** The player pressed the button with this key, on the revision that is on show. */
  answer?(world: World, player: Entity, window: OpenWindow<State>, key: string): Outcome | undefined;
  /** Late in each tick while it is open. */
  update?(world: World, player: Entity, window: OpenWindow<State>): void;
  /** Once it has closed. */
  closed?(world: World, player: Entity, window: OpenWindow<State>, reason: CloseReason): void;
  /** A refusal here is given to any verb that would close it, except those for walking away and logging out. */
  holds?(world: WorldView, player: Entity, window: OpenWindow<State>): Refusal | undefined;
}

/** The id of the holder whose contents it shows, or 0. */
export function holderShownIn(window: OpenWindow | undefined): number {
  if (window) for (const widget of window.widgets) if (widget.type === 'contents') return widget.holder;
  return 0;
}

export function buttonsIn(window: OpenWindow): Extract<Widget, { type: 'button' }>[] {
  return window.widgets.filter((widget) => widget.type === 'button');
}

/** The one way that a window ends, so its `dismiss` event comes exactly once. */
export function closeWindow(world: CoreWorld, player: Player, reason: CloseReason): void {
  const { window, entity } = player;
  if (reason !== 'closed' && reason !== 'out-of-reach') notify(world, 'interrupt', entity);
  if (!window) return;
  player.window = undefined;
  world.players.hasWindow[player.slot] = 0;
  player.windowVersion++;
  player.markNews();
  announce(world, { kind: 'dismiss', actor: entity, thing: world.entities.find(window.thingId) });
  reportClosed(world, entity, window, reason);
}

function reportClosed(world: CoreWorld, player: Entity, window: OpenWindow, reason: CloseReason): void {
  const type = world.extensions.windows.get(window.kind);
  if (type?.closed)
    defer(world, `windows.${window.kind}.closed`, (whole) => type.closed?.(whole, player, window, reason));
}

/** A window of the same kind about the same thing is replaced as its next revision. Any other is closed. */
export function showWindow(
  world: CoreWorld,
  player: Player,
  { kind, thing = NONE, widgets, state }: Window,
): void {
  const thingId = world.components.Thing.id[thing];
  if (player.window?.kind !== kind || player.window.thingId !== thingId) closeWindow(world, player, 'closed');
  updateWindow(world, player, { kind, thingId, widgets, state, revision: ++player.lastRevision });
}

export function updateWindow(world: CoreWorld, player: Player, window: OpenWindow): void {
  player.window = window;
  world.players.hasWindow[player.slot] = 1;
  player.windowVersion++;
  player.markNews();
}
