import type { LayerDrawing, Level, MapDrawing } from '../../../protocol/art.ts';
import type { Layer } from './layers.ts';
import type { WrittenMap } from './shapes.ts';
import type { UsedSheet } from './tilesets.ts';

const ABOVE = /\b(above|over|overhead|foreground)\b(?! (the )?(ground|floor|water|terrain|grass)\b)/;
/** Makers pair such a layer with one for the foot of the same things, so it says nothing of the layers after it. */
const TOPS = /\b(roofs?|canopy|treetops?|up)\b/;

/** "AbovePlayer", "over_2" and "Over2" have the same words as "above player" and "over". */
function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[^A-Za-z]+/g, ' ')
    .toLowerCase();
}

function levelsOf(layers: readonly Layer[]): Level[] {
  let isPastThings = false;
  return layers.map(({ name, groupNames, above }, index) => {
    const words = index === 0 ? '' : wordsOf([...groupNames, name].join(' '));
    if (above !== undefined) return above ? 'above' : 'below';
    if (isPastThings) return 'above';
    const isFringe = /\bfringe\b/.test(words);
    isPastThings = isFringe || ABOVE.test(words);
    if (isFringe) return 'sorted';
    return isPastThings || TOPS.test(words) ? 'above' : 'below';
  });
}

/** `layers` are those that are drawn, and `sheets` are in order of first id. */
export function drawingOf(
  map: WrittenMap,
  layers: readonly Layer[],
  sheets: readonly UsedSheet[],
): MapDrawing {
  const levels = levelsOf(layers);
  return {
    tileWidth: map.tilewidth,
    tileHeight: map.tileheight,
    renderOrder: map.renderorder,
    layers: layers.map(
      ({ opacity, offsetx, offsety }, index): LayerDrawing => ({
        level: levels[index],
        opacity,
        offsetX: offsetx,
        offsetY: offsety,
      }),
    ),
    tilesets: sheets.map(({ firstId, drawing: { imageUrl, ...grid }, style }) => ({
      firstId,
      image: imageUrl,
      ...grid,
      ...style,
    })),
  };
}
