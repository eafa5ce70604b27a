import { defineSentences } from '../sentences.ts';

export const speechSentences = defineSentences('core.speech', {
  youSay: 'You say: {text}',
  says: '{Who} says: {text}',
  youShout: 'You shout: {text}',
  shouts: '{Who} shouts: {text}',
  distantShout: 'Someone shouts: {text}',
  youTell: 'You say to {whom}: {text}',
  tellsYou: '{Who} says to you: {text}',
  tells: '{Who} says to {whom}: {text}',
  youWhisper: 'You whisper to {whom}: {text}',
  whispersToYou: '{Who} whispers to you: {text}',
  whispers: '{Who} whispers something to {whom}.',

  sayWhat: 'What do you want to say?',
  shoutWhat: 'What do you want to shout?',
  tellWhat: 'What do you want to tell?',
  whisperWhat: 'What do you want to whisper?',
  toWhom: 'To whom?',
  muted: 'You are muted.',
  tooLong: 'You can say {count} characters at once.',
  tooFast: 'You are talking too fast.',
});
