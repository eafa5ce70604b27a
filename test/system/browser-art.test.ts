import { expect, test } from 'vitest';
import { eventually, gameFolder, serveFolder, zoneOf } from '../server/sockets.ts';
import { colours, png } from '../support/png.ts';
import { useChromium } from './support/browser.ts';

const open = useChromium();

/** Waits until points of a map 8 tiles wide have these colours. */
function shows(tab, ...points: [x: number, y: number, colour: string | unknown[]][]) {
  return eventually(async () => {
    const drawn = await tab.probe(8, points);
    expect(drawn.map(({ colour }) => colour)).toEqual(
      points.map(([, , colour]) => colours[colour] ?? colour),
    );
  });
}

test("a game's sprites are drawn for terrain and for each facing, and again when they are saved", async () => {
  const game = gameFolder({
    'zones/test.wrj': zoneOf('Ref: YARD\nName: Yard\nMap: test.map\nLegend: .→chalk\nStart: 4,4\n'),
    'art/chalk.png': png(['W'], 16),
    'art/player.png': png(['R', 'G'], 32),
    'art/art.yaml': 'sprites:\n  player: { facings: [south, east], tileSize: 32 }',
  });
  const ada = await (await open((await serveFolder(game, { watch: true })).url)).enter('Guest', 'Ada');

  await ada.type('walk 4 5');
  await shows(ada, [1.5, 3.5, 'W'], [4.5, 5.4, 'R'], [5.2, 5.4, 'W']);
  await ada.type('walk 3 5');
  await shows(ada, [3.5, 5.4, 'G']);
  game.write('art/chalk.png', png(['Y'], 16));
  await shows(ada, [1.5, 3.5, 'Y']);
});

test('a Tiled map has layers over things, tall tiles among them, offsets, opacity and animation', async () => {
  const size = { width: 8, height: 8 };
  const layer = (name, tiles, more = {}) => {
    const data = Array.from({ length: 64 }, (_, at) => tiles[`${at % 8},${at >> 3}`] ?? 0);
    return { ...size, type: 'tilelayer', name, data, ...more };
  };
  const animation = [1, 2].map((tileid) => ({ tileid, duration: 300 }));
  const map = {
    ...size,
    orientation: 'orthogonal',
    tilewidth: 4,
    tileheight: 4,
    tilesets: [
      {
        firstgid: 1,
        image: 'flat.png',
        tilewidth: 4,
        tileheight: 4,
        columns: 4,
        transparentcolor: '#ff00ff',
        tiles: [{ id: 2, animation }],
      },
      { firstgid: 5, image: 'tall.png', tilewidth: 4, tileheight: 12, columns: 1 },
    ],
    layers: [
      layer('Ground', {}, { data: Array(64).fill(1) }),
      layer('Shifted', { '0,3': 2, '0,4': 4, '0,6': 3 }, { offsetx: 2 }),
      layer('Faint', { '0,5': 2 }, { opacity: 0.2 }),
      layer('Fringe', { '4,5': 5 }),
      layer('Over', { '6,6': 2 }),
    ],
  };
  const game = gameFolder({
    'zones/test.wrj': zoneOf('Ref: YARD\nName: Yard\nMap: yard.tmj\nWalls: none\nStart: 4,4\n'),
    'zones/yard.tmj': JSON.stringify(map),
    'zones/flat.png': png(['WBYm'], 4),
    'zones/tall.png': png(['G', 'G', 'G'], 4),
    'art/player.png': png(['R'], 16),
  });
  const ada = await (await open((await serveFolder(game)).url)).enter('Guest', 'Ada');

  const faint = [expect.closeTo(204, -1), expect.closeTo(204, -1), 255];
  await shows(ada, [0.25, 3.5, 'W'], [1.25, 3.5, 'B'], [1, 4.5, 'W'], [0.5, 5.5, faint]);
  await shows(ada, [4.5, 4.4, 'G'], [1, 6.5, 'B']);
  await shows(ada, [1, 6.5, 'Y']);
  await ada.type('walk 4 5');
  await shows(ada, [4.5, 5.4, 'R'], [4.5, 3.2, 'G']);
  await ada.type('walk 6 6');
  await shows(ada, [6.5, 5.95, 'R'], [6.5, 6.4, 'B']);
});
