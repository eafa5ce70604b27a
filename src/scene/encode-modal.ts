import type { Entity } from '../ecs/columns.ts';
import { ModalKind, Shelf } from '../protocol/generated/wire.ts';
import type { Modal, Offer } from '../things/modal.ts';
import { nameOf } from '../things/names.ts';
import { exists, nestedIn } from '../things/tree.ts';
import { type Item, itemOf, type Lens } from './belongings.ts';
import { type FlatWriter, type Link, writeString } from './flat-writer.ts';

const LONGEST_TEXT = 8000;

export function writeItem(writer: FlatWriter, link: Link, item: Item): void {
  writer.table(link, 10).u64(item.id).u64(item.parent).u8(item.shelf).u32(item.archetype).u32(item.amount);
  writer.u8(item.use).f64(item.order).u16(item.x).u16(item.y);
  const details = writer.link(item.details.length > 0);
  writer.endTable();
  writer.blob(details, item.details);
}

function kindOf(modal: Modal | undefined): ModalKind {
  if (modal?.kind === 'trade')
    return modal.screen === 'offer' ? ModalKind.TradeOffer : ModalKind.TradeConfirm;
  if (!modal) return ModalKind.None;
  return modal.kind === 'dialogue' ? ModalKind.Dialogue : ModalKind.Container;
}

/** Each offered thing, with all that is inside it. */
function offered(lens: Lens, offers: readonly Offer[] = []): Item[] {
  const { world } = lens;
  const { Thing, Locate } = world.components;
  const inner = (thing: Entity): Item => itemOf(lens, thing, Shelf.Window, Thing.id[Locate.parent[thing]]);
  return offers.flatMap(({ thing: id, amount }) => {
    const thing = world.entities.find(id);
    return exists(world, thing)
      ? [{ ...itemOf(lens, thing, Shelf.Window, 0), amount }, ...nestedIn(world, thing).map(inner)]
      : [];
  });
}

export function writeModal(writer: FlatWriter, link: Link, lens: Lens, modal: Modal | undefined): void {
  const { world } = lens;
  const thing = world.entities.find(modal?.thing ?? 0);
  const dialogue = modal?.kind === 'dialogue' ? modal : undefined;
  const trade = modal?.kind === 'trade' ? modal : undefined;
  const [myItems, theirItems] = [offered(lens, trade?.offers), offered(lens, trade?.theirs?.offers)];

  writer
    .table(link, 10)
    .u8(kindOf(modal))
    .u64(modal?.thing ?? 0);
  const title = writer.link(exists(world, thing));
  writer.u32((dialogue ?? trade)?.page ?? 0);
  const text = writer.link(dialogue !== undefined);
  const options = writer.link(dialogue !== undefined);
  const mine = writer.link(myItems.length > 0);
  const theirs = writer.link(theirItems.length > 0);
  writer.u8(trade?.hasAccepted ? 1 : 0).u8(trade?.theirs?.hasAccepted ? 1 : 0);
  writer.endTable();

  if (title) writer.string(title, nameOf(world, thing));
  writer.string(text, dialogue?.text.slice(0, LONGEST_TEXT) ?? '');
  writer.list(options, dialogue?.options ?? [], writeString);
  writer.list(mine, myItems, writeItem);
  writer.list(theirs, theirItems, writeItem);
}
