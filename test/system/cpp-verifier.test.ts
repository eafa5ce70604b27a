// The server writes its frames byte by byte, so the reference implementation is asked whether they are FlatBuffers.
// Needs g++, flatbuffers-compiler and libflatbuffers-dev.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scenario } from '../../src/testing/index.ts';
import { opened, visit } from '../protocol/conformance/visit.ts';

const folder = mkdtempSync(join(tmpdir(), 'tickwright-cpp-'));
const verifier = join(folder, 'verify');

beforeAll(() => {
  execFileSync('flatc', ['--cpp', '--gen-object-api', '-o', folder, 'schemas/protocol.fbs']);
  const sanitizers = ['-fsanitize=undefined', '-fno-sanitize-recover=all'];
  execFileSync('g++', [...sanitizers, '-I', folder, '-o', verifier, 'test/system/cpp-verifier.cpp']);
});
afterAll(() => rmSync(folder, { recursive: true }));

function verdicts(messages) {
  const input = Buffer.concat(
    messages.flatMap((message) => [new Uint8Array(Uint32Array.of(message.length).buffer), message]),
  );
  return execFileSync(verifier, { input, encoding: 'utf8' });
}

const expectSound = (messages) => expect(verdicts(messages)).toBe('1'.repeat(messages.length));
const bodiesOf = (messages) => messages.map((message) => opened(message).unpack().body);

test('every message of a visit passes, and none does once it is cut short', () => {
  const messages = visit().map(({ message }) => message);
  expectSound(messages);
  expect(verdicts(messages.map((message) => message.subarray(0, message.length >> 1)))).not.toContain('1');
});

test('a crowd, a full pack and a din pass when they are split at the real limit', () => {
  const zone =
    'Ref: FIELD\nExits:\nMap: test.map\nStart: 20,20\n%%\nRef: STONE\nName: a stone\nAliases: STONE';
  const game = scenario({ zone });
  for (let count = 0; count < 12_000; count++) game.pile('STONE', { at: [count % 37, count % 31] });
  const crowd = Array.from({ length: 20 }, (_, index) => game.join(`Walker${index}`));
  game.tick(3);
  for (let count = 0; count < 990; count++) game.give(crowd[0], 'STONE');
  for (const [index, player] of crowd.entries()) {
    player.say('é'.repeat(index + 1));
    player.walk(index * 3, 60, { run: index % 2 === 0 });
  }
  game.tick(30);

  const { received } = game.lineOf(crowd[0]);
  expect(bodiesOf(received).filter((body) => body.changes?.length > 10_000).length).toBeGreaterThan(1);
  expect(bodiesOf(received).filter((body) => body.items?.length > 100).length).toBeGreaterThan(1);
  expectSound(crowd.flatMap((player) => game.lineOf(player).received));
});

test('dialogues, trades and their items pass', () => {
  const zone = `Ref: INN\nExits:\nStart:\nInventory: HOST\n%%\nRef: HOST\nName: the host\nAlias: HOST\nDialogue: HELLO
%%\nPage: HELLO\nChoice: Goodbye.\n\nWelcome!\n%%\nRef: COINS\nName: some coins\nAlias: COINS\nAmount: 5`;
  const game = scenario({ zone });
  const [ada, bram] = [game.enter('Ada'), game.enter('Bram')];
  for (const player of [ada, bram]) game.give(player, 'COINS');
  ada.does('talk host');
  ada.does('choose 1');
  ada.does('trade bram');
  bram.does('trade ada');
  for (const command of ['offer coins', 'accept', 'confirm'])
    for (const player of [ada, bram]) player.does(command);

  const { received } = game.lineOf(ada);
  expect(bodiesOf(received).some(({ windows }) => windows?.[0]?.kind === 'dialogue')).toBe(true);
  expect(
    bodiesOf(received).some(({ windows }) => windows?.[0]?.widgets[0].widgets.at(-1)?.rows.length > 0),
  ).toBe(true);
  expectSound(received);
});
