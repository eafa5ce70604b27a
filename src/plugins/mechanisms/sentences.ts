import { defineSentences } from '../../core.ts';

export const sentences = defineSentences('mechanisms', {
  needsWeight: 'It needs a weight on it.',
  youWork: 'You work {thing}.',
  works: '{Who} [works|work] {thing}.',
  youRelease: 'You release {thing}.',
  releases: '{Who} [releases|release] {thing}.',
  nothingHappens: 'Nothing happens.',
});
