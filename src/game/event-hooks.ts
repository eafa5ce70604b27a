import { NONE } from '../ecs/columns.ts';
import type { WorldEvent } from '../world/events/events.ts';
import type { Extensions } from '../world/extensions.ts';
import { callHandler } from '../world/methods/calls.ts';
import type { CoreWorld } from '../world/world.ts';
import type { Engine } from './engine.ts';

function callHooks(
  world: CoreWorld,
  hooks: ReturnType<Extensions['eventHooks']['get']>,
  event: WorldEvent,
): void {
  if (!hooks) return;
  const thing = event.thing || event.target || event.actor || NONE;
  for (const { label, run } of hooks) callHandler(world, label, thing, () => run(world.public, event));
}

/** Hands each event to the plugins, with the whole world. Events that hooks cause are handed over in turn. */
export function callEventHooks({ world, eventCounts }: Engine): void {
  const { chainDepth } = world.limits;
  const { eventHooks } = world.extensions;
  // Counting events, and not rounds, also stops a hook that causes two for each one.
  let allowance = world.events.length * chainDepth;
  while (world.events.length > 0) {
    const events = world.events.splice(0);
    allowance -= events.length;
    if (allowance < 0) {
      world.calls.onError(
        'hooks.events',
        new RangeError(`Events caused ${chainDepth} times as many events (limits.chainDepth).`),
      );
      return;
    }
    for (const event of events) {
      eventCounts.set(event.kind, (eventCounts.get(event.kind) ?? 0) + 1);
      callHooks(world, eventHooks.get(event.kind), event);
      callHooks(world, eventHooks.get('all'), event);
    }
  }
}
