import type { BuildOptions, Built } from '../../game/build-world.ts';
import { ConvertedInstances } from '../../game/reconcile/instances/converted-instances.ts';
import { Slicer } from './scan.ts';

/** Each pass takes those that fell asleep during the one before. What the last leaves is converted at the swap. */
const PASSES = 3;

/** Converts a running world's sleeping instances in memory, a few between each two ticks. */
export async function convertInstances(
  running: () => Built,
  options: BuildOptions,
  signal?: AbortSignal,
): Promise<ConvertedInstances | undefined> {
  if (running().world.instances.sleeping.size === 0) return undefined;
  const converted = new ConvertedInstances(running(), options);
  const slicer = new Slicer();
  for (let pass = 0; pass < PASSES; pass++) {
    for (const sleeping of [...running().world.instances.sleeping.values()]) {
      if (converted.hasTried(sleeping)) continue;
      await slicer.spend({ body: sleeping.packed });
      signal?.throwIfAborted();
      converted.convert(sleeping);
    }
  }
  return converted;
}
