// What the server and the clients agree on about windows.

import type { Layout } from './layouts.ts';
import { packValues, unpackValues } from './values.ts';

/** By `WidgetType` in protocol.fbs. */
export const widgetTypes = [
  'text',
  'bar',
  'button',
  'textInput',
  'numberInput',
  'choice',
  'items',
  'contents',
  'pack',
  'table',
  'row',
  'column',
] as const;

/** By `Tone` in protocol.fbs. */
export const tones = ['plain', 'heading', 'quiet', 'good', 'bad', 'speech'] as const;
export type Tone = (typeof tones)[number];

/** What a player entered, by each input's key. */
export type InputValues = Readonly<Record<string, string | number>>;

/** Every widget of a tree in reading order, groups included. */
export function flattenWidgets<Widget extends { readonly type: string }>(
  widgets: readonly Widget[],
): Widget[] {
  return widgets.flatMap((widget) =>
    'widgets' in widget ? [widget, ...flattenWidgets(widget.widgets as Widget[])] : widget,
  );
}

/** The buttons that `Request.option` counts, and that a text player presses by number. */
export function numberedButtons<Widget extends { readonly type: string; readonly command?: string }>(
  widgets: readonly Widget[],
): Extract<Widget, { type: 'button' }>[] {
  return flattenWidgets(widgets).filter(
    (widget): widget is Extract<Widget, { type: 'button' }> => widget.type === 'button' && !widget.command,
  );
}

const inputLayout: Layout = {
  name: 'an answer',
  fields: [
    { name: 'key', type: 'text', values: [] },
    { name: 'value', type: 'text', values: [] },
  ],
};

/** As `Request.values`: each key and then its value, both as text. Throws a RangeError for one too long to pack. */
export function packInputs(values: InputValues): Uint8Array {
  return Uint8Array.from(
    Object.entries(values).flatMap(([key, value]) => [
      ...packValues(inputLayout, { key, value: `${value}` }),
    ]),
  );
}

/** Undefined if the bytes are no such pairs, or give a key twice. */
export function unpackInputs(bytes: Uint8Array = new Uint8Array()): Map<string, string> | undefined {
  const inputs = new Map<string, string>();
  for (let at = 0; at < bytes.length; ) {
    const pair = unpackValues(inputLayout, bytes, at);
    if (!pair || inputs.has(pair.values.key as string)) return undefined;
    inputs.set(pair.values.key as string, pair.values.value as string);
    at = pair.end;
  }
  return inputs;
}
