import { noise } from '../art/noise.ts';
import { Brush, outlined, type Picture, sizeOf, TILE } from '../art/pixels.ts';
import { isLoneRock, SIDE_STEPS } from '../art/terrains.ts';
import { standingStone, treePicture } from '../art/trees.ts';
import { MARK_MS } from './cast.ts';
import type { Frame } from './frame.ts';
import type { Point, Upright } from './setting.ts';

function upright({ context }: Brush, picture: Picture, x: number, y: number, depth: number): Upright {
  const { width, height } = sizeOf(picture);
  return { depth, draw: () => context.drawImage(picture, x, y, width, height) };
}

function drawRipple({ setting, driftMs }: Frame, brush: Brush, x: number, y: number): void {
  const isOpenWater = SIDE_STEPS.every(([dx, dy]) => dy > 0 || setting.terrainAt(x + dx, y + dy) === 'water');
  const age = driftMs / 2200 + noise(x, y);
  const width = Math.round(5 * Math.sin(Math.PI * (age % 1)));
  const spread = isOpenWater ? 12 : 3;
  const left = x * TILE + 8 + (noise(x, y, Math.floor(age)) - 0.5) * spread;
  const top = y * TILE + 5 + noise(y, x, Math.floor(age)) * 5 + (age % 1) * 2;
  brush
    .rect('#b5e6f2', left - width / 2, top, width)
    .rect('#7cc4e4', left + 1, top + 2, Math.max(0, width - 2));
}

function scenery(frame: Frame, brush: Brush): Upright[] {
  const { terrainAt } = frame.setting;
  const uprights: Upright[] = [];
  for (const { x, y } of frame.camera.squares(TILE, 1)) {
    const terrain = terrainAt(x, y);
    if (terrain === 'water') drawRipple(frame, brush, x, y);
    if (terrain !== 'tree' && !isLoneRock(terrainAt, x, y)) continue;
    const sway = Math.sin(frame.driftMs / 900 - x / 3 + noise(x, y) * 2) > 0.5 ? 1 : 0;
    const picture = terrain === 'tree' ? treePicture(x, y, sway) : standingStone(x, y);
    const depth = y * TILE + 12 + Math.floor(noise(x, y, 2) * 3);
    const left = x * TILE + 7 + Math.floor(noise(x, y, 3) * 3) - picture.width / 2;
    uprights.push(upright(brush, picture, left, depth - picture.height, depth));
  }
  return uprights;
}

function figures({ cast, camera, nowMs, driftMs, hover, selfId }: Frame, brush: Brush): Upright[] {
  return cast.shown.map((figure) => {
    const { id, traits } = figure.thing;
    const picture = figure.pose(nowMs, driftMs);
    const foot = figure.footAt(nowMs);
    if (!figure.isFlat && !traits.door) {
      brush.context.save();
      brush.context.translate(camera.snap(foot.x), camera.snap(foot.y));
      if (id === selfId) brush.oval('#ffd875', 0, -1, 8, 3).oval('#8a6a3a', 0, -1, 6, 2);
      brush.oval('#1c143440', 0, -1, Math.min(6, Math.ceil(figure.box.width / 2)), 2);
      brush.context.restore();
    }
    const depth = figure.isFlat
      ? foot.y - 2 * TILE
      : foot.y + (traits.creature ? 0.2 : 0) + (id === selfId ? 0.1 : 0);
    const [x, y] = [camera.snap(figure.box.x), camera.snap(figure.box.y)];
    if (id !== hover?.id) return upright(brush, picture, x, y, depth);
    const framed = outlined(picture, '#fff3c4');
    const rim = (sizeOf(framed).width - figure.box.width) / 2;
    return upright(brush, framed, x - rim, y - rim, depth);
  });
}

function drawCorners(brush: Brush, colour: string, middle: Point, reach: number): void {
  for (const [dx, dy] of [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ]) {
    const [x, y] = [middle.x + (dx < 0 ? -reach : reach - 1), middle.y + (dy < 0 ? -reach : reach - 1)];
    brush.rect(colour, dx < 0 ? x : x - 2, y, 3).rect(colour, x, dy < 0 ? y : y - 2, 1, 3);
  }
}

function drawMarks({ cast, nowMs }: Frame, brush: Brush): void {
  for (const mark of cast.marks) {
    const age = (nowMs - mark.startMs) / MARK_MS;
    if (age >= 1) continue;
    brush.context.globalAlpha = 1 - age * age;
    if (mark.kind === 'goal') drawCorners(brush, '#ffe28a', mark, Math.round(8 - age * 4));
    for (let spoke = 0; spoke < 8 && mark.kind !== 'goal'; spoke++) {
      const reach = 3 + Math.sqrt(age) * (7 + (spoke % 2) * 4);
      const [x, y] = [
        mark.x + Math.cos(spoke * 0.8) * reach,
        mark.y + Math.sin(spoke * 0.8) * reach - age * 4,
      ];
      if (mark.kind === 'death') brush.oval(spoke % 2 ? '#f9f5ea' : '#cdd0da', x, y, Math.ceil(4 - age * 3));
      else if (age < 0.5) brush.rect(mark.kind === 'use' ? '#fff3c4' : '#ff6a5a', x, y, 1, 2);
    }
  }
  brush.context.globalAlpha = 1;
}

/** All that stands on the ground, in art pixels. */
export function drawWorld(frame: Frame): void {
  const { context, camera, hover, setting, driftMs } = frame;
  const brush = new Brush(context);
  const tiles = setting.liveTiles?.draw(context, camera.view, driftMs) ?? [];
  if (hover && hover.id === undefined && !setting.isRoom) {
    const middleOf = (at: number): number => (Math.floor(at / TILE) + 0.5) * TILE;
    drawCorners(brush, '#ffffffa0', { x: middleOf(hover.x), y: middleOf(hover.y) }, 8);
  }
  const uprights = [...tiles, ...scenery(frame, brush), ...figures(frame, brush)].sort(
    (one, other) => one.depth - other.depth,
  );
  for (const { draw } of uprights) draw();
  drawMarks(frame, brush);
}
