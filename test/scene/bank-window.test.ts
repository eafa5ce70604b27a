import { expect, test } from 'vitest';
import { namesOf, stage, succeeds, thing } from '../support/stage.ts';

test('a vault is shown whole when its player turns from one bank to another', () => {
  const { ada } = stage('DESK SAFE MUG', [thing('DESK', 'Bank:'), thing('SAFE', 'Bank:'), thing('MUG')]);
  succeeds(ada, 'get mug', 'put mug in desk', 'open desk', 'open safe');
  expect(namesOf(ada.modal.contents)).toEqual(['a mug']);
});
