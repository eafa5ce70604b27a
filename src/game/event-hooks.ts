import { guard } from '../things/guard.ts';
import type { Engine } from './engine.ts';

/** Hands each event to the game, with the whole world. Events that hooks cause are handed over in turn. */
export function callEventHooks({ world, hooks, eventCounts }: Engine): void {
  const { chainDepth } = world.limits;
  for (let round = 0; world.events.length > 0; round++) {
    const events = world.events.splice(0);
    if (round === chainDepth) {
      world.calls.onError(
        'hooks.events',
        new RangeError(`Events caused events ${chainDepth} deep (limits.chainDepth).`),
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
