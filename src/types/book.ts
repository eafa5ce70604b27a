import { objectType } from '../things/methods.ts';
import { asIf } from './common/as-if.ts';
import { refuseUnpaid } from './common/unpaid.ts';

/** To use it or open it is to read it. */
export const book = objectType('book', {
  apply: ({ world }, thing, reader) => refuseUnpaid(world, thing) ?? asIf(world, 'read', thing, reader),
  open: ({ world }, thing, reader) => asIf(world, 'read', thing, reader),
});
