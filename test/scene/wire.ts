import { ByteBuffer } from 'flatbuffers';
import { type PersonalT, type SceneT, ServerBody, ServerMessage } from '../../src/protocol/generated/wire.ts';
import { readChanges } from '../../src/protocol/read-scene.ts';

export const unpack = (bytes: Uint8Array) =>
  ServerMessage.getRootAsServerMessage(new ByteBuffer(bytes)).unpack();

export function ofKind(messages: readonly Uint8Array[], kind: keyof typeof ServerBody): Uint8Array[] {
  return messages.filter((bytes) => unpack(bytes).bodyType === ServerBody[kind]);
}

export const personalsIn = (messages: readonly Uint8Array[]) =>
  ofKind(messages, 'Personal').map((bytes) => unpack(bytes).body as PersonalT);

/** One for each tick, with its changes joined and read. */
export function scenesIn(messages: readonly Uint8Array[]) {
  const ticks: SceneT[][] = [[]];
  for (const { body, last } of ofKind(messages, 'Scene').map(unpack)) {
    ticks.at(-1).push(body as SceneT);
    if (last) ticks.push([]);
  }
  return ticks.slice(0, -1).map((parts) => ({
    reset: parts[0].reset,
    view: parts[0].view,
    ...readChanges(Uint8Array.from(parts.flatMap(({ changes }) => changes))),
  }));
}
