// A client's bytes reach a world through a gateway, which checks them and packs them for the pipe.
import assert from 'node:assert/strict';
import { Duplex } from 'node:stream';
import { defaultLimits as limits } from '../../../dist/problems/limits.js';
import { readClientMessage } from '../../../dist/protocol/read-client.js';
import { Gateway } from '../../../dist/server/gateway/gateway.js';
import { GatewayLink } from '../../../dist/server/gateway/gateway-link.js';
import { Connections } from '../../../dist/server/sessions/connections.js';
import { samples as frames, words as numbers } from './client-frames.js';

const BETWEEN = Buffer.from('feedface', 'hex');

export const samples = [0, 1, 2, 3].map((turn) =>
  Buffer.concat(
    [frames[0], ...frames.slice(1 + turn), ...frames.slice(1, 1 + turn)].flatMap((frame) => [frame, BETWEEN]),
  ),
);
export const words = [...numbers, BETWEEN];

const clock = { now: () => 0, date: () => 0 };
const log = { debug() {}, info() {}, warn() {}, error() {} };
let cut = 1;
let fault;

/** What is written arrives at the other end in pieces of `cut` bytes. */
function streamTo(other) {
  const write = (chunk, _, done) => {
    for (let at = 0; at < chunk.length; at += cut) other().emit('data', chunk.subarray(at, at + cut));
    done();
  };
  return new Duplex({ read() {}, write });
}

const worldEnd = streamTo(() => gatewayEnd);
const gatewayEnd = streamTo(() => worldEnd);
const connections = new Connections({ clock, limits, log, proxies: 0 }, () => {});
const failed = (error) => {
  fault = error;
};
const link = new GatewayLink(
  worldEnd,
  { connections, failed },
  ({ kind, fields }) => kind === 'log' && failed(fields.err),
);
let transport;
const listen = async (options) => {
  transport = options;
  return { name: 'uWebSockets.js' };
};
const gateway = new Gateway(gatewayEnd, { clock, mostSockets: 10, writeGapMs: 0, listen });
link.pipe.sendControl({ kind: 'start', settings: { binding: {}, limits, proxies: 0 } });
link.pipe.flush();

function framesIn(bytes) {
  const found = bytes.toString('latin1').split(BETWEEN.toString('latin1'));
  return found.map((frame) => Buffer.from(frame, 'latin1').subarray(0, limits.clientMessageBytes));
}

async function connect() {
  const peer = { address: '127.0.0.1', forwardedFor: undefined };
  assert.equal(await transport.refuse(peer), undefined);
  const received = [];
  const socket = {
    peer,
    isOpen: true,
    unsentBytes: 0,
    send: (bytes, start, end) => received.push(Buffer.from(bytes.subarray(start, end))),
    cork: (write) => write(),
    close: () => Object.assign(socket, { isOpen: false }),
  };
  return { socket, received, listener: transport.open(socket), connection: [...connections.all][0] };
}

export async function read(bytes) {
  cut = 1 + (bytes.length % 97) ** 2;
  const { socket, received, listener, connection } = await connect();
  const [hello, ...rest] = framesIn(bytes);
  const heard = [];
  connection.handler = {
    request: (request) => heard.push(request),
    resync() {},
    welcomed() {},
    dropped() {},
  };
  listener.message(hello);

  // The same bytes go the other way as a tick's frame, which also welcomes the client.
  const frame = bytes.subarray(0, limits.serverMessageBytes);
  connection.deliver({
    messageCount: 1,
    byteLength: frame.length,
    sendTo: (sink) => sink.send(frame, 0, frame.length),
  });
  link.pipe.flush();
  assert.deepEqual(received.at(-1), frame, 'a frame changed on its way to the client');

  const passed = rest.filter((each) => {
    if (socket.isOpen) listener.message(each);
    return socket.isOpen;
  });
  listener.closed();
  gateway.pipe.flush();
  await Promise.resolve();
  if (fault) throw fault;
  assert.deepEqual(
    heard,
    passed.flatMap((each) => readClientMessage(each).request ?? []),
    'the world heard other requests',
  );
  assert.equal(connections.all.size, 0, 'the world keeps a closed connection');
}
