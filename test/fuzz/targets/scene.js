import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { Builder, ByteBuffer } from 'flatbuffers';
import { Client } from '../../../dist/client/index.js';
import { SceneT, ServerBody, ServerMessage, ServerMessageT } from '../../../dist/protocol/generated/wire.js';
import { unpackLayers } from '../../../dist/protocol/tiles.js';
import { BadFrame } from '../../../dist/protocol/verified-table.js';

const stream = readFileSync(new URL('../../protocol/conformance/stream.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => Buffer.from(JSON.parse(line).message, 'base64'));
const unpacked = stream.map((bytes) => ServerMessage.getRootAsServerMessage(new ByteBuffer(bytes)).unpack());
const arrival = stream.slice(0, unpacked.findIndex(({ last }) => last) + 1);

export const samples = unpacked
  .map(({ body }) => Buffer.from(body.changes ?? body.tiles ?? []))
  .filter(({ length }) => length > 0);

export const words = ['ffffffffffffff0f', 'ffffffffffffffff', '80', '88', '99', '00'].map((hex) =>
  Buffer.from(hex, 'hex'),
);

function sceneWith(changes) {
  const builder = new Builder();
  builder.finish(new ServerMessageT(9, true, ServerBody.Scene, new SceneT(0, [...changes])).pack(builder));
  return builder.asUint8Array();
}

/** The client may refuse the bytes with one of its own sentences, but must not trip over them. */
function allowingRefusal(act) {
  try {
    act();
  } catch (error) {
    if (!(error instanceof BadFrame || error.message.startsWith('The server sent'))) throw error;
  }
}

export function read(bytes) {
  allowingRefusal(() => unpackLayers(bytes));
  allowingRefusal(() => {
    const me = new Client(() => {});
    for (const name of ['add', 'remove', 'step', 'jump', 'change']) me.on(name, () => {});
    for (const message of [...arrival, sceneWith(bytes)]) me.receive(message);
    const things = me.things({ scenery: true });
    assert.equal(new Set(things.map(({ id }) => id)).size, things.length, 'a thing is listed twice');
    for (const { x, y, facing } of things)
      assert(Number.isInteger(x + y) && facing < 8, 'a thing is nowhere');
  });
}
