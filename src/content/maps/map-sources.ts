import { defaultLimits } from '../../problems/limits.ts';
import type { Place } from '../../problems/problems.ts';
import type { Sources } from '../files/sources.ts';

export interface MapSources extends Sources {
  /** What the maps read so far take up. A small compressed file can stand for a very large map. */
  mapBytes: number;
}

/** About what one exit or start takes by the time that it is linked. */
export const BYTES_PER_MARK = 2048;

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
  if (width < 1 || height < 1) {
    sources.problems.error({ at, what: 'This map has no tiles.' });
  } else if (width > mapSide || height > mapSide) {
    const what = `This map is ${width > mapSide ? 'wider' : 'taller'} than the limit of ${mapSide} tiles (mapSide).`;
    sources.problems.error({ at, what });
  } else {
    return reserveBytes(sources, width * height * bytesPerTile, at);
  }
  return false;
}

/** Only the first refusal is reported, since every later one would say the same. */
export function reserveBytes(sources: MapSources, bytes: number, at: Place): boolean {
  const most = BYTES_PER_TILE * Math.max(sources.limits.mapSide, defaultLimits.mapSide) ** 2;
  if (sources.mapBytes > most) return false;
  sources.mapBytes += bytes;
  if (sources.mapBytes <= most) return true;
  const what = `All maps together would take more than ${most} bytes, the limit that follows from mapSide.`;
  sources.problems.error({ at, what });
  return false;
}
