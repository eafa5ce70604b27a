import { defineSentences } from '../sentences.ts';

/** Why a table cannot have one more row. */
export const tableSentences = defineSentences('core.tables', {
  emptyKey: 'That needs a name.',
  longKey: 'That name is longer than {count} characters.',
  takenKey: 'That is already taken.',
  tableFull: 'There is no room for another.',
});
