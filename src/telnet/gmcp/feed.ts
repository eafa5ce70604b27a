import { crc32 } from 'node:zlib';
import type { Chat, Client, Item, Thing } from '../../client/index.ts';
import type { TelnetHost } from '../host.ts';
import type { Vitals } from '../vitals.ts';
import { ItemList, type Send } from './item-list.ts';
import type { GmcpMessage, Package } from './supports.ts';

/** Mappers number their rooms from 1, in 31 bits. This number lasts for as long as the place's key does. */
function roomNumberOf(key: string): number {
  return crc32(key) >>> 1 || 1;
}

function findIn(items: readonly Item[], id: number): Item | undefined {
  for (const item of items) {
    const found = item.id === id ? item : findIn(item.contents, id);
    if (found) return found;
  }
  return undefined;
}

/** Tells a client by GMCP what its player knows, and then what changes. */
export class GmcpFeed {
  private readonly pack: ItemList;
  private readonly room: ItemList;
  private toldVitals = '';
  private readonly roomChanges = new Map<number, Thing | undefined>();
  private isAllDue = true;
  private isRoomDue = false;
  private isPackDue = false;

  constructor(
    private readonly me: Client,
    private readonly host: TelnetHost,
    private readonly wants: (name: Package) => boolean,
    private readonly send: Send,
  ) {
    this.pack = new ItemList('inv', send);
    this.room = new ItemList('room', send);
    me.on('ready', () => this.startAgain());
    me.on('place', () => {
      this.isRoomDue = true;
    });
    me.on('inventory', () => {
      this.isPackDue = true;
    });
    const note = (thing: Thing, isThere = true): void => {
      if (!thing.traits.player && !thing.traits.scenery)
        this.roomChanges.set(thing.id, isThere ? thing : undefined);
    };
    me.on('add', (thing) => note(thing));
    me.on('change', (thing) => note(thing));
    me.on('remove', (thing) => note(thing, false));
    me.on('chat', (chat) => this.sendChat(chat));
  }

  /** Has the next `update` send everything. */
  startAgain(): void {
    this.isAllDue = true;
  }

  update(vitals: Vitals): void {
    const { me, wants, isAllDue } = this;
    const isNewRoom = isAllDue || this.isRoomDue;
    if (isAllDue && wants('char.name'))
      this.send('Char.Name', { name: me.session.name, fullname: me.session.name });
    if (wants('char.vitals')) this.updateVitals(Object.fromEntries(vitals));
    if (isNewRoom && wants('room.info')) this.send('Room.Info', this.roomInfo());
    if (wants('char.items')) this.updateItems(isNewRoom);
    this.roomChanges.clear();
    this.isAllDue = this.isRoomDue = this.isPackDue = false;
  }

  answer({ name, body }: GmcpMessage): void {
    if (name === 'char.items.inv') this.pack.sendWhole(this.me.inventory());
    else if (name === 'char.items.room') this.sendRoomItems();
    else if (name === 'char.items.contents' && typeof body !== 'object') {
      const container = findIn(this.me.inventory(), Number(body));
      if (container) new ItemList(`rep${container.id}`, this.send).sendWhole(container.contents);
    }
  }

  private updateItems(isNewRoom: boolean): void {
    if (isNewRoom) this.sendRoomItems();
    else for (const [id, thing] of this.roomChanges) this.room.sendChange(id, thing);
    if (this.isAllDue) this.pack.sendWhole(this.me.inventory());
    else if (this.isPackDue) this.pack.sendDifferences(this.me.inventory());
  }

  private sendRoomItems(): void {
    this.room.sendWhole(this.me.things().filter(({ traits }) => !traits.player));
  }

  private roomInfo(): object {
    const { key, name, description } = this.me.place;
    const { area, exits } = this.host.room(key);
    const numbered = exits.map(([direction, to]) => [direction, roomNumberOf(to)]);
    return {
      num: roomNumberOf(key),
      key,
      name,
      desc: description,
      area,
      exits: Object.fromEntries(numbered),
    };
  }

  private sendChat({ channel = 'tell', from: talker, text }: Chat): void {
    if (this.wants('comm.channel')) this.send('Comm.Channel.Text', { channel, talker, text });
  }

  private updateVitals(vitals: object): void {
    const json = JSON.stringify(vitals);
    if (this.isAllDue || json !== this.toldVitals) this.send('Char.Vitals', vitals);
    this.toldVitals = json;
  }
}
