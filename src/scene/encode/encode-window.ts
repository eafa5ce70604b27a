import type { Entity } from '../../ecs/columns.ts';
import { Shelf, WidgetFlags } from '../../protocol/generated/wire.ts';
import { tones, widgetTypes } from '../../protocol/windows.ts';
import { exists, nestedIn } from '../../world/containment/tree.ts';
import { nameOf } from '../../world/text/names.ts';
import type { OpenButton, OpenItem, OpenWidget } from '../../world/windows/widgets.ts';
import { pageCountOf, pageOf, rowsOnPage } from '../../world/windows/widgets.ts';
import type { OpenWindow } from '../../world/windows/windows.ts';
import { type Item, itemOf, type SceneSources } from '../viewers/belongings.ts';
import { type FlatWriter, type Link, writeString } from './flat-writer.ts';

/** A `Row` of the protocol. */
interface Row {
  readonly key: string;
  readonly cells: readonly string[];
  readonly items?: readonly Item[];
  readonly disabled?: boolean;
}

/** The fields of the protocol's `Widget` whose meaning depends on its type. */
interface Fields {
  readonly text?: string;
  readonly tone?: number;
  readonly flags?: number;
  readonly value?: number;
  readonly min?: number;
  readonly max?: number;
  readonly columns?: readonly string[];
  readonly rows?: readonly Row[];
}

const ITEM_BYTES = 64;
const OF_NO_THING = { id: 0, parent: 0, use: 0, order: 0, x: 0, y: 0, details: new Uint8Array() };

export function writeItem(writer: FlatWriter, link: Link, item: Item): void {
  writer.table(link, 10).u64(item.id).u64(item.parent).u8(item.shelf).u32(item.archetype).u32(item.amount);
  writer.u8(item.use).f64(item.order).u16(item.x).u16(item.y);
  const details = writer.link(item.details.length > 0);
  writer.endTable();
  writer.blob(details, item.details);
}

/** A listed thing and all that is inside it, or nothing if the thing or the record has gone. */
function itemsFor(sources: SceneSources, { id, ref, amount }: OpenItem): Item[] {
  const { world } = sources;
  if (ref !== '') {
    const archetype = world.archetypes.indexOf(ref);
    return archetype > 0 ? [{ ...OF_NO_THING, shelf: Shelf.Window, archetype, amount }] : [];
  }
  const { Thing, Locate } = world.components;
  const inner = (each: Entity): Item => itemOf(sources, each, Shelf.Window, Thing.id[Locate.parent[each]]);
  const thing = world.entities.find(id);
  return exists(world, thing)
    ? [{ ...itemOf(sources, thing, Shelf.Window, 0), amount }, ...nestedIn(world, thing).map(inner)]
    : [];
}

/** The first always stays, since it is the listed thing itself, though it may go without its details. */
function itemsWithin(items: readonly Item[], mostBytes: number): readonly Item[] {
  let bytes = -ITEM_BYTES;
  const fitting = items.filter(({ details }) => {
    bytes += ITEM_BYTES + details.length;
    return bytes <= mostBytes;
  });
  return fitting.length > 0
    ? fitting
    : items.slice(0, 1).map((item) => ({ ...item, details: OF_NO_THING.details }));
}

function flagsOf({ primary, disabled, clears }: OpenButton): number {
  return (
    (primary ? WidgetFlags.Primary : 0) |
    (disabled ? WidgetFlags.Disabled : 0) |
    (clears ? WidgetFlags.Clears : 0)
  );
}

function fieldsOf(sources: SceneSources, window: OpenWindow, widget: OpenWidget, rowBytes: number): Fields {
  switch (widget.type) {
    case 'text':
      return { text: widget.text, tone: tones.indexOf(widget.tone) };
    case 'bar':
    case 'numberInput':
      return widget;
    case 'button':
      return { text: widget.command, flags: flagsOf(widget) };
    case 'textInput':
      return { text: widget.value, max: widget.maxLength };
    case 'choice':
      return { text: widget.value, rows: widget.options.map(({ key, label }) => ({ key, cells: [label] })) };
    case 'items': {
      const rows = widget.items.map((item) => ({
        ...item,
        cells: item.note ? [item.note] : [],
        items: itemsWithin(itemsFor(sources, item), rowBytes),
      }));
      return { rows: rows.filter(({ items }) => items.length > 0) };
    }
    case 'pack':
      return { text: widget.less };
    case 'table': {
      const page = pageOf(widget, window.pages);
      return {
        columns: widget.columns,
        rows: rowsOnPage(widget, page),
        value: page,
        max: pageCountOf(widget),
      };
    }
    default:
      return {};
  }
}

function childrenOf(widget: OpenWidget): readonly OpenWidget[] {
  if ('buttons' in widget) return widget.buttons.map((button) => ({ type: 'button', ...button }));
  return 'widgets' in widget ? widget.widgets : [];
}

function writeRow(writer: FlatWriter, link: Link, { key, cells, items = [], disabled = false }: Row): void {
  writer.table(link, 4);
  const links = [true, cells.length > 0, items.length > 0].map((isPresent) => writer.link(isPresent));
  writer.u8(Number(disabled)).endTable();
  writer.string(links[0], key);
  writer.list(links[1], cells, writeString);
  writer.list(links[2], items, writeItem);
}

/** `rowBytes` is what the details and contents of each listed thing may take. */
export function writeWindow(
  writer: FlatWriter,
  link: Link,
  sources: SceneSources,
  window: OpenWindow,
  rowBytes: number,
): void {
  function writeWidget(_writer: FlatWriter, from: Link, widget: OpenWidget): void {
    const fields = fieldsOf(sources, window, widget, rowBytes);
    const { text = '', tone = 0, flags = 0, value = 0, min = 0, max = 0, columns = [], rows = [] } = fields;
    const texts = [widget.key, 'label' in widget ? widget.label : '', text];
    const children = childrenOf(widget);
    // Generated readers take absent flags for the first flag, so 0 is written too.
    writer.table(from, 12).u8(widgetTypes.indexOf(widget.type)).u8(tone).u8(flags, true);
    const textLinks = texts.map((each) => writer.link(each !== ''));
    const lists = [children, columns, rows].map(({ length }) => writer.link(length > 0));
    writer.f64(value).f64(min).f64(max).endTable();
    for (const [index, each] of texts.entries()) writer.string(textLinks[index], each);
    writer.list(lists[0], children, writeWidget);
    writer.list(lists[1], columns, writeString);
    writer.list(lists[2], rows, writeRow);
  }

  const { world } = sources;
  const thing = world.entities.find(window.thingId);
  const texts = [window.kind, window.title, exists(world, thing) ? nameOf(world, thing) : ''];
  writer.table(link, 8);
  const textLinks = texts.map((each) => writer.link(each !== ''));
  const widgets = writer.link(window.widgets.length > 0);
  writer.u32(window.revision).u64(window.thingId).u8(Number(window.panel)).u8(Number(window.told)).endTable();
  for (const [index, each] of texts.entries()) writer.string(textLinks[index], each);
  writer.list(widgets, window.widgets, writeWidget);
}
