import { test } from 'vitest';
import { playAtRandom } from '../support/random-play.ts';

test('random actions, typed and by id, keep every link, body and unit right', () => {
  playAtRandom({ seed: 1, numRuns: 8 });
});
