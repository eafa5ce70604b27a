import { expect, test } from 'vitest';
import { contentVersionOf } from '../../src/game/image/world-state.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { sealContentVersion, unsealContentVersion } from '../../src/store/content-version-text.ts';
import { sealTexts, unseal, unsealJson } from '../../src/store/image/seal.ts';
import { contentFor } from '../../src/testing/scenario-content.ts';
import { zoneOf } from './host.ts';

const HALL = 'Ref: HALL\nExits:\nStart:\nInventory: CUP\n\nIt is “wide”,\n\n  and long.';
const CUP = 'Ref: CUP\nName: a cup\nAliases: CUP MUG\nReset: AFTER→5m\nWriting: Drink me.';

const contentOf = (...records) => contentFor({ zone: zoneOf(...records) }, defaultLimits);
const asJson = (value) => JSON.parse(JSON.stringify(value));
const cupIn = ({ records }) => records.find(({ key }) => key === 'TEST:CUP');
const content = contentOf(HALL, CUP);
const edition = contentVersionOf(content);

test('an edition is stored as one JSON value, and is read back whole', () => {
  expect(unsealJson(sealContentVersion(edition), 'it')).toEqual(asJson(edition));
  expect(asJson(unsealContentVersion(sealContentVersion(edition), content))).toEqual(asJson(edition));
});

test('a record that has only moved in its file is shared with the content', () => {
  const moved = contentOf(CUP, HALL);
  expect(cupIn(unsealContentVersion(sealContentVersion(edition), moved))).toBe(
    moved.archetypes.get('TEST:CUP'),
  );
});

test.each([
  ['has another value', CUP.replace('5m', '6m')],
  ['has gained a field', `${CUP}\nCapacity: 2`],
  ['has lost a field', CUP.replace('\nWriting: Drink me.', '')],
  ['has gained a component', `${CUP}\nCleanup: AFTER→1m`],
  ['has a longer list', CUP.replace('MUG', 'MUG BEAKER')],
  ['has a shorter list', CUP.replace(' MUG', '')],
])('a record that %s is read as it was saved', (_change, cup) => {
  expect(cupIn(unsealContentVersion(sealContentVersion(edition), contentOf(HALL, cup)))).toEqual(
    asJson(cupIn(edition)),
  );
});

test('texts of any length and script are sealed as if they were joined', () => {
  const texts = ['', '→'.repeat(100_000), 'a', '🙂'.repeat(50_000), 'é'];
  expect(unseal(sealTexts(texts), 'it').toString() === texts.join('')).toBe(true);
});
