import { animalSprites } from './animal-sprites.ts';
import { fixtureSprites } from './fixture-sprites.ts';
import { itemSprites } from './item-sprites.ts';
import { cached, outlined, type Picture, paint } from './pixels.ts';

/** A capital is the shadow of its small letter. A dot is clear. */
const palette: Readonly<Record<string, string>> = {
  k: '#2b2233',
  w: '#f9f5ea',
  l: '#cdd0da',
  g: '#969cac',
  G: '#62677b',
  y: '#f9d65a',
  Y: '#d49a2a',
  o: '#e8883a',
  r: '#d9483f',
  R: '#9c2f3a',
  p: '#f3a3ab',
  c: '#f0dcae',
  t: '#d9ae72',
  b: '#a8703f',
  B: '#6f4529',
  e: '#86d05a',
  E: '#3d8443',
  a: '#a8ecf2',
  u: '#4f8fdc',
  U: '#35569e',
  v: '#9c7bd8',
  V: '#5d4694',
};

const sprites = { ...itemSprites, ...fixtureSprites, ...animalSprites };
const unlined: ReadonlySet<string> = new Set(['ripples', 'web']);

export type SpriteName = keyof typeof sprites;

export const isSprite = (name: string): name is SpriteName => Object.hasOwn(sprites, name);

export function sprite(name: SpriteName): Picture {
  return cached(name, () => {
    const rows = sprites[name].trim().split(/\s+/);
    const picture = paint(rows[0].length, rows.length, (brush) => {
      for (const [y, row] of rows.entries()) {
        for (const [x, letter] of [...row].entries()) if (letter !== '.') brush.rect(palette[letter], x, y);
      }
    });
    return unlined.has(name) ? picture : outlined(picture);
  });
}
