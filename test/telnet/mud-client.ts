import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished } from 'vitest';
import { DO, EOR, GA, IAC, Option, SB, SE, WILL } from '../../src/telnet/wire/codes.ts';
import { eventually } from '../server/sockets.ts';

/** Read as Latin-1, so that each byte is one character. It is apart from the server's parser on purpose. */
const COMMAND = /\xff(?:\xfa([\s\S])((?:[^\xff]|\xff\xff)*)\xff\xf0|[\xfb-\xfe][\s\S]|[\xef\xf9\xff])/g;
const MARKS = { [EOR]: '<EOR>', [GA]: '<GA>', [IAC]: '\xff' };

export const sub = (option, ...parts) =>
  Buffer.concat([[IAC, SB, option], ...parts, [IAC, SE]].map((part) => Buffer.from(part)));

/** A telnet client that negotiates only what a test tells it to. */
export async function mudClient(port, socket = connect(port, '127.0.0.1')) {
  let raw = '';
  let readUpTo = 0;
  socket.on('data', (bytes) => (raw += bytes.toString('latin1'))).on('error', () => {});
  onTestFinished(() => void socket.destroy());
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'connect');

  const utf8 = (text) => Buffer.from(text, 'latin1').toString();
  const textOf = (bytes) => utf8(bytes.replace(COMMAND, (command) => MARKS[command.charCodeAt(1)] ?? ''));
  const client = {
    socket,
    closed,
    raw: () => raw,
    text: () => textOf(raw),
    send: (...parts) => socket.write(Buffer.concat(parts.map((part) => Buffer.from(part)))),
    agree: (...options) => client.send(...options.map((option) => [IAC, DO, option])),
    resize: (width) => client.send([IAC, WILL, Option.windowSize], sub(Option.windowSize, [0, width, 0, 24])),
    subs: (option) =>
      [...raw.matchAll(COMMAND)]
        .filter((each) => each[1]?.charCodeAt(0) === option)
        .map((each) => utf8(each[2])),
    gmcp: (name) =>
      client
        .subs(Option.gmcp)
        .filter((each) => each.split(' ')[0] === name)
        .map((each) => JSON.parse(each.slice(name.length) || 'null')),
    /** Gives the text since the last call, once it has this. */
    async sees(wanted) {
      await eventually(() => expect(client.text().slice(readUpTo)).toMatch(wanted));
      const seen = client.text().slice(readUpTo);
      readUpTo += seen.length;
      return seen;
    },
    types(line, wanted) {
      client.send(`${line}\r\n`);
      return client.sees(wanted);
    },
  };
  return client;
}

export async function guest(port, name, prepare = (_client) => {}) {
  const client = await mudClient(port);
  prepare(client);
  await client.types(`guest ${name}\r\ncolour off`, 'Colour is off');
  await client.types('who', 'Playing now');
  return client;
}
