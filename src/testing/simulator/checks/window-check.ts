import type { Widget, Window } from '../../../client/windows/window-types.ts';
import { flattenWidgets } from '../../../protocol/windows.ts';
import { type OpenWidget, pageOf, rowsOnPage } from '../../../world/windows/widgets.ts';
import type { OpenWindow } from '../../../world/windows/windows.ts';

/** The members that a widget has under the same name on the server and in a client. */
const COMPARED = ['key', 'label', 'text', 'tone', 'value', 'min', 'max', 'disabled', 'options', 'columns'];

function outlineOf(
  widget: Widget | OpenWidget,
  rows: readonly { readonly cells: readonly string[] }[],
): string {
  const members: Record<string, unknown> = { ...widget };
  const buttons = 'buttons' in widget ? widget.buttons.map(({ key, label }) => [key, label]) : [];
  const shown = COMPARED.map((name) => members[name]).filter((value) => value !== undefined && value !== '');
  return JSON.stringify([...shown, ...buttons, ...rows.map(({ cells }) => cells)]);
}

function outlineTold({ revision, widgets }: Window): string {
  const outlines = flattenWidgets(widgets).map((each) =>
    outlineOf(each, each.type === 'table' ? each.rows : []),
  );
  return `revision ${revision}: ${outlines.join(' ')}`;
}

function outlineOpen({ revision, widgets, pages }: OpenWindow): string {
  const outlines = flattenWidgets(widgets).map((each) =>
    outlineOf(each, each.type === 'table' ? rowsOnPage(each, pageOf(each, pages)) : []),
  );
  return `revision ${revision}: ${outlines.join(' ')}`;
}

/** Compares a client's window and panels with the player's. Each difference finishes a sentence that starts with their name. */
export function windowDifferences(told: readonly Window[], open: readonly OpenWindow[]): string[] {
  const copies = new Map(told.map((window) => [window.kind, outlineTold(window)]));
  const truths = new Map(open.map((window) => [window.kind, outlineOpen(window)]));
  return [...new Set([...copies.keys(), ...truths.keys()])].flatMap((kind) => {
    const [copy = 'closed', truth = 'closed'] = [copies.get(kind), truths.get(kind)];
    return copy === truth ? [] : `has the window ${kind} as ${copy}, but it is ${truth}.`;
  });
}
