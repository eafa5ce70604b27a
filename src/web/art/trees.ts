import { noise, pick } from './noise.ts';
import { type Brush, cached, outlined, type Picture, paint, shade } from './pixels.ts';

const LEAVES = ['#3f8f4a', '#4a9a48', '#37824c', '#3f8f4a', '#5ea344', '#4a9a48', '#37824c', '#c98a3a'];
const CLUMPS = [
  [7, 15, 6],
  [17, 15, 6],
  [12, 16, 6],
  [8, 9, 6],
  [16, 10, 6],
  [12, 6, 6],
];
const KINDS = 12;

function paintBroadleaf(brush: Brush, kind: number, sway: number): void {
  const leaf = LEAVES[kind];
  brush.oval(shade(leaf, 0.68), 12, 15, 11, 7);
  for (const [x, y, size] of CLUMPS) {
    const [across, light] = [x + (y < 12 ? sway : 0), 1.2 - y / 50];
    brush.oval(shade(leaf, 0.72), across, y, size).oval(shade(leaf, light), across - 1, y - 1, size - 1);
    brush.oval(shade(leaf, light * 1.2), across - 2, y - 3, 2, 1);
    brush.rect(shade(leaf, light * 0.82), across + noise(x, y, kind) * 3, y, 2);
  }
}

function paintPine(brush: Brush, sway: number): void {
  for (let tier = 2; tier >= 0; tier--) {
    for (let row = 0; row < 10; row++) {
      const [half, middle] = [Math.ceil((row + 1) * (0.55 + tier * 0.2)), 12 + (tier ? 0 : sway)];
      brush.rect(row > 7 ? '#245a48' : '#2f7452', middle - half, tier * 7 + row, half * 2);
      if (row < 8) brush.rect('#44915c', middle - half, tier * 7 + row, Math.ceil(half * 0.8));
    }
  }
}

/** `sway` is 0 or 1: how far the wind has pushed its crown. */
export function treePicture(x: number, y: number, sway: number): Picture {
  const kind = Math.floor(noise(x, y, 7) * KINDS);
  return cached(`tree ${kind} ${sway}`, () => {
    const tree = paint(24, 29, (brush) => {
      brush.rect('#7d5232', 10, 18, 4, 11).rect('#5f3d26', 12, 18, 2, 11).rect('#5f3d26', 9, 28, 6);
      if (kind < LEAVES.length) paintBroadleaf(brush, kind, sway);
      else paintPine(brush, sway);
    });
    return outlined(tree, '#1f3d36');
  });
}

export function standingStone(x: number, y: number): Picture {
  const height = pick([14, 17, 19], noise(x, y));
  return cached(`standing stone ${height}`, () =>
    outlined(
      paint(10, height, (brush) => {
        brush
          .oval('#8d8fa2', 5, 4, 4)
          .rect('#8d8fa2', 1, 4, 8, height)
          .rect('#8d8fa2', 0, height - 7, 10, 7);
        brush
          .rect('#b4b6c6', 2, 2, 2, height - 6)
          .rect('#6c6c80', 7, 3, 2, height)
          .rect('#6c6c80', 4, 7, 3);
        brush.rect('#5fa74c', 0, height - 2, 4, 2).rect('#5fa74c', 1, height - 4, 2, 2);
      }),
    ),
  );
}
