import type { Look } from '../art/looks.ts';
import { cached, contextOf, type Picture, paint, TILE } from '../art/pixels.ts';
import type { Figure } from './figure.ts';
import type { Frame } from './frame.ts';

const GLOOM = '#0d0a1ec8';
const OWN_LIGHT_TILES = 8;
const glowingTiles: Partial<Record<Look, number>> = {
  fire: 4,
  lantern: 4,
  oven: 2,
  portal: 2.5,
  mushroom: 1.5,
};

function halo(): Picture {
  return cached('halo', () =>
    paint(128, 128, ({ context }) => {
      const fade = context.createRadialGradient(64, 64, 0, 64, 64, 64);
      for (const [at, alpha] of ['ff', 'e8', 'a0', '40', '00'].entries())
        fade.addColorStop(at / 4, `#ffc878${alpha}`);
      context.fillStyle = fade;
      context.fillRect(0, 0, 128, 128);
    }),
  );
}

/** In tiles. A game's own `Glow` component is honoured, as it is the first that most designers add. */
function glowOf({ thing, look }: Figure): number {
  const carriesLantern = thing.equipment.some(({ looks }) => looks === 'lantern');
  return Number(thing.components.Glow?.radius) || (glowingTiles[carriesLantern ? 'lantern' : look] ?? 0);
}

function drawHalo(
  context: CanvasRenderingContext2D,
  { nowMs, driftMs }: Frame,
  figure: Figure,
  tiles: number,
): void {
  const { x, y } = figure.footAt(nowMs);
  const reach = tiles * TILE * (1 + 0.025 * Math.sin(driftMs / 260 + x));
  context.drawImage(halo(), x - reach, y - 6 - reach, reach * 2, reach * 2);
}

/** Warms the ground around what glows, and darkens a cave away from it. */
export function drawLight(frame: Frame): void {
  const { context, camera, cast, setting } = frame;
  const figures = [...cast.figures.values()];
  context.globalAlpha = 0.16;
  for (const figure of figures.filter(glowOf)) drawHalo(context, frame, figure, glowOf(figure));
  context.globalAlpha = 1;
  if (!setting.isDark) return;

  const [left, top] = [Math.floor(camera.view.x), Math.floor(camera.view.y)];
  const gloom = cached('gloom', () => paint(1, 1, () => undefined));
  // Giving it a size also clears it.
  Object.assign(gloom, { width: camera.view.width + 2, height: camera.view.height + 2 });
  const mask = contextOf(gloom);
  mask.fillStyle = GLOOM;
  mask.fillRect(0, 0, gloom.width, gloom.height);
  mask.globalCompositeOperation = 'destination-out';
  mask.translate(-left, -top);
  for (const figure of figures) {
    drawHalo(mask, frame, figure, glowOf(figure) + (figure.thing.traits.player ? OWN_LIGHT_TILES : 0));
  }
  context.drawImage(gloom, left, top);
}
