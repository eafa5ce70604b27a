import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memoryFiles } from '../../src/content/files/memory-files.ts';
import { loadContent } from '../../src/content/load.ts';
import { defaultLimits } from '../../src/problems/limits.ts';
import { choosePlugins } from '../../src/server/choose-plugins.ts';
import { GLOW, load, loadFiles, zone } from './loading.ts';

const MAP = { 'a.map': '...\n...' };

describe('a value that cannot be read', () => {
  test.each([
    [
      'Health: MAXIMUM→1,500',
      /Health MAXIMUM: "1,500" is not a whole number.*no separator between thousands/,
    ],
    ['Health: MAXIMUM→1 500', /"500" belongs to no key.*no spaces/],
    ['Health: MAXIMUM→', /Health MAXIMUM: it has no value/],
    ['Damage: 2d6', /"2d6" is not a whole number.*not dice/],
    ['Damage: d6', /not dice/],
    ['Armour: ten', /"ten" is not a whole number/],
    ['Reset: AFTER→1d', /"1d" is not a duration/],
    ['Reset: AFTER→1m 30s', /"30s" belongs to no key/],
    ['Reset: SPAWN→yes', /neither true nor false/],
    ['Cleanup: soon', /"soon" is not a duration/],
    ['Action: JITTER→-5s', /"-5s" is not a duration/],
    ['Door: EXIT→nroth', /Did you mean "north"/],
    ['Barrier: EXIT→nroth', /is not a direction.*"north"/],
    ['Amount: 1,000', /no separator between thousands/],
    ['Glow: LEVEL→0,5', /a point before a fraction/],
    ['Body: HAND→two', /not a slot and a count/],
    ['Wearable: HAND 2', /"2" is not a slot and a count/],
    ['Gender: femail', /Did you mean "female"/],
    ['Start: 1.1; Map: a.map', /"1.1" is not a tile/],
    ['Inventory: B→1.1; Map: a.map', /tile that cannot be read, in "B→1.1"/],
    ['Exits: N→1.1→B; Map: a.map', /tile that cannot be read/],
  ])('%s is an error that names the cause', (field, cause) => {
    const { content, problems } = load([`Ref: A; ${field}`, 'Ref: B; Name: b'], { ...GLOW, ...MAP });
    expect(problems).toEqual([expect.stringMatching(cause)]);
    expect(problems[0]).toMatch(/^z.wrj:2 +error/);
    expect(content).toBeUndefined();
  });

  test('takes its default in the files of a recording, which must still play', () => {
    const files = memoryFiles({ 'z.wrj': zone('Ref: A; Damage: 2d6;; Text.; Ref: B; Name: b') });
    const { content } = loadContent({
      ...choosePlugins(),
      zones: '.',
      files,
      limits: defaultLimits,
      isLenient: true,
    });
    expect(content.archetypes.get('Z:A').components.Damage).toEqual({ fixed: 0, random: 0 });
  });

  test('never loads as another number', () => {
    const written = fc.string({ unit: fc.constantFrom(...'0159,. _dk+-'), minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(written, (rest) => {
        const { content, problems } = load([`Ref: A; Health: MAXIMUM→1${rest}`]);
        if (problems.length > 0) return;
        const { maximum } = content.archetypes.get('Z:A').components.Health;
        expect(maximum).toBe(Number(`1${rest}`.trim().replace(/,$/, '')));
      }),
      { seed: 1, numRuns: 150 },
    );
  });
});

test('former names of a component, a field and a word are honoured, in dialogue too', () => {
  const { record, problems } = load(
    [
      'Ref: SWORD; Sharp: POWER→7 COLOUR→crimson; Dialogue: HI',
      'Page: HI; Choice: Hone. → set Sharp.power = 9',
    ],
    {
      'components/edge.yaml': `
name: Edge
was: Sharp
fields:
  might: { type: u8, was: power }
  colour: { type: enum, values: [grey, red], valuesWere: { crimson: red } }`,
    },
  );
  expect(problems).toEqual([]);
  expect(record('SWORD').components).toEqual({ Edge: { might: 7, colour: 'red' } });
  expect(record('SWORD').dialogue.pages[0].choices[0].sets).toMatchObject([
    { component: 'Edge', field: 'might' },
  ]);
});

describe('templates', () => {
  test.each([
    ['Health', 'MAXIMUM→1,500'],
    ['Health', 'MAXIMUN→5'],
    ['Damage', '2d6'],
    ['Capacity', 'lots'],
    ['Gender', 'femail'],
    ['Glow', 'OIL→NOWHERE'],
    ['Inventory', 'NOWHERE'],
    ['Loot', 'HOME'],
    ['Exits', 'N→NOWHERE'],
    ['Wearable', 'HAED'],
    ['Veto', 'GRAB→No.'],
    ['OnAction', 'SAYY hi'],
    ['Barrier', 'DENY→CAT'],
    ['Teleporter', 'TO→T'],
    ['Reset', 'WAIT→NOWHERE'],
  ])('a mistake in "%s: %s" is reported once, at the template', (field, value) => {
    const users = [`Ref: A; ${field}: @T`, `Ref: B; ${field}: @A`, `Ref: C; ${field}:; @T`];
    const { problems } = load([`Ref: T; ${field}: ${value}`, ...users], GLOW);
    expect(problems).toEqual([expect.stringMatching(/^z.wrj:2 /)]);
  });

  test("a misspelt field's users point at it, however many they are", () => {
    const { problems } = load(['Ref: T; Helth: 5', ...[...'ABC'].map((ref) => `Ref: ${ref}; Health: @T`)]);
    expect(problems).toEqual([
      expect.stringMatching(/^z.wrj:2 .*"@T" has no Health field/),
      expect.stringMatching(/^z.wrj:2 .*Did you mean "Health"/),
    ]);
  });

  test('the same mistake, written again, is reported again, on its own line', () => {
    const { problems } = load([
      'Ref: T; Armour: ten; Inventory: HOME2',
      'Ref: A; Armour: @T; Inventory: @T; HOME3',
      'Ref: B; Armour: ten',
    ]);
    expect(problems.map((problem) => problem.split(' ')[0])).toEqual([
      'z.wrj:2',
      'z.wrj:3',
      'z.wrj:8',
      'z.wrj:11',
    ]);
  });

  test.each([
    ['Health', 'MAXIMUM→20', 'MAX→4', ' '],
    ['Armour', '10', '5', ' '],
    ['Damage', '2+3', '4+1', ' '],
    ['Body', 'HAND→2', 'HAND→4', ' '],
    ['Exits', 'N→HOME', 'NORTH→T', ' '],
    ['Barrier', 'EXIT→N', 'EXIT→S', ' '],
    ['Veto', 'GET→No.', 'GET→Never.', ' : '],
    ['Messages', 'OnExit→Bye.', 'OnExit→Gone.', ' : '],
    ['Map: a.map; Legend', '.→grass', '.→sand', ' '],
  ])('an override of %s works before the @ref, and gets a warning after it', (field, base, own, gap) => {
    const loaded = (value) => load([`Ref: T; ${field}: ${base}`, `Ref: A; ${field}: ${value}`], MAP);
    const before = loaded(`${own}${gap}@T`);
    expect(before.problems).toEqual([]);
    expect(before.record('A')).toEqual(loaded(own).record('A'));
    expect(loaded(`@T${gap}${own}`).problems).toEqual([
      expect.stringMatching(/^z.wrj:[57] +warning: .* is ignored, because "@T".*Put it before @T/),
    ]);
  });

  test('a new key after an @ref, and one template over another, are as meant', () => {
    const templates = ['Ref: T; Health: MAXIMUM→20', 'Ref: U; Health: MAXIMUM→9'];
    const { record, problems } = load([...templates, 'Ref: A; Health: @T @U RESTORE→2']);
    expect(problems).toEqual([]);
    expect(record('A').components.Health).toMatchObject({ maximum: 20, restore: 2 });
  });
});

describe('a missing %%', () => {
  const records = [
    'Zone: Z',
    'Ref: HOME; Exits: N→HALL; Start:; Inventory: CHEST;; A home.',
    'Name: a chest; ref: CHEST; Inventory: TOM',
    'Ref: HALL; Exits: S→HOME',
    'Ref: TOM; Name: Tom; Dialogue: HI',
    'Page: HI; Choice: Bye. → goto BYE;; Hello.',
    'Page: BYE; Choice: Bye.',
  ];
  const parts = zone(...records).split('\n%%\n');

  test.each(['', '%', '%%%', '% %'])('is the one problem wherever it is, written as "%s"', (written) => {
    expect(loadFiles({ 'z.wrj': parts.join('\n%%\n') }).problems).toEqual([]);
    for (let gap = 1; gap < parts.length; gap++) {
      const text = [parts.slice(0, gap).join('\n%%\n'), written, parts.slice(gap).join('\n%%\n')];
      const { problems } = loadFiles({ 'z.wrj': text.filter(Boolean).join('\n') });
      expect(problems).toEqual([expect.stringContaining('error: A line of %% is missing')]);
    }
  });
});

describe('resets', () => {
  const waiting = (wait) => load([`Ref: A; Reset: ${wait} AFTER→5s`, 'Ref: B; Reset:', 'Ref: C; Reset:']);

  test('a WAIT list may have spaces after its commas, but needs the commas', () => {
    expect(waiting('WAIT→B, C').problems).toEqual([]);
    expect(waiting('WAIT→B, C').record('A').waitsFor).toEqual(['Z:B', 'Z:C']);
    expect(waiting('WAIT→B C').problems).toEqual([expect.stringMatching(/warning.*not wait for "C".*comma/)]);
  });

  test("an NPC's equipment with no Reset gets a warning if the NPC has one", () => {
    const guard = (own, caps) =>
      load([
        `Ref: GUARD; Location: HOME; Wander:; Body: HEAD; Inventory: CAP; Wearing: CAP${own}`,
        `Ref: CAP; Wearable: HEAD${caps}`,
      ]).problems;
    expect(guard('; Reset:', '')).toEqual([
      expect.stringMatching(/:6 .*"CAP".*never return.*Give it a Reset/),
    ]);
    expect(guard('; Reset:', '; Reset:')).toEqual([]);
    expect(guard('', '')).toEqual([]);
  });
});

test('a no-break space that spoils a schema is named', () => {
  const { problems } = load([], { 'components/a.yaml': 'name:\u00a0A\ndoc: Pasted.' });
  expect(problems).toEqual([expect.stringContaining('Line 1 has a no-break space')]);
});
