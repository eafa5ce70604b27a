import { Duplex } from 'node:stream';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Pipe } from '../../../src/server/gateway/pipe.ts';

/** Two ends, with what is written held until the test passes it on. */
function pipes() {
  const writes: Buffer[] = [];
  const heard = [];
  const stream = () => new Duplex({ read() {}, write: (chunk, _, done) => done(void writes.push(chunk)) });
  const listener = {
    batch(id, batch) {
      const messages = [];
      batch.sendTo({ send: (bytes, start, end) => messages.push([...bytes.subarray(start, end)]) });
      heard.push({ id, messages, byteLength: batch.byteLength });
    },
    message: (id, bytes) => heard.push({ id, bytes: [...bytes] }),
    control: (control) => heard.push({ control }),
    failed: (error) => heard.push({ error }),
  };
  const far = stream();
  new Pipe(far, listener);
  return { near: new Pipe(stream(), listener), writes, heard, arrive: (chunk) => far.emit('data', chunk) };
}

const batchOf = (scene: Uint8Array, frames: number[][]) => ({
  messageCount: frames.length,
  byteLength: frames.reduce((sum, [start, end]) => sum + end - start, 0),
  sendTo: (sink) => frames.map(([start, end]) => sink.send(scene, start, end)),
});

test('a frame that a thousand viewers share crosses once, in one write', () => {
  const { near, writes, heard, arrive } = pipes();
  const batch = batchOf(new Uint8Array(1000).fill(7), [[0, 1000]]);
  for (let id = 1; id <= 1000; id++) near.sendBatch(id, batch);
  near.flush();

  expect(writes).toHaveLength(1);
  expect(writes[0].length).toBeLessThan(25_000);
  arrive(writes[0]);
  expect(heard).toHaveLength(1000);
  expect(heard[999]).toEqual({ id: 1000, messages: [Array(1000).fill(7)], byteLength: 1000 });
});

test("everything arrives whole and in order, however the stream is cut, though the scene's buffer is reused", () => {
  const frames = fc.array(fc.constantFrom([0, 3], [3, 4], [4, 16]), { minLength: 1, maxLength: 3 });
  const id = fc.integer({ min: 1, max: 2 ** 31 - 1 });
  const record = fc.oneof(
    fc.record({ id, frames }),
    fc.record({ id, bytes: fc.uint8Array() }),
    fc.record({ control: fc.string() }),
  );
  const tick = fc.tuple(fc.uint8Array({ minLength: 16, maxLength: 16 }), fc.array(record));
  fc.assert(
    fc.property(fc.array(tick, { maxLength: 4 }), fc.integer({ min: 1, max: 300 }), (ticks, cut) => {
      const { near, writes, heard, arrive } = pipes();
      const scene = new Uint8Array(16);
      const sent = [];
      for (const [content, records] of ticks) {
        scene.set(content);
        for (const { id, frames, bytes, control } of records) {
          const batch = frames && batchOf(scene, frames);
          if (batch) near.sendBatch(id, batch);
          else if (bytes) near.sendMessage(id, bytes);
          else near.sendControl(control);
          const messages = frames?.map((frame) => [...scene.subarray(...frame)]);
          sent.push({ id, control, messages, bytes: bytes && [...bytes], byteLength: batch?.byteLength });
        }
        near.flush();
      }
      const all = Buffer.concat(writes);
      for (let at = 0; at < all.length; at += cut) arrive(all.subarray(at, at + cut));
      expect(heard).toEqual(sent);
    }),
    { seed: 1, numRuns: 50 },
  );
});
