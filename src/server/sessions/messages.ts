import { Builder } from 'flatbuffers';
import type { Limits } from '../../problems/limits.ts';
import * as wire from '../../protocol/generated/wire.ts';
import { type EntryName, isReturning } from '../../protocol/hello.ts';
import type { WorldListing } from '../../store/persistence.ts';
import type { Line, Reply } from '../../world/players.ts';
import type { WordSource } from '../../world/text/sentences.ts';
import { serverSentences } from '../sentences.ts';

/** Why a socket is closed: a code for the program, and a sentence for the player. */
export interface Goodbye {
  readonly reason: string;
  readonly text: string;
  /** The limit that was passed, for the log. */
  readonly limit?: keyof Limits;
  /** Where to connect after a hop. */
  readonly url?: string;
  readonly ticket?: string;
}

function bytesOf(type: wire.ServerBody, body: wire.SocialT | wire.GoodbyeT): Uint8Array {
  const builder = new Builder(256);
  builder.finish(new wire.ServerMessageT(0, false, type, body).pack(builder));
  return builder.asUint8Array();
}

function encodeGoodbye({ reason, text, url, ticket }: Goodbye): Uint8Array {
  return bytesOf(wire.ServerBody.Goodbye, new wire.GoodbyeT(reason, text, url, ticket));
}

/** What the server itself has to say, outside any tick. */
export function news(parts: {
  readonly lines?: readonly Line[];
  readonly replies?: readonly Reply[];
  readonly worlds?: readonly WorldListing[];
  readonly pause?: wire.PauseChange;
  readonly clock?: wire.ClockT;
}): Uint8Array {
  const social = new wire.SocialT();
  social.lines = parts.lines?.map(({ text, request }) => new wire.LineT(text, request)) ?? [];
  social.replies = parts.replies?.map(({ id, reason, text }) => new wire.ReplyT(id, reason, text)) ?? [];
  social.worlds =
    parts.worlds?.map(({ name, url, players }) => new wire.WorldListingT(name, url, players)) ?? [];
  social.pause = parts.pause ?? wire.PauseChange.None;
  social.clock = parts.clock ?? null;
  return bytesOf(wire.ServerBody.Social, social);
}

export function pong(id: number, tick: number, sinceTickMs: number, timeMs: number): Uint8Array {
  return news({
    replies: [{ id, reason: 'ok', text: '' }],
    clock: new wire.ClockT(tick, sinceTickMs, timeMs),
  });
}

export function notice(text: string): Uint8Array {
  return news({ lines: [{ text, request: 0 }] });
}

export function pauseNotice(text: string, isPaused: boolean): Uint8Array {
  const { Paused, Resumed } = wire.PauseChange;
  return news({ lines: [{ text, request: 0 }], pause: isPaused ? Paused : Resumed });
}

export function reply(id: number, reason = 'ok', text = ''): Uint8Array {
  return news({ lines: text ? [{ text, request: id }] : [], replies: [{ id, reason, text }] });
}

const farewells = {
  'logged-out': serverSentences.goodbye,
  'world-full': serverSentences.worldFull,
  replaced: serverSentences.replaced,
  restarting: serverSentences.restarting,
};

export function goodbyeFor(words: WordSource, reason: keyof typeof farewells): Goodbye {
  return { reason, text: farewells[reason](words), limit: reason === 'world-full' ? 'entities' : undefined };
}

/** Ends a login, or one client, with a reason. */
export class ClientRefused extends Error {
  constructor(
    readonly reason: string,
    readonly text: string,
    readonly limit?: keyof Limits,
  ) {
    super(text);
  }
}

/** The Goodbye for a temporary failure. A client that was already playing comes back by itself only after `restarting`. */
export function tryAgain(entry: EntryName | undefined): Goodbye {
  const reason = isReturning(entry) ? 'restarting' : 'unavailable';
  return { reason, text: 'The world cannot let you in just now. Try again soon.' };
}

/** A socket's last messages: the reply to the request that asked to leave, if one did, and the Goodbye. */
export function closingMessages(goodbye: Goodbye, request = 0): Uint8Array[] {
  return request === 0 ? [encodeGoodbye(goodbye)] : [reply(request), encodeGoodbye(goodbye)];
}
