import { tell } from 'tickwright';
import { scenario } from 'tickwright/testing';
import { describe, expect, test } from 'vitest';
import { field, openGround, room } from '../player/places.ts';
import { toldView, trueView } from './brute-force.ts';
import { ofKind, scenesIn } from './wire.ts';

const KiB = 1024;
const resetsOf = (line) => scenesIn(line.received).filter(({ reset }) => reset).length;
const longest = (line) => Math.max(...line.received.map(({ length }) => length));

function litter(game, count: number) {
  for (let index = 0; index < count; index++)
    game.pile('ball', { at: [index % 24, Math.floor(index / 24) % 24] });
}

describe('large messages are split under the limit', () => {
  test('a scene', () => {
    const game = field();
    litter(game, 6000);
    const ada = game.enter('Ada');
    expect(ada.things()).toHaveLength(6000);
    expect(longest(game.lineOf(ada))).toBeLessThanOrEqual(48 * KiB);
  });

  test('an inventory', () => {
    const game = room({ limits: { serverMessageBytes: 16 * KiB } });
    const ada = game.enter('Ada');
    for (let count = 0; count < 1000; count++) game.give(ada, 'ball');
    game.tick();
    expect(ada.carrying('ball')).toBe(1000);
    expect(longest(game.lineOf(ada))).toBeLessThanOrEqual(16 * KiB);
  });

  test('many lines, and one long one', () => {
    const game = room();
    const ada = game.enter('Ada');
    const lines = [
      ...Array.from({ length: 3000 }, (_, index) => `This is line ${index}.`),
      '🐀'.repeat(50_000),
    ];
    ada.hears();
    for (const line of lines) tell(game.world, game.entityOf(ada), line);
    game.tick();
    expect(ada.hears().join('') === lines.join('')).toBe(true);
    expect(longest(game.lineOf(ada))).toBeLessThanOrEqual(48 * KiB);
  });

  test('the catalogue', () => {
    const records = Array.from(
      { length: 600 },
      (_, index) => `Ref: R${index}\nName: ${'very '.repeat(38)}${index}`,
    );
    const game = room({ records, fields: 'Inventory: R599', limits: { serverMessageBytes: 8 * KiB } });
    const ada = game.enter('Ada');
    game.tickUntil(() => ada.status === 'playing');
    expect(ada.things()[0].name).toMatch(/599$/);
    expect(longest(game.lineOf(ada))).toBeLessThanOrEqual(8 * KiB);
  });

  test("a map's chunks", () => {
    const ids = Array.from({ length: 30 }, (_, index) => index + 1);
    const size = { width: 32, height: 32 };
    const layers = ids.map((id) => ({
      type: 'tilelayer',
      name: `${id}`,
      visible: true,
      ...size,
      // No two neighbours are alike, so nothing packs into runs.
      data: Array.from({ length: 1024 }, (_, at) => (at % 31 === 0 ? id : 100 + at)),
    }));
    const tiled = {
      orientation: 'orthogonal',
      ...size,
      tilewidth: 8,
      tileheight: 8,
      layers,
      tilesets: [{ firstgid: 1, name: 'all', tilecount: 1200, columns: 30, tilewidth: 8, tileheight: 8 }],
    };
    const game = scenario({
      zone: 'Ref: DEEP\nName: Deep\nMap: deep.tmj\nStart:',
      files: { 'zones/deep.tmj': JSON.stringify(tiled) },
    });
    const ada = game.enter('Ada');
    expect([ada.layers(0, 0), ada.layers(31, 31)]).toEqual([ids, ids]);
    expect(ofKind(game.lineOf(ada).received, 'Chunk').length).toBeGreaterThan(1);
    expect(longest(game.lineOf(ada))).toBeLessThanOrEqual(48 * KiB);
  });

  test('the largest trade', () => {
    const game = room();
    const [ada, bram] = [game.join('Ada'), game.enter('Bram')];
    for (const player of [ada, bram]) for (let count = 0; count < 101; count++) game.give(player, 'ball');
    ada.does('trade bram');
    bram.does('trade ada');
    for (const player of [ada, bram])
      expect(player.does('offer all ball').lines.at(-1)).toContain('100 things at once');
    expect([ada.modal.mine.length, ada.modal.theirs.length]).toEqual([100, 100]);
    expect(longest(game.lineOf(ada))).toBeLessThanOrEqual(48 * KiB);
  });
});

describe('a slow client', () => {
  test('that stalls is sent no more scenes, and then a resync and its replies, never a gap', () => {
    const game = field({ limits: { unsentBytes: 80 * KiB } });
    const ada = game.enter('Ada');
    const line = game.lineOf(ada);
    line.isReading = false;
    for (let ticks = 0; ticks < 30; ticks++) {
      litter(game, 700);
      game.tick();
    }
    const walk = ada.walk(3, 3);
    game.give(ada, 'coins', 5);
    game.tick(5);
    expect(line.backlog).toBeLessThan(90 * KiB);

    line.isReading = true;
    game.tick(10);
    expect(toldView(ada)).toEqual(trueView(game.core, 'Ada'));
    expect([walk.reply.ok, resetsOf(line), ada.mismatches]).toEqual([true, 2, 0]);
  });

  test('whose first scene is over the limit on unsent bytes is not resynced in a loop', () => {
    const game = field({ limits: { unsentBytes: 80 * KiB, serverMessageBytes: 8 * KiB } });
    litter(game, 6000);
    const [ada, bram] = [game.join('Ada'), game.join('Bram')];
    const line = game.lineOf(ada);
    line.isReading = false;
    for (let ticks = 0; ticks < 60; ticks++) {
      bram.go(ticks % 2 ? 'west' : 'east');
      game.game.tick();
      line.read(2);
    }
    expect([ada.status, resetsOf(line), ada.mismatches]).toEqual(['playing', 1, 0]);
  });

  test('joins the largest map and settles, with only the tiles around it', () => {
    const game = field({ map: openGround(4096) });
    const ada = game.join('Ada', { at: [2048, 2048] });
    const line = game.lineOf(ada);
    line.isReading = false;
    for (let ticks = 0; ticks < 30; ticks++) {
      game.tick();
      line.read(1);
    }
    const settled = ada.receivedBytes;
    line.isReading = true;
    game.tick(20);
    expect([ada.status, resetsOf(line), ada.receivedBytes]).toEqual(['playing', 1, settled]);
    expect([ada.blocked(2032, 2071), ada.blocked(0, 0)]).toEqual([false, undefined]);
  });

  test('that asks for resyncs in every tick gets only a few', () => {
    const game = field();
    const ada = game.enter('Ada');
    for (let ticks = 0; ticks < 20; ticks++) {
      game.game.views.resync('Ada');
      game.tick();
    }
    expect(resetsOf(game.lineOf(ada))).toBe(5);
  });
});
