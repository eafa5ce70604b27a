import type * as wire from '../../protocol/generated/wire.ts';
import { foldName } from '../../protocol/names.ts';
import type { EventQueue } from '../event-queue.ts';
import type { Channel, Contact, WorldListing } from '../types.ts';
import { listOf } from '../vectors.ts';

function readContact(contact: wire.Contact): Contact {
  return {
    name: contact.name() ?? '',
    world: contact.world() || undefined,
    rank: contact.rank() || undefined,
  };
}

function readChannel(channel: wire.Channel): Channel | undefined {
  const name = channel.name();
  const members = listOf(channel.membersLength(), (at) => channel.members(at)).map(readContact);
  return name ? { name, owner: channel.owner() ?? '', members } : undefined;
}

/** The client's copy of what the social service has told it. */
export class Contacts {
  friends: readonly Contact[] = [];
  ignores: readonly string[] = [];
  privacy = '';
  channel: Channel | undefined;
  worlds: readonly WorldListing[] = [];

  constructor(private readonly eventQueue: EventQueue) {}

  apply(social: wire.Social): void {
    const [lists, channel] = [social.lists(), social.channel()];
    if (lists) this.replaceLists(lists);
    if (channel) this.channel = readChannel(channel);
    for (const friend of listOf(social.presenceLength(), (at) => social.presence(at))) {
      this.notePresence(readContact(friend));
    }
    if (lists || channel || social.presenceLength() > 0) this.eventQueue.post('social');

    for (const chat of listOf(social.chatsLength(), (at) => social.chats(at))) {
      this.eventQueue.post('chat', {
        from: chat.from() ?? '',
        text: chat.text() ?? '',
        channel: chat.channel() || undefined,
      });
    }
    if (social.worldsLength() > 0) {
      this.worlds = listOf(social.worldsLength(), (at) => social.worlds(at)).map((world) => ({
        name: world.name() ?? '',
        url: world.url() ?? '',
        players: world.players(),
      }));
    }
  }

  private replaceLists(lists: wire.Lists): void {
    this.friends = listOf(lists.friendsLength(), (at) => lists.friends(at)).map(readContact);
    this.ignores = listOf(lists.ignoresLength(), (at) => lists.ignores(at));
    this.privacy = lists.privacy() ?? '';
  }

  private notePresence(contact: Contact): void {
    const name = foldName(contact.name);
    const index = this.friends.findIndex((friend) => foldName(friend.name) === name);
    if (index < 0) return;
    const friend = { ...contact, rank: contact.rank ?? this.friends[index].rank };
    this.friends = this.friends.with(index, friend);
    this.eventQueue.post('presence', friend);
  }
}
