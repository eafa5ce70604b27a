import type { Point } from '../../../web/view/setting.ts';

const DRAG_PIXELS = 4;
const ZOOM_STEP = 1.5;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowRight: { x: 1, y: 0 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
};

/** Points are the canvas's, in CSS pixels. */
export interface Gestures {
  pan(across: number, down: number): void;
  /** An arrow key. With Shift it goes further. */
  step(way: Point, isFar: boolean): void;
  zoom(factor: number, fixed?: Point): void;
  fit(): void;
  point(at: Point | undefined): void;
  choose(at?: Point): void;
}

export const zoomIn = (gestures: Gestures): void => gestures.zoom(ZOOM_STEP);
export const zoomOut = (gestures: Gestures): void => gestures.zoom(1 / ZOOM_STEP);

const KEYS: Readonly<Record<string, (gestures: Gestures) => void>> = {
  '+': zoomIn,
  '=': zoomIn,
  '-': zoomOut,
  '0': (gestures) => gestures.fit(),
  Enter: (gestures) => gestures.choose(),
};

const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });

function listenToPointer(canvas: HTMLCanvasElement, gestures: Gestures): void {
  let press: { last: Point; isDrag: boolean } | undefined;
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    press = { last: pointOf(event), isDrag: false };
  });
  canvas.addEventListener('pointermove', (event) => {
    const at = pointOf(event);
    if (!press) return gestures.point(at);
    const [across, down] = [press.last.x - at.x, press.last.y - at.y];
    if (!press.isDrag && Math.hypot(across, down) < DRAG_PIXELS) return;
    press = { last: at, isDrag: true };
    gestures.pan(across, down);
  });
  canvas.addEventListener('pointerup', (event) => {
    if (press && !press.isDrag) gestures.choose(pointOf(event));
  });
  canvas.addEventListener('lostpointercapture', () => {
    press = undefined;
  });
  canvas.addEventListener('pointerleave', () => gestures.point(undefined));
}

/** Turns what a mouse, a finger or a keyboard does on a canvas into gestures. */
export function listenForGestures(canvas: HTMLCanvasElement, gestures: Gestures, isZoomable: boolean): void {
  listenToPointer(canvas, gestures);
  if (!isZoomable) return;
  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    gestures.zoom(ZOOM_STEP ** Math.max(-1, Math.min(1, -event.deltaY / 100)), pointOf(event));
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
  canvas.addEventListener('keydown', (event) => {
    const [way, act] = [ARROWS[event.key], KEYS[event.key]];
    if (event.ctrlKey || event.metaKey || event.altKey || !(way || act)) return;
    event.preventDefault();
    if (way) gestures.step(way, event.shiftKey);
    else act(gestures);
  });
}
