import { defineSentences } from '../../core.ts';

export const sentences = defineSentences('consumables', {
  youEat: 'You eat {what}.',
  eats: '{Who} [eats|eat] {what}.',
  youDrink: 'You drink {what}.',
  drinks: '{Who} [drinks|drink] {what}.',
  from: 'from {source}',
  takesHold: 'You feel it take hold.',
});
