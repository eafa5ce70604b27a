import { definePlugin } from '../../core.ts';
import { content } from './content.ts';
import { food } from './food.ts';
import { potion } from './potion.ts';
import { sentences } from './sentences.ts';
import { simulate } from './simulate.ts';

/** Food, drink and potions. */
export const consumables = definePlugin({
  name: 'consumables',
  ...content,
  sentences,
  types: [potion, food],
  simulate,
});
