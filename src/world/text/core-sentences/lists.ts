import { defineSentences } from '../sentences.ts';

/** What is wrong with a list or a record in a request, as the end of a sentence. */
export const listSentences = defineSentences('core.lists', {
  needsList: '{field} must be a list of at most {count} items.',
  needsFields: '{field} must have these and no more: {names}.',
});
