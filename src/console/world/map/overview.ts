import type { Samples, TerrainSamples, TileKind } from '../../../server/admin/map/types.ts';
import { ownArt } from '../../../web/art/own-art.ts';
import { contextOf, type Picture, paint, TILE } from '../../../web/art/pixels.ts';
import { terrainNamed } from '../../../web/art/terrains.ts';
import { paintTerrain, VOID } from '../../../web/art/tiles.ts';
import { treePicture } from '../../../web/art/trees.ts';
import type { Tilesets } from '../../../web/view/tilesets.ts';

type Colour = readonly [red: number, green: number, blue: number, alpha: number];

/** A picture with a pixel for each sample. */
export interface Overview {
  readonly samples: Samples;
  readonly picture: Picture;
}

function overviewOf(samples: Samples, colourOf: (value: number) => Colour): Overview {
  const { columns, values } = samples;
  const pixels = new ImageData(Math.max(1, columns), Math.max(1, values.length / columns || 0));
  for (const [at, value] of values.entries()) pixels.data.set(colourOf(value), at * 4);
  return {
    samples,
    picture: paint(pixels.width, pixels.height, ({ context }) => context.putImageData(pixels, 0, 0)),
  };
}

function averageOf(picture: Picture): Colour {
  const { data } = contextOf(picture).getImageData(0, 0, picture.width, picture.height);
  const sums = [0, 0, 0];
  for (let at = 0; at < data.length; at++) if (at % 4 < 3) sums[at % 4] += (4 * data[at]) / data.length;
  return [sums[0], sums[1], sums[2], 255];
}

/** The colour that each kind of tile has from afar: the average of its picture. */
export class TileColours {
  private readonly known = new Map<string, Colour>();

  constructor(private readonly tilesets: Tilesets | undefined) {}

  overview(samples: TerrainSamples): Overview {
    const colours = samples.kinds.map((kind) => {
      const key = `${kind.layers} ${kind.isBlocked}`;
      const colour = this.known.get(key) ?? averageOf(this.pictureOf(kind, samples.terrains));
      this.known.set(key, colour);
      return colour;
    });
    return overviewOf(samples, (kind) => colours[kind]);
  }

  private pictureOf({ layers, isBlocked }: TileKind, terrains: readonly string[]): Picture {
    const { tilesets } = this;
    const name = terrains[layers[0]] ?? '';
    const terrain = terrainNamed(name, isBlocked);
    return paint(TILE, TILE, (brush) => {
      const cover = (picture: Picture | undefined): unknown =>
        picture && brush.context.drawImage(picture, 0, 0, TILE, TILE);
      brush.rect(VOID, 0, 0, TILE, TILE);
      for (const id of layers) {
        const cut = tilesets?.tile(id)?.at(0);
        if (cut) brush.context.drawImage(cut.image, cut.x, cut.y, cut.width, cut.height, 0, 0, TILE, TILE);
      }
      if (tilesets) return;
      cover(paintTerrain(() => terrain, 0, 0, 1));
      cover(
        ownArt.named(name)?.frame('south', false, 0) ??
          (terrain === 'tree' ? treePicture(0, 0, 0) : undefined),
      );
    });
  }
}

/** Pink, which no terrain is, where things lie, and the thicker the more there are. */
export function heatOf(density: Samples): Overview {
  const most = density.values.reduce((highest, count) => Math.max(highest, count), 1);
  return overviewOf(density, (count) => [255, 64, 190, count && 50 + 110 * Math.sqrt(count / most)]);
}

/** In art pixels. */
export function drawOverview(context: CanvasRenderingContext2D, { samples, picture }: Overview): void {
  const side = samples.step * TILE;
  context.drawImage(picture, samples.x * TILE, samples.y * TILE, picture.width * side, picture.height * side);
}
