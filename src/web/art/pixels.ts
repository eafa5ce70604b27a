/** The side of a tile, in art pixels. */
export const TILE = 16;

const OUTLINE = '#2b2233';

export type Picture = HTMLCanvasElement;

/** Paints whole pixels only, so that nothing is ever blurred. */
export class Brush {
  constructor(readonly context: CanvasRenderingContext2D) {}

  rect(colour: string, x: number, y: number, width = 1, height = 1): this {
    this.context.fillStyle = colour;
    this.context.fillRect(Math.floor(x), Math.floor(y), width, height);
    return this;
  }

  oval(colour: string, x: number, y: number, across: number, down = across): this {
    for (let row = -down; row < down; row++) {
      const half = Math.round(across * Math.sqrt(1 - ((row + 0.5) / down) ** 2));
      this.rect(colour, x - half, y + row, half * 2);
    }
    return this;
  }

  stamp(picture: Picture, x: number, y: number): this {
    this.context.drawImage(picture, Math.floor(x), Math.floor(y));
    return this;
  }
}

export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser cannot draw on a canvas.');
  return context;
}

export function paint(width: number, height: number, draw: (brush: Brush) => unknown): Picture {
  const picture = Object.assign(document.createElement('canvas'), { width, height });
  draw(new Brush(contextOf(picture)));
  return picture;
}

const densities = new WeakMap<Picture, number>();

/** Says how many of a picture's own pixels make an art pixel. By default, one does. */
export function withDensity(picture: Picture, density: number): Picture {
  densities.set(picture, density);
  return picture;
}

const densityOf = (picture: Picture): number => densities.get(picture) ?? 1;

/** In art pixels. */
export function sizeOf(picture: Picture): { width: number; height: number } {
  return { width: picture.width / densityOf(picture), height: picture.height / densityOf(picture) };
}

export function silhouette(picture: Picture, colour: string): Picture {
  const shape = paint(picture.width, picture.height, (brush) => {
    brush.stamp(picture, 0, 0).context.globalCompositeOperation = 'source-in';
    brush.rect(colour, 0, 0, picture.width, picture.height);
  });
  return withDensity(shape, densityOf(picture));
}

/** One pixel larger on every side. */
export function outlined(picture: Picture, colour = OUTLINE): Picture {
  const shape = silhouette(picture, colour);
  const framed = paint(picture.width + 2, picture.height + 2, (brush) =>
    brush.stamp(shape, 0, 1).stamp(shape, 2, 1).stamp(shape, 1, 0).stamp(shape, 1, 2).stamp(picture, 1, 1),
  );
  return withDensity(framed, densityOf(picture));
}

export function mirrored(picture: Picture): Picture {
  return paint(picture.width, picture.height, (brush) => {
    brush.context.scale(-1, 1);
    brush.stamp(picture, -picture.width, 0);
  });
}

const MOST_KEPT = 2048;
const kept = new Map<string, Picture>();

/** Paints a picture once for each key. */
export function cached(key: string, make: () => Picture): Picture {
  if (kept.size > MOST_KEPT) kept.clear();
  const picture = kept.get(key) ?? make();
  kept.set(key, picture);
  return picture;
}

export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** Darker below 1 and lighter above. Shadows lean to blue, as they do in daylight. */
export function shade(colour: string, light: number): string {
  const lit = channelsOf(colour).map((value, at) => value * (at === 2 ? light ** 0.7 : light));
  return `#${lit.map((value) => Math.min(255, Math.round(value)).toString(16).padStart(2, '0')).join('')}`;
}
