import { defineSentences } from '../../core.ts';

export const sentences = defineSentences('combat', {
  cannot: "You can't attack {whom}.",
  notYourself: "You can't attack yourself.",
  already: 'You are already fighting.',
  youAttack: 'You attack {whom}!',
  attacksYou: '{Who} [attacks|attack] you!',
  attacks: '{Who} [attacks|attack] {whom}!',
  blow: '[%A] hit[/s] [%d].',
  over: 'Your fight with {whom} is over.',
  cannotLeave: "You can't leave in the middle of a fight.",
  busy: "You can't do that in a fight.",
  wearsOff: 'You feel it wear off.',
  armour: 'Armour: {points}.',
  damage: 'Damage: {least} to {most}.',
});
