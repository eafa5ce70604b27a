import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ByteReader } from '../../src/protocol/byte-reader.ts';
import { ByteWriter } from '../../src/protocol/byte-writer.ts';
import { readChanges } from '../../src/protocol/read-scene.ts';
import { packLayer, unpackLayers } from '../../src/protocol/tiles.ts';
import { JUMPED, moveOf, StepWriter } from '../../src/scene/snapshot/step-codes.ts';
import { STEP_TAKEN } from '../../src/world/changes.ts';

const options = { seed: 3, numRuns: 60 };

test('any id survives as a varint', () => {
  const survives = (id) => {
    const writer = new ByteWriter();
    writer.varint(id);
    return new ByteReader(writer.bytes).varint() === id;
  };
  fc.assert(fc.property(fc.maxSafeNat(), survives), options);
});

test("a layer's tiles survive as runs, Tiled's flip flags included", () => {
  const runs = fc.array(
    fc.tuple(fc.nat(1023), fc.oneof(fc.nat(3), fc.integer({ min: 0, max: 2 ** 32 - 1 }))),
  );
  const check = (starts) => {
    const tiles = new Uint32Array(1024);
    for (const [start, value] of starts) tiles.fill(value, start, start + 40);
    const packed = packLayer(tiles);
    expect(unpackLayers(Uint8Array.of(...packed, ...packed))).toEqual([tiles, tiles]);
  };
  fc.assert(fc.property(runs, check), { ...options, numRuns: 20 });
});

test('a turn, a step, and a run that ends in a turn are read back after any number of idlers', () => {
  const [east, south] = [STEP_TAKEN | 2, STEP_TAKEN | 4];
  const moves = [moveOf(0, 0, 0, 0, 5), moveOf(east, 1, 0, 0, 2), moveOf((east << 4) | south, 1, 1, 0, 7)];
  const check = (idlers) => {
    const writer = new ByteWriter();
    const codes = new StepWriter(writer);
    const start = writer.startSized();
    for (const move of moves) {
      codes.makeRoom(idlers + 1);
      codes.skip(idlers);
      codes.move(move);
    }
    codes.finish();
    writer.endSized(start);
    expect(readChanges(Uint8Array.of(...writer.bytes.subarray(0, writer.at), 0, 0, 0)).moves).toEqual([
      { index: idlers, steps: [], facing: 5 },
      { index: 2 * idlers + 1, steps: [2], facing: 2 },
      { index: 3 * idlers + 2, steps: [2, 4], facing: 7 },
    ]);
  };
  fc.assert(fc.property(fc.nat(9000), check), options);
  expect(moveOf(east, 2, 0, 0, 2)).toBe(JUMPED);
});

test("the protocol page's example of a tick's changes is right", () => {
  const [, block] = /three creatures:\n\n```\n([^`]+)```/.exec(readFileSync('docs/protocol.md', 'utf8'));
  const hex = block.replace(/ {3,}.*\n/g, '').replaceAll(' ', '');
  expect(readChanges(Buffer.from(hex, 'hex'))).toMatchObject({
    moves: [
      { index: 1, steps: [2] },
      { index: 2, steps: [4] },
    ],
    removes: [300],
    adds: [{ x: 5, y: 3, facing: 4, id: 7, archetype: 3, amount: 10 }],
    events: [],
  });
});
