import { defineSentences } from '../sentences.ts';

export const nameSentences = defineSentences('core.names', {
  counted: '{name} ({amount})',
  list: '{list}, {next}',
  listEnd: '{list} and {last}',
  others: '{count} more',
  repeated: '{line} (×{count})',
});

export const useNames = defineSentences('core.uses', { held: 'held', worn: 'worn', wielded: 'wielded' });
