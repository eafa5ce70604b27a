import assert from 'node:assert/strict';
import { fieldTypes } from '../../../dist/protocol/layouts.js';
import { readClientMessage } from '../../../dist/protocol/read-client.js';
import { packValues, unpackValues } from '../../../dist/protocol/values.js';
import { writeAck, writeHello, writeRequest, writeResync } from '../../../dist/protocol/write-client.js';

const plain = fieldTypes
  .filter((type) => type !== 'list' && type !== 'record')
  .map((type) => ({ name: type, type, values: ['a', 'b'] }));
const record = { name: 'record', type: 'record', values: [], fields: plain };
const layout = {
  name: 'all',
  fields: [...plain, { name: 'list', type: 'list', values: [], fields: [record], max: 3 }],
};

export const samples = [
  writeHello({ entry: 'logIn', name: 'Åsa', secret: 'open sesame' }),
  writeRequest({ id: 1, verb: 'put', thing: 7, other: 2 ** 40, amount: 3, x: -1, run: true, text: 'hi' }),
  writeRequest({
    id: 2,
    verb: 'custom',
    name: 'all',
    values: packValues(layout, { text: 'worm', list: [undefined] }),
  }),
  writeAck(70_000),
  writeResync(),
].map((frame) => Buffer.from(frame));

export const words = ['ffffff7f', 'ffffffff', '00000080', '00000000', 'feff'].map((hex) =>
  Buffer.from(hex, 'hex'),
);

export function read(bytes) {
  const message = readClientMessage(bytes);
  if (message.kind !== 'request') return;
  const { request } = message;
  assert.deepEqual(readClientMessage(writeRequest(request)), message, 'it changes when written again');
  assert(
    (unpackValues(layout, request.values ?? bytes)?.end ?? 0) <= bytes.length,
    'values were read past the end',
  );
}
