import type { ObjectType } from '../things/methods.ts';
import { armour } from './armour.ts';
import { book } from './book.ts';
import { button } from './button.ts';
import { container } from './container.ts';
import { door } from './door.ts';
import { food } from './food.ts';
import { gate } from './gate.ts';
import { key } from './key.ts';
import { mat } from './mat.ts';
import { potion } from './potion.ts';
import { shop } from './shop.ts';
import { sign } from './sign.ts';
import { teleporter } from './teleporter.ts';
import { weapon } from './weapon.ts';

/** Every type that the engine ships. Where a record implies several, they are tried in this order. */
export const objectTypes = {
  potion,
  food,
  book,
  sign,
  key,
  gate,
  door,
  container,
  weapon,
  armour,
  teleporter,
  button,
  shop,
  mat,
} satisfies Record<string, ObjectType>;
