import { defineSentences } from '../../core.ts';

export const sentences = defineSentences('health', {
  left: 'Health: {current} of {maximum}.',
  youDie: 'You die.',
  dies: '{Who} [dies|die].',
  corpse: 'the corpse of {who}',
  youWake: 'You wake, weak but with all your belongings.',
  tooSoon: "You can't leave so soon after being hit.",
});
