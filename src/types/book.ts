import { callUnlessVetoed } from './common/call-unless-vetoed.ts';
import { coreType } from './core-type.ts';

/** To use it or open it is to read it. */
export const book = coreType('book', {
  apply: ({ world }, thing, reader) => callUnlessVetoed(world, 'read', thing, reader),
  open: ({ world }, thing, reader) => callUnlessVetoed(world, 'read', thing, reader),
});
