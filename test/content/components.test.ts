import { expect, test } from 'vitest';
import { GLOW, load } from './loading.ts';

const glow = (value: string) => load([`Ref: A; glow: ${value}`, 'Ref: OIL; Name: oil'], GLOW);
const stock = (field: string) => Object.values(load([`Ref: A; ${field}`]).record('A').components)[0];

test.each([
  ['', { radius: 2, fuelLeft: 600_000, colour: 'warm', lit: false, label: '', oil: '', level: 0 }],
  ['radius=5 Colour→COLD LIT', { radius: 5, colour: 'cold', lit: true }],
  ['7 FUEL_LEFT→1.25s', { radius: 7, fuelLeft: 1250 }],
  ['FUEL-LEFT -> 1m5ms LIT→false', { fuelLeft: 60_005, lit: false }],
  ['LABEL→"Old ""Tom"" = me" OIL→oil', { label: 'Old "Tom" = me', oil: 'Z:OIL' }],
  ['LABEL → “Old Tom” LEVEL→-0.1', { label: 'Old Tom', level: Math.fround(-0.1) }],
  ['LABEL→CamelCase OIL→z:oil', { label: 'CamelCase', oil: 'Z:OIL' }],
])("a game's component is a zone field: %s", (value, expected) => {
  const { record, problems } = glow(value);
  expect(record('A').components.Glow).toMatchObject(expected);
  expect(problems).toEqual([]);
});

test.each([
  ['RADIUS→21', 'error: Glow RADIUS: "21" is above the maximum of 20.'],
  ['RADIUS→1.5', 'error: Glow RADIUS: "1.5" is not a whole number.'],
  ['FUEL_LEFT→5', 'error: Glow FUEL_LEFT: "5" is not a duration.'],
  ['COLOUR→COLT', 'Did you mean "cold"?'],
  ['OIL→OYL', 'error: Glow OIL names "OYL", but no record has that Ref. Did you mean "OIL"?'],
  ['RADUIS→5', 'warning: Glow has no key "RADUIS", so it is ignored. Did you mean "RADIUS"?'],
  ['LTI', 'warning: Glow has no key "LTI"'],
  ['LABEL→"never closed', 'error: Glow LABEL: its quotation mark is never closed'],
  [`LABEL→${'x'.repeat(1001)}`, 'limited to 1000 characters'],
])('a bad value is named: %#', (value, problem) => {
  expect(glow(value).problems.join()).toContain(problem);
});

test.each([
  ['Reset:', { after: 1000 }],
  ['Cleanup: JITTER→2.5S', { after: 0, jitter: 3000 }],
  ['Action: DUE-IN→1m30s', { after: 0, dueIn: 90_000 }],
  ['Reset: AFTER→400ms SPAWN=true', { after: 1000, spawn: true }],
  ['Armour: -3', { value: -3 }],
  ['Damage: 4', { fixed: 4, random: 0 }],
  ['Damage: 2+3', { fixed: 2, random: 3 }],
  ['Damage: -2-3', { fixed: -2, random: -3 }],
  ['Health: MAXIMUM→9 CUR→4', { maximum: 9, current: 4 }],
  ['Door: EXIT→ne OPEN', { exit: 'northeast', open: true }],
  ['Lock: HOME', { key: 'Z:HOME', locked: true }],
  ['Named: Old Tom', { name: 'Old Tom' }],
])("the engine's component reads %s", (field, expected) => {
  expect(stock(field)).toMatchObject(expected);
});

test('a managed component cannot be set from a zone', () => {
  const { record, problems } = load(['Ref: A; Locate: X→3']);
  expect(record('A').components).toEqual({});
  expect(problems).toEqual([expect.stringContaining('The engine manages Locate')]);
});

test('a reset may wait for other records, but not in a loop', () => {
  expect(load(['Ref: A; Reset: WAIT→b,HOME', 'Ref: B; Reset:']).record('A').waitsFor).toEqual([
    'Z:B',
    'Z:HOME',
  ]);
  expect(load(['Ref: A; Reset: WAIT→B', 'Ref: B; Reset: WAIT; Inventory: A']).problems).toEqual([
    'z.wrj:5  error: These wait for each other in a loop: A → B → A. Remove one WAIT.',
  ]);
});

test('a teleporter must lead to a location', () => {
  expect(load(['Ref: A; Teleporter: TO→A']).problems).toEqual([expect.stringContaining('not a location')]);
});
