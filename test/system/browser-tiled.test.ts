import { expect, test } from 'vitest';
import { eventually, gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';
import { colours } from '../support/png.ts';
import { useChromium } from './support/browser.ts';

const open = useChromium();

/** A 24-bit BMP, from rows of colour letters. */
function bitmap(rows: string[]) {
  const rowBytes = Math.ceil((rows[0].length * 3) / 4) * 4;
  const bytes = Buffer.alloc(54 + rowBytes * rows.length);
  bytes.write('BM');
  const header = { 2: bytes.length, 10: 54, 14: 40, 18: rows[0].length, 22: rows.length, 26: (24 << 16) | 1 };
  for (const [at, value] of Object.entries(header)) bytes.writeUInt32LE(value, Number(at));
  for (const [y, row] of rows.toReversed().entries()) {
    bytes.set(
      [...row].flatMap((letter) => colours[letter].toReversed()),
      54 + y * rowBytes,
    );
  }
  return bytes;
}

const [ACROSS, DOWN, DIAGONAL] = [0x8000_0000, 0x4000_0000, 0x2000_0000];
/** The quarters of the tile RG/BY in reading order, as Tiled shows them. */
const flips = [
  [0, 'RGBY'],
  [ACROSS, 'GRYB'],
  [DOWN, 'BYRG'],
  [ACROSS + DOWN, 'YBGR'],
  [DIAGONAL, 'RBGY'],
  [DIAGONAL + ACROSS, 'BRYG'], // a quarter turn clockwise
  [DIAGONAL + DOWN, 'GYRB'], // a quarter turn anticlockwise
  [DIAGONAL + ACROSS + DOWN, 'YGBR'],
] as const;

test('a Tiled map is drawn from its own tileset, with margins, layers and every flip', async () => {
  const size = { width: 8, height: 6 };
  const layer = (name, data) => ({ ...size, type: 'tilelayer', name, visible: true, data });
  const tileset = { firstgid: 1, name: 'quarters', image: 'quarters.bmp', imagewidth: 7, imageheight: 4 };
  const map = {
    ...size,
    type: 'map',
    orientation: 'orthogonal',
    tilewidth: 2,
    tileheight: 2,
    tilesets: [{ ...tileset, tilewidth: 2, tileheight: 2, columns: 2, tilecount: 2, margin: 1, spacing: 1 }],
    layers: [
      layer('ground', Array(48).fill(1)),
      layer('above', [...Array(8).fill(0), ...flips.map(([bits]) => bits + 2), ...Array(32).fill(0)]),
    ],
  };
  const game = gameFolder({
    'zones/test.wrj': zoneOf('Ref: YARD\nName: Yard\nMap: yard.tmj\nStart: 4,4\n'),
    'zones/yard.tmj': JSON.stringify(map),
    'zones/quarters.bmp': bitmap(['mmmmmmm', 'mWWmRGm', 'mWWmBYm', 'mmmmmmm']),
  });
  const ada = await (await open((await serveFolder(game)).url)).enter('Guest', 'Ada');

  const quarters = flips.flatMap((_, x) =>
    [0, 1, 2, 3].map((at) => [x + 0.25 + (at % 2) / 2, 1.25 + (at >> 1) / 2]),
  );
  const expected = [...flips.map(([, letters]) => letters).join(''), 'W'].map((letter) => colours[letter]);
  await eventually(async () => {
    const drawn = await ada.probe(8, [...quarters, [0.5, 4.5]]);
    expect(drawn.map(({ colour }) => colour)).toEqual(expected);
  });
});
