// Reads the entries with which a dump of the flight recorder starts.
import { inflateSync } from 'node:zlib';
import type { TypedArray } from '../../ecs/columns.ts';
import { savedColumns } from '../../game/image/capture.ts';
import type { Image } from '../../game/image/world-state.ts';
import { blankColumn } from '../../store/image/columns.ts';
import { applyPacked } from '../../store/image/patch.ts';

const LARGEST_UNSEALED_BYTES = 2 ** 30;

export function unsealed({ isSealed }: { readonly isSealed?: boolean }, bytes: Buffer): Buffer {
  return isSealed ? inflateSync(bytes, { maxOutputLength: LARGEST_UNSEALED_BYTES }) : bytes;
}

/** Each patch is unsealed only as it is applied, so that the world is not in memory twice. */
export function imageFromPatches(
  image: Pick<Image, 'head' | 'legend' | 'sleeping'>,
  patches: readonly (() => Buffer)[],
): Image {
  const columns: Record<string, TypedArray> = {};
  const texts = new Map<number, string>();
  for (const { name, type } of savedColumns(image.legend.components))
    columns[name] = blankColumn(type, image.head.size);
  for (const patch of patches) applyPacked(patch(), columns, texts);
  return { ...image, columns, texts };
}
