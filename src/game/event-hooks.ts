import { guard } from '../things/guard.ts';
import type { Engine } from './engine.ts';

/** Hands each event to the game, with the whole world. Events that hooks cause are handed over in turn. */
export function callEventHooks({ world, hooks, eventCounts }: Engine): void {
  const { chainDepth } = world.limits;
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
      const [own, all] = [hooks.events?.[event.kind], hooks.events?.all];
      eventCounts.set(event.kind, (eventCounts.get(event.kind) ?? 0) + 1);
      if (own) guard(world, `hooks.events.${event.kind}`, () => own(world, event));
      if (all) guard(world, 'hooks.events.all', () => all(world, event));
    }
  }
}
