import { defineSentences } from '../sentences.ts';

export const instanceSentences = defineSentences('core.instances', {
  full: 'There is no room for you there just now.',
  closed: 'That place has closed.',
  closing: 'This place closes, and you are sent back.',
  returned: 'You left this in {place}.',
});
