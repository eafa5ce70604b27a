import type { Place } from '../../../problems/problems.ts';
import { type MapSources, reserveBytes } from '../map-sources.ts';
import { boundsOf, type Point, type Run, runsIn } from './walls/outlines.ts';

export const BYTES_PER_CROSSING = 16;

/** As `runsIn`. The work is charged to the maps' memory, because one short line can cover a whole map. */
export function runsUnder(
  outline: readonly Point[],
  at: Place,
  { width, height }: { readonly width: number; readonly height: number },
  sources: MapSources,
  bytesPerTile: number,
): Iterable<Run> {
  const { left, top, right, bottom } = boundsOf(outline);
  const rows = Math.min(height, bottom - top + 1);
  const cost =
    rows * (Math.min(width, right - left + 1) * bytesPerTile + outline.length * BYTES_PER_CROSSING);
  return reserveBytes(sources, cost || 0, at) ? runsIn(outline, width, height) : [];
}
