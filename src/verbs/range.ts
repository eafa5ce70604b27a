import { LONGEST_RANGE } from '../ecs/schema.ts';
import { describeValue } from '../problems/describe-value.ts';
import type { Range } from '../world/locations/sight.ts';
import { callHandler } from '../world/methods/calls.ts';
import type { CoreWorld } from '../world/world.ts';
import type { VerbContext } from './verb.ts';
import type { VerbDefinition } from './verb-definition.ts';

export type Ranging = Pick<VerbDefinition, 'range' | 'needsSight'>;

export function isRange(tiles: unknown): boolean {
  return Number.isInteger(tiles) && (tiles as number) >= 0 && (tiles as number) <= LONGEST_RANGE;
}

function tilesFor({ world, actor }: VerbContext, { range, needsSight }: Ranging, label: string): number {
  if (typeof range !== 'function') return range ?? (needsSight ? LONGEST_RANGE : 0);
  const core = world as CoreWorld;
  const tiles = callHandler(core, `${label}.range`, actor, () => {
    const given = range(core.public, actor);
    if (isRange(given)) return given;
    throw new RangeError(`It must answer with 0 to ${LONGEST_RANGE} tiles, not ${describeValue(given)}.`);
  });
  return typeof tiles === 'number' ? tiles : 0;
}

/** Undefined if the actor must touch the thing. */
export function rangeFor(context: VerbContext, ranging: Ranging, label: string): Range | undefined {
  const tiles = tilesFor(context, ranging, label);
  return tiles > 0 ? { tiles, needsSight: ranging.needsSight === true } : undefined;
}
