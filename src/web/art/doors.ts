import { type Brush, cached, outlined, type Picture, paint } from './pixels.ts';

const [WOOD, GRAIN, FRAME, IRON, SHINE] = ['#b47a44', '#8a5a34', '#5f3d26', '#62677b', '#a9afbf'];

function paintLeaf(brush: Brush, isGate: boolean, width: number): void {
  if (!isGate) brush.rect(WOOD, 2, 2, width, 15);
  for (let x = isGate ? 3 : 4; x < width + 2; x += 3) brush.rect(isGate ? SHINE : GRAIN, x, 2, 1, 15);
  brush.rect(IRON, 2, 5, width).rect(IRON, 2, 13, width);
  if (!isGate && width > 4) brush.rect('#f9d65a', 11, 9, 2, 2);
}

/** Seen from the front, or `edgeOn` for one on the east or west side of its tile. */
export function doorPicture(isGate: boolean, isOpen: boolean, edgeOn: boolean): Picture {
  return cached(`door ${isGate} ${isOpen} ${edgeOn}`, () => {
    const post = isGate ? IRON : FRAME;
    if (edgeOn) {
      return outlined(
        paint(3, 24, (brush) => {
          if (!isOpen) brush.rect(isGate ? SHINE : WOOD, 0, 2, 3, 20).rect(post, 2, 2, 1, 20);
          brush.rect(post, 0, 0, 3, 7).rect(post, 0, 17, 3, 7);
        }),
      );
    }
    return outlined(
      paint(16, 17, (brush) => {
        paintLeaf(brush, isGate, isOpen ? 2 : 12);
        brush.rect(post, 0, 0, 2, 17).rect(post, 14, 0, 2, 17).rect(post, 0, 0, 16, 2);
      }),
    );
  });
}
