import { ByteBuffer } from 'flatbuffers';
import { type PersonalT, type SceneT, ServerBody, ServerMessage } from '../../src/protocol/generated/wire.ts';

export const unpack = (bytes: Uint8Array) =>
  ServerMessage.getRootAsServerMessage(new ByteBuffer(bytes)).unpack();

export function ofKind(messages: readonly Uint8Array[], kind: keyof typeof ServerBody): Uint8Array[] {
  return messages.filter((bytes) => unpack(bytes).bodyType === ServerBody[kind]);
}

export const personalsIn = (messages: readonly Uint8Array[]) =>
  ofKind(messages, 'Personal').map((bytes) => unpack(bytes).body as PersonalT);

export const scenesIn = (messages: readonly Uint8Array[]) =>
  ofKind(messages, 'Scene').map((bytes) => unpack(bytes).body as SceneT);
