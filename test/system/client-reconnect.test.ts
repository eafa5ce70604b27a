import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { connect } from '../../src/client/index.ts';
import { pathOf } from '../protocol/conformance/visit.ts';
import { emptyFolder, serving, tickwright } from './support/game-folder.ts';

test('a flood of requests over a socket that keeps being cut is answered in full, and each runs once', async () => {
  const content = `--zones "${pathOf('zones')}" --schemas "${pathOf('schemas')}"`;
  const { url } = await serving(
    `exec ${tickwright} serve --guests --store memory --tick 20ms ${content}`,
    emptyFolder(),
  );
  const sockets: WebSocket[] = [];
  const openSocket = (address) => sockets[sockets.push(new WebSocket(address)) - 1];
  const ada = await connect(url, { name: 'Ada', guest: true, openSocket });
  const bram = await connect(url, { name: 'Bram', guest: true });
  onTestFinished(() => {
    ada.close();
    bram.close();
  });
  const heard: string[] = [];
  bram.on('line', (line) => line.includes('bag') && heard.push(line));
  ada.on('reply', ({ id }) => id % 17 === 0 && setTimeout(() => sockets.at(-1)?.terminate(), id % 30));

  const words = Array.from({ length: 120 }, (_, count) => (count % 2 === 0 ? 'get' : 'drop'));
  const replies = await Promise.all(words.map((word) => ada.command(`${word} bag`)));
  await bram.who();

  expect(replies.filter(({ ok }) => !ok)).toEqual([]);
  expect(heard).toEqual(words.map((word) => `Ada ${word}s a bag.`));
  expect(sockets.length).toBeGreaterThan(3);
  expect([ada.mismatches, bram.mismatches]).toEqual([0, 0]);
});
