import type { Camera } from './camera.ts';
import type { Cast } from './cast.ts';
import type { Point, Setting } from './setting.ts';

/** All that drawing one frame needs. */
export interface Frame {
  readonly context: CanvasRenderingContext2D;
  readonly camera: Camera;
  readonly setting: Setting;
  readonly cast: Pick<Cast, 'figures' | 'shown' | 'marks'>;
  readonly selfId: number;
  readonly nowMs: number;
  /** The clock of wind and water, which stands still for those who ask for less motion. */
  readonly driftMs: number;
  /** What a click would do, and to what. The point is in art pixels. */
  readonly hover: (Point & { readonly id: number | undefined; readonly hint: string }) | undefined;
}
