import { defineSentences } from '../sentences.ts';

export const parcelSentences = defineSentences('parcels', {
  arrives: 'You receive {things}.',
  arrivesFrom: 'You receive {things} from {sender}.',
  comesBack: 'Nobody is called {name}, so you get back {things}.',
  comesBackEmpty: 'Nobody is called {name}, so what you sent has come back.',
  waits: 'A parcel is waiting for you. Make room in your pack for {things}.',
  andMore: '{count} more',
  cannotBeSent: "{Thing} can't be sent.",
  tooLarge: 'That is more than a pack can hold.',
  noSuchName: 'Nobody can have that name.',
});
