import assert from 'node:assert/strict';
import { test } from 'node:test';
import { scenario } from 'tickwright/testing';
import game from '../game.ts';

test('a traveller grows cold, and the fire warms them', () => {
  const camp = scenario({ zones: 'zones', schemas: 'schemas', game });
  const ada = camp.enter('Ada');

  camp.pass(15);
  assert.equal(ada.self.components.Warmth.level, 7);

  assert.deepEqual(ada.does('use fire').lines, ['You warm your hands.']);
  assert.equal(ada.self.components.Warmth.level, 10);
});
