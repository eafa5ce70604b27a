import type { ObjectType } from '../world/methods/methods.ts';
import { armour } from './armour.ts';
import { book } from './book.ts';
import { container } from './container.ts';
import { sign } from './sign.ts';
import { weapon } from './weapon.ts';

/** The core's own types. Where a record implies several, they are tried in this order. */
export const coreTypes: readonly ObjectType[] = [book, sign, container, weapon, armour];
