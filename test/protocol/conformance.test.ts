import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Client } from '../../src/client/index.ts';
import { hashDetails, hashIdentity, hashSighting } from '../../src/protocol/checksum.ts';
import { follower, opened, pathOf, visit } from './conformance/visit.ts';

const recorded = readFileSync(pathOf('stream.jsonl'), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test('after each recorded message the client holds what the recording says', () => {
  const me = new Client(() => {});
  const follow = follower(me);
  for (const { note, message, expect: held } of recorded) {
    expect(follow(Buffer.from(message, 'base64')), note).toEqual(held);
  }
  expect(me.mismatches).toBe(0);
});

test.each([
  ['recorded', () => recorded.map(({ message }) => Buffer.from(message, 'base64'))],
  ['live', () => visit().map(({ message }) => message)],
])('the %s visit has every kind of change, and a split tick', (_, messagesOf) => {
  const messages = messagesOf();
  const kinds = [
    'add',
    'remove',
    'step',
    'jump',
    'change',
    'place',
    'tiles',
    'inventory',
    'speech',
    'spark',
    'close',
  ];
  const me = new Client(() => {});
  const heard = new Set();
  for (const kind of kinds) me.on(kind, () => heard.add(kind));
  for (const message of messages) me.receive(message);

  expect(heard).toEqual(new Set(kinds));
  expect(
    messages.map((message) => opened(message).unpack()).some(({ body, last }) => 'changes' in body! && !last),
  ).toBe(true);
});

test("the protocol page's example of a hash is right", () => {
  const hash = hashSighting(hashIdentity(7, 3, 10, hashDetails(new Uint8Array())), 4, 5, 2) >>> 0;
  expect(readFileSync('docs/protocol.md', 'utf8')).toContain(`\`0x${hash.toString(16).toUpperCase()}\``);
});
