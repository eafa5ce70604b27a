import type { Entity } from '../../ecs/columns.ts';
import { ModalKind, Shelf } from '../../protocol/generated/wire.ts';
import { exists, nestedIn } from '../../world/containment/tree.ts';
import type { OpenWindow, Widget } from '../../world/events/windows.ts';
import { buttonsIn, holderShownIn } from '../../world/events/windows.ts';
import { nameOf } from '../../world/text/names.ts';
import { type Item, itemOf, type SceneSources } from '../viewers/belongings.ts';
import { type FlatWriter, type Link, writeString } from './flat-writer.ts';

const LONGEST_TEXT = 8000;

export function writeItem(writer: FlatWriter, link: Link, item: Item): void {
  writer.table(link, 10).u64(item.id).u64(item.parent).u8(item.shelf).u32(item.archetype).u32(item.amount);
  writer.u8(item.use).f64(item.order).u16(item.x).u16(item.y);
  const details = writer.link(item.details.length > 0);
  writer.endTable();
  writer.blob(details, item.details);
}

// The protocol has four fixed layouts for a window, and its widgets decide which it gets.

function itemsIn(window: OpenWindow | undefined, key: string): Extract<Widget, { type: 'items' }>['items'] {
  const widget = window?.widgets.find((each) => each.key === key);
  return widget?.type === 'items' ? widget.items : [];
}

function flagIn(window: OpenWindow | undefined, key: string): number {
  return Number(
    window?.widgets.some((each) => each.key === key && each.type === 'flag' && each.isSet) === true,
  );
}

function kindOf(window: OpenWindow | undefined): ModalKind {
  if (!window) return ModalKind.None;
  if (window.widgets.some(({ type }) => type === 'items'))
    return flagIn(window, 'confirming') ? ModalKind.TradeConfirm : ModalKind.TradeOffer;
  return holderShownIn(window) === 0 ? ModalKind.Dialogue : ModalKind.Container;
}

/** Each offered thing, with all that is inside it. */
function offered(sources: SceneSources, offers: ReturnType<typeof itemsIn>): Item[] {
  const { world } = sources;
  const { Thing, Locate } = world.components;
  const inner = (thing: Entity): Item => itemOf(sources, thing, Shelf.Window, Thing.id[Locate.parent[thing]]);
  return offers.flatMap(({ id, amount }) => {
    const thing = world.entities.find(id);
    return exists(world, thing)
      ? [{ ...itemOf(sources, thing, Shelf.Window, 0), amount }, ...nestedIn(world, thing).map(inner)]
      : [];
  });
}

export function writeModal(
  writer: FlatWriter,
  link: Link,
  sources: SceneSources,
  window: OpenWindow | undefined,
): void {
  const { world } = sources;
  const [kind, thing] = [kindOf(window), world.entities.find(window?.thingId ?? 0)];
  const dialogue = kind === ModalKind.Dialogue ? window : undefined;
  const [myItems, theirItems] = [
    offered(sources, itemsIn(window, 'mine')),
    offered(sources, itemsIn(window, 'theirs')),
  ];

  writer
    .table(link, 10)
    .u8(kind)
    .u64(window?.thingId ?? 0);
  const title = writer.link(exists(world, thing));
  writer.u32(kind === ModalKind.Container ? 0 : (window?.revision ?? 0));
  const text = writer.link(dialogue !== undefined);
  const options = writer.link(dialogue !== undefined);
  const mine = writer.link(myItems.length > 0);
  const theirs = writer.link(theirItems.length > 0);
  writer.u8(flagIn(window, 'iAccepted')).u8(flagIn(window, 'theyAccepted'));
  writer.endTable();

  const texts = dialogue?.widgets.flatMap((widget) => (widget.type === 'text' ? widget.text : [])) ?? [];
  if (title) writer.string(title, nameOf(world, thing));
  writer.string(text, texts.join('\n').slice(0, LONGEST_TEXT));
  writer.list(options, dialogue ? buttonsIn(dialogue).map(({ label }) => label) : [], writeString);
  writer.list(mine, myItems, writeItem);
  writer.list(theirs, theirItems, writeItem);
}
