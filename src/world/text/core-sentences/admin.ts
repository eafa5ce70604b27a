import { defineSentences } from '../sentences.ts';

export const adminSentences = defineSentences('admin', {
  given: 'An admin has given you {things}.',
  taken: 'An admin has taken {things} from you.',
  moved: 'An admin has moved you.',
});
