import { defineSentences } from '../../core.ts';

export const sentences = defineSentences('npcs', {
  acts: '{Who} {text}',
  sneezes: 'sneezes.',
});
