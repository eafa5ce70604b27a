import { defaultLimits } from '../problems/limits.ts';
import type { Place } from '../problems/problems.ts';
import type { Sources } from './sources.ts';

export interface MapSources extends Sources {
  /** What the maps read so far take up. A small compressed file can stand for a very large map. */
  mapBytes: number;
}

/** All maps together may take this many bytes for each tile of the largest one allowed. */
const BYTES_PER_TILE = 32;

/** Asks for memory before it is taken. It reports a map that is empty or too large, and gives false. */
export function reserveTiles(
  sources: MapSources,
  { width, height }: { readonly width: number; readonly height: number },
  bytesPerTile: number,
  at: Place,
): boolean {
  const { mapSide } = sources.limits;
  const mostBytes = BYTES_PER_TILE * Math.max(mapSide, defaultLimits.mapSide) ** 2;
  const bytes = width * height * bytesPerTile;
  let what: string | undefined;
  if (!(width >= 1 && height >= 1)) what = 'This map has no tiles.';
  else if (Math.max(width, height) > mapSide) {
    what = `This map is ${width > mapSide ? 'wider' : 'taller'} than the limit of ${mapSide} tiles (mapSide).`;
  } else if (sources.mapBytes + bytes > mostBytes) {
    what = `All maps together take more than ${mostBytes} bytes, the limit that follows from mapSide.`;
  }
  if (what) sources.problems.error({ at, what });
  else sources.mapBytes += bytes;
  return !what;
}
