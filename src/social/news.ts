import { Builder } from 'flatbuffers';
import * as wire from '../protocol/generated/wire.ts';

export interface Contact {
  readonly name: string;
  readonly world: string | undefined;
  readonly rank: string;
}

export interface Chat {
  readonly from: string;
  readonly text: string;
  readonly channel?: string;
}

/** One `Social` message. */
export interface News {
  readonly lines?: readonly string[];
  /** The request that the lines answer. */
  readonly reply?: { readonly id: number; readonly reason: string };
  readonly lists?: { readonly friends: Contact[]; readonly ignores: string[]; readonly privacy: string };
  readonly presence?: readonly Contact[];
  /** With no name, the player is in none. */
  readonly channel?: {
    readonly name?: string;
    readonly owner?: string;
    readonly members: readonly Contact[];
  };
  readonly chat?: Chat;
}

/** How a request ended. */
export interface Outcome extends Pick<News, 'lists' | 'chat'> {
  readonly reason: string;
  readonly lines: readonly string[];
}

export function done(...lines: string[]): Outcome {
  return { reason: 'ok', lines };
}

export function refused(reason: string, sentence: string): Outcome {
  return { reason, lines: [sentence] };
}

export function encode({ lines = [], reply, lists, presence = [], channel, chat }: News): Uint8Array {
  const refusal = reply?.reason === 'ok' ? null : lines[0];
  const social = new wire.SocialT(
    lines.map((line) => new wire.LineT(line, reply?.id)),
    reply && [new wire.ReplyT(reply.id, reply.reason, refusal)],
    lists && new wire.ListsT(lists.friends.map(contactOnWire), lists.ignores, lists.privacy),
    presence.map(contactOnWire),
    channel && new wire.ChannelT(channel.name, channel.owner, channel.members.map(contactOnWire)),
    chat && [new wire.ChatT(chat.from, chat.text, chat.channel)],
  );
  const builder = new Builder(256);
  builder.finish(new wire.ServerMessageT(0, false, wire.ServerBody.Social, social).pack(builder));
  return builder.asUint8Array();
}

function contactOnWire({ name, world, rank }: Contact): wire.ContactT {
  return new wire.ContactT(name, world, rank);
}
