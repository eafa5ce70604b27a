import type { Exit, Thing } from '../../client/index.ts';
import { TILE } from '../art/pixels.ts';
import { isRepeatOf } from '../click-guard.ts';
import { isInRoom, takeExit } from '../compass.ts';
import type { Interactions } from '../interactions.ts';
import { contains, type Point } from './setting.ts';
import type { WorldCanvas } from './world-canvas.ts';

const LONG_PRESS_MS = 450;

interface Aim {
  readonly world: Point;
  readonly tile: Point;
  readonly things: readonly Thing[];
  /** The one that a click acts on. */
  readonly thing: Thing | undefined;
  readonly exit: Exit | undefined;
}

/** A click or a tap does the likeliest thing. A right click or a long press opens the menu. */
export function watchPointer(worldCanvas: WorldCanvas, interactions: Interactions): void {
  const { canvas, camera, cast } = worldCanvas;
  const { me } = interactions;
  let mouse: MouseEvent | undefined;
  let press: ReturnType<typeof setTimeout> | undefined;
  let wasHeld = false;
  let lastClick: { readonly event: MouseEvent; readonly target: string } | undefined;

  function aimOf({ clientX, clientY }: MouseEvent): Aim {
    const { left, top } = canvas.getBoundingClientRect();
    const onScreen = { x: clientX - left, y: clientY - top };
    const world = camera.toWorld(onScreen);
    const tile = { x: Math.floor(world.x / TILE), y: Math.floor(world.y / TILE) };
    const things = cast.thingsAt(world);
    const way =
      worldCanvas.signposts.find((signpost) => contains(signpost, onScreen)) ??
      worldCanvas.setting?.exits.find(
        ({ x, y, exit }) => x === tile.x && y === tile.y && (exit.tile || isInRoom(me)),
      );
    const exit = way?.exit;
    const isInTheWay = ({ id, components }: Thing): boolean =>
      id !== me.self.id && !(exit && components.Door?.open);
    return { world, tile, things, thing: things.find(isInTheWay), exit };
  }

  function click(event: MouseEvent): void {
    const { thing, exit, tile } = aimOf(event);
    const target = `${me.place.key} ${thing?.id ?? exit?.direction}`;
    if (lastClick && lastClick.target !== target && isRepeatOf(lastClick.event, event)) return;
    lastClick = { event, target };
    if (thing) interactions.act(thing, event);
    else if (exit) void takeExit(me, exit);
    else if (!isInRoom(me)) {
      me.walk(tile.x, tile.y, { run: event.shiftKey });
      cast.mark('goal', { x: (tile.x + 0.5) * TILE, y: (tile.y + 0.5) * TILE });
    }
  }

  worldCanvas.hover = () => {
    if (!mouse) return undefined;
    const { world, thing, exit } = aimOf(mouse);
    canvas.classList.toggle('pointing', Boolean(thing ?? exit));
    return {
      ...world,
      id: thing?.id,
      hint: thing ? interactions.hint(thing) : exit ? `Go to ${exit.name}` : '',
    };
  };

  canvas.addEventListener('pointermove', (event) => {
    mouse = event.pointerType === 'mouse' ? event : undefined;
  });
  canvas.addEventListener('pointerleave', () => {
    mouse = undefined;
  });
  // Safari on a phone has no contextmenu event.
  canvas.addEventListener('pointerdown', (event) => {
    wasHeld = false;
    if (event.pointerType === 'mouse') return;
    press = setTimeout(() => {
      wasHeld = true;
      interactions.offerMenu(aimOf(event).things, event);
    }, LONG_PRESS_MS);
  });
  for (const end of ['pointerup', 'pointercancel']) canvas.addEventListener(end, () => clearTimeout(press));
  canvas.addEventListener('click', (event) => wasHeld || click(event));
  canvas.addEventListener('contextmenu', (event) => {
    event.preventDefault();
    if (!wasHeld) interactions.offerMenu(aimOf(event).things, event);
  });
}
