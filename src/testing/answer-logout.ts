import { Builder } from 'flatbuffers';
import type { Departure } from '../game/inputs.ts';
import { GoodbyeT, ReplyT, ServerBody, ServerMessageT, SocialT } from '../protocol/generated/wire.ts';

function bytesOf(message: ServerMessageT): Uint8Array {
  const builder = new Builder();
  builder.finish(message.pack(builder));
  return builder.asUint8Array();
}

/** What a server sends once a character is saved. */
export function answerLogout(tick: number, { request, reason }: Departure): Uint8Array[] {
  const reply = new ServerMessageT(
    tick,
    false,
    ServerBody.Social,
    new SocialT([], [new ReplyT(request, 'ok')]),
  );
  const goodbye = new ServerMessageT(tick, false, ServerBody.Goodbye, new GoodbyeT(reason, 'Goodbye.'));
  return (request === 0 ? [goodbye] : [reply, goodbye]).map(bytesOf);
}
