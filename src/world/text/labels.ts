import type { Entity } from '../../ecs/columns.ts';
import { describeValue } from '../../problems/describe-value.ts';
import { refuseAsync, reportSlip } from '../methods/calls.ts';
import type { WorldView } from '../public-world.ts';
import type { CoreView } from '../world.ts';

/** What plugins add to the core's words about a thing. Each gives nothing for a thing that it has no word on. */
export interface Labels {
  /** After its name where a place is described, as in "for 2 coins". */
  seen?(world: WorldView, thing: Entity): string | undefined;
  /** After its name in a list of what is carried. */
  carried?(world: WorldView, thing: Entity): string | undefined;
  /** A line for whoever has just taken this much of it. */
  taken?(world: WorldView, thing: Entity, amount: number): string | undefined;
  /** A line for whoever examines it. */
  examined?(world: WorldView, thing: Entity, viewer: Entity): string | undefined;
  /** For a thing with `Named`: the words that it answers to, with spaces between, in place of those of its name. */
  aliases?(world: WorldView, thing: Entity): string | undefined;
}

export const labelKinds = ['seen', 'carried', 'taken', 'examined', 'aliases'] as const;

export type AnyLabel = (world: WorldView, thing: Entity, detail: number) => string | undefined;

/** Every plugin's label of one kind, with `joiner` between them. */
export function labelOf(
  world: CoreView,
  kind: keyof Labels,
  thing: Entity,
  joiner: string,
  detail = 0,
): string {
  let all = '';
  const { tracer } = world.calls;
  for (const { label, run } of world.extensions.labels[kind]) {
    tracer?.enter(label, thing);
    try {
      const text = run(world.public, thing, detail);
      if (!text) continue;
      refuseAsync(world.calls, label, text);
      if (typeof text !== 'string')
        throw new TypeError(`It must answer with a string, not ${describeValue(text)}.`);
      all = all === '' ? text : all + joiner + text;
    } catch (error) {
      reportSlip(world.calls, label, error);
    } finally {
      tracer?.leave();
    }
  }
  return all;
}
