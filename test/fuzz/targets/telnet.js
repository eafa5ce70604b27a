import assert from 'node:assert/strict';
import { readGmcp, Supports } from '../../../dist/telnet/gmcp/supports.js';
import { Terminal } from '../../../dist/telnet/terminal.js';
import { TelnetParser } from '../../../dist/telnet/wire/parser.js';

const MOST_BYTES = 256;
/** All that a server may send: negotiations, subnegotiations, prompt marks, a doubled IAC, and its own colours. */
const ALLOWED = /\xff(?:\xfa[\s\S]((?:[^\xff]|\xff\xff)*)\xff\xf0|[\xfb-\xfe][\s\S]|[\xef\xf9\xff])/g;

const bytesOf = (text) => Buffer.from(text, 'latin1');

export const samples = [
  '\xff\xfb\x18\xff\xfa\x18\0TINTIN++\xff\xf0\xff\xfa\x18\0xterm\xff\xf0\xff\xfa\x18\0MTTS 2829\xff\xf0look\r\n',
  '\xff\xfb\x1f\xff\xfa\x1f\0\x14\xff\xff\0\xff\xf0say \xe6\x97\xa5\xe6\x9c\xac e\xcc\x81 and so on, and on\r\0',
  '\xff\xfd\x2a\xff\xfa\x2a\x02ISO-8859-1\xff\xf0say caf\xe9 \xff\xff\x9b\x1b[2J\n\xff\xfd\x46\xff\xfd\x19',
  '\xff\xfd\xc9\xff\xfa\xc9Core.Supports.Set ["Char 1","Room 1"]\xff\xf0oops\b\x7f\xff\xf7\xff\xf8say \xc2\x9b\r',
].map(bytesOf);

export const words = [
  '\xff',
  '\xff\xff',
  '\xff\xfa',
  '\xff\xf0',
  '\xff\xfe\xc9',
  '\r\n',
  '\x1b',
  '\xf0\x9f\x90\x91',
  'x'.repeat(300),
].map(bytesOf);

function eventsOf(packets) {
  const events = [];
  const parser = new TelnetParser(MOST_BYTES, (event) => events.push(event));
  for (const packet of packets) parser.write(packet);
  return events;
}

function checkOutput(bytes, charset) {
  const bodies = [];
  const text = bytes.toString('latin1').replace(ALLOWED, (command, body) => {
    if (command[2] === '\xc9' && body) bodies.push(bytesOf(body).toString());
    return '';
  });
  assert(!text.includes('\xff'), 'a stray IAC was sent');
  const shown = charset === 'utf-8' ? bytesOf(text).toString() : text;
  for (const each of [shown.replaceAll('\r\n', ''), ...bodies])
    assert(!/\p{Cc}/u.test(each), 'a control character was sent');
}

/** The terminal is shown all that its client sends, as it would be another player's words. */
export function read(bytes) {
  const events = eventsOf([bytes]);
  assert.deepEqual(
    eventsOf(Array.from(bytes, (byte) => [byte])),
    events,
    'it matters how the bytes are split',
  );
  const supports = new Supports();
  const show = (text = '') => {
    terminal.print([{ text }]);
    terminal.prompt([{ text }]);
    terminal.sendGmcp('Comm.Channel.Text', { text });
  };
  const terminal = new Terminal({
    wrote() {},
    gmcpEnabled() {},
    typed: show,
    gmcpHeard(message) {
      supports.hear(readGmcp(message));
      show(message);
    },
    status: () => ({ NAME: bytes.toString('latin1') }),
  });
  terminal.offerOptions();
  for (const event of events) {
    assert(!(event.bytes?.length > MOST_BYTES), 'more than the limit was kept');
    terminal.hear(event);
    checkOutput(terminal.take(), terminal.capabilities.charset);
  }
}
