import { defineSentences } from '../sentences.ts';

export const parcelSentences = defineSentences('parcels', {
  arrives: 'You receive {things}.',
  arrivesFrom: 'You receive {things} from {sender}.',
  unknownName: 'Nobody is called {name}, so you get back {things}.',
  tooManyWaiting: 'Too many parcels are waiting for {name}, so you get back {things}.',
  noThings: 'what you sent',
  waits: 'A parcel is waiting for you. Make room in your pack for {things}.',
  andMore: '{count} more',
  cannotBeSent: "{Thing} can't be sent.",
  tooLarge: 'That is more than a pack can hold.',
  noSuchName: 'Nobody can have that name.',
});
