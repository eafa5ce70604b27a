import * as wire from '../../protocol/generated/wire.ts';
import { flattenWidgets, tones, widgetTypes } from '../../protocol/windows.ts';
import type { Item } from '../types.ts';
import { listOf } from '../vectors.ts';
import type { ItemRow, TableRow, Widget, Window, WindowButton } from './window-types.ts';

type ReadItems = (items: wire.Item[]) => Item[];

/** A window as it was sent: its `contents` and `pack` lists have no rows yet. */
export interface SentWindow {
  readonly window: Window;
  /** For each `pack`, the key of the list that it leaves out. */
  readonly less: ReadonlyMap<string, string>;
}

function tableRowOf(row: wire.Row): TableRow {
  return {
    key: row.key() ?? '',
    cells: listOf(row.cellsLength(), (at) => row.cells(at)),
    disabled: row.disabled(),
  };
}

function itemRowOf(row: wire.Row, readItems: ReadItems): ItemRow {
  const { key, cells, disabled } = tableRowOf(row);
  const [item] = readItems(listOf(row.itemsLength(), (at) => row.items(at)));
  return { key, item, note: cells[0] ?? '', disabled };
}

export function readWindow(sent: wire.Window, readItems: ReadItems): SentWindow {
  const less = new Map<string, string>();

  function readWidgets(parent: wire.Window | wire.Widget): Widget[] {
    return listOf(parent.widgetsLength(), (at) => parent.widgets(at)).flatMap(
      (each) => readWidget(each) ?? [],
    );
  }

  /** Undefined for a type from a later server. */
  function readWidget(widget: wire.Widget): Widget | undefined {
    const type = widgetTypes.at(widget.type());
    const named = { key: widget.key() ?? '', label: widget.label() ?? '' };
    const [text, value, max] = [widget.text() ?? '', widget.value(), widget.max()];
    const rows = listOf(widget.rowsLength(), (at) => widget.rows(at));
    const children = readWidgets(widget);
    const buttons = children as WindowButton[];
    const has = (flag: wire.WidgetFlags): boolean => (widget.flags() & flag) !== 0;
    switch (type) {
      case 'text':
        return { type, ...named, text, tone: tones[widget.tone()] ?? 'plain' };
      case 'bar':
        return { type, ...named, value, max, text };
      case 'button': {
        const { Primary, Disabled, Clears } = wire.WidgetFlags;
        return {
          type,
          ...named,
          primary: has(Primary),
          disabled: has(Disabled),
          clears: has(Clears),
          command: text,
        };
      }
      case 'textInput':
        return { type, ...named, value: text, maxLength: max };
      case 'numberInput':
        return { type, ...named, value, min: widget.min(), max };
      case 'choice': {
        const options = rows.map(tableRowOf).map(({ key, cells: [label] }) => ({ key, label }));
        return { type, ...named, value: text, options };
      }
      case 'items':
        return {
          type,
          ...named,
          source: 'listed',
          rows: rows.map((row) => itemRowOf(row, readItems)),
          buttons,
        };
      case 'contents':
      case 'pack':
        less.set(named.key, text);
        return { type: 'items', ...named, source: type, rows: [], buttons };
      case 'table': {
        const columns = listOf(widget.columnsLength(), (at) => widget.columns(at));
        return { type, ...named, columns, rows: rows.map(tableRowOf), buttons, page: value, pages: max };
      }
      case 'row':
      case 'column':
        return { type, ...named, widgets: children };
      default:
        return undefined;
    }
  }

  const thingName = sent.thingName() ?? '';
  const window = {
    kind: sent.kind() ?? '',
    title: sent.title() || thingName,
    thing: Number(sent.thing()),
    thingName,
    revision: sent.revision(),
    panel: sent.panel(),
    told: sent.told(),
    widgets: readWidgets(sent),
  };
  return { window, less };
}

/** The items of the list with this key. */
export function itemsListed(window: Window, key: string | undefined): Item[] {
  const list = flattenWidgets(window.widgets).find((widget) => widget.key === key);
  return list?.type === 'items' ? list.rows.map(({ item }) => item) : [];
}

/** Fills the lists that follow what the player carries, and what the window's thing holds. */
export function withLiveRows(
  { window, less }: SentWindow,
  carried: readonly Item[],
  contents: readonly Item[],
): Window {
  function packFor(key: string): Item[] {
    const listed = new Map(itemsListed(window, less.get(key)).map(({ id, amount }) => [id, amount]));
    return carried
      .map((item) => ({ ...item, amount: item.amount - (listed.get(item.id) ?? 0) }))
      .filter(({ id, amount }) => amount > 0 && id !== window.thing);
  }

  function filled(widget: Widget): Widget {
    if ('widgets' in widget) return { ...widget, widgets: widget.widgets.map(filled) };
    if (widget.type !== 'items' || widget.source === 'listed') return widget;
    const items = widget.source === 'pack' ? packFor(widget.key) : contents;
    return { ...widget, rows: items.map((item) => ({ key: `${item.id}`, item, note: '', disabled: false })) };
  }

  return { ...window, widgets: window.widgets.map(filled) };
}
