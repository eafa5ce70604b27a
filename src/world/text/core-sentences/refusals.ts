import { defineSentences } from '../sentences.ts';

/** What `refused(reason)` says when it is given no text. Each is named after its reason. */
export const refusalSentences = defineSentences('core.refused', {
  'bad-amount': 'That is not an amount.',
  blocked: 'Something is in the way.',
  busy: 'You are in the middle of something.',
  'cannot-reach': "You can't reach that.",
  changed: 'That changed before you got there.',
  error: 'Something went wrong, and nothing came of it.',
  fixed: "That can't be moved.",
  gone: 'That is no longer there.',
  forbidden: "You aren't allowed to do that.",
  interrupted: 'You stop.',
  'no-room': 'There is no room for that.',
  'no-use': "You can't see how to use that.",
  'not-a-container': "That can't hold anything.",
  'not-carried': "You aren't carrying that.",
  'not-found': "You don't see that here.",
  stale: 'That is no longer on offer.',
  stunned: 'You are stunned.',
  'too-late': "Too late - it's gone!",
  'world-full': 'The world has no room for anything more.',
  'would-contain-itself': "You can't put something inside itself.",
  other: "You can't do that.",
});
