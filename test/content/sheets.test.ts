import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GLOW, load } from './loading.ts';

const sheet = (text: string, records: string[] = [], limits = {}) =>
  load(records, { ...GLOW, 's.csv': text }, limits);

/** The records of the zone S, without their places. */
function recordsIn({ content, problems }) {
  expect(problems).toEqual([]);
  return [...content.archetypes.values()].flatMap((each) =>
    each.key.startsWith('S:') ? { ...each, at: undefined } : [],
  );
}

const asZone = (text: string) => recordsIn(load([], { ...GLOW, 's.wrj': `Zone: S\n%%\n${text}` }));

describe('a sheet', () => {
  const clean = `Ref,Name,Narrative,Glow.radius,Glow.lit,Glow.level,Damage,Description
LAMP,"a lamp, lit",FALSE,5,TRUE,0.5,2+3,"It says ""hot"".

Mind."
SIGN,a café sign,TRUE,1,,,,
`;
  const expected = asZone(`Ref: LAMP
Name: a lamp, lit
Glow: RADIUS→5 LIT LEVEL→0.5
Damage: 2+3

It says "hot".

Mind.
%%
Ref: SIGN
Name: a café sign
Narrative:
Glow: 1`);
  const parted = (by: string) => clean.replace(/,(?! lit)/g, by);

  test.each([
    ['commas', clean],
    ['a byte-order mark and CRLF', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    [
      'semicolons, in German',
      parted(';').replace('0.5', '0,5').replaceAll('TRUE', 'WAHR').replace('FALSE', 'FALSCH'),
    ],
    ['captions and a total', `${clean.replace('SIGN,', 'Things to read:,,\nSIGN,')}Total,,,6,,0.5,,\n`],
    ['tabs', parted('\t')],
    ['a sep= line', `sep=|\n${parted('|')}`],
    ['spaces around cells', parted(' , ')],
    [
      'titles, notes and blank rows',
      `Lamps; signs\n,,,\n\n${clean.replace('SIGN,', ',,FALSE,,\n// Scenery\n\nSIGN,')},,,\n`,
    ],
    [
      'empty columns',
      clean.replace(/^(Ref|LAMP|SIGN)/gm, ',$1').replace(/(Description|Mind\."|,,,,)\n/g, '$1,,\n'),
    ],
    [
      'other spellings',
      clean.replace('Ref,Name', 'REF, name:').replace('Glow.lit', 'glow.LIT').replace('TRUE', 'yes'),
    ],
  ])('saved with %s is the zone that it spells', (_how, text) => {
    expect(recordsIn(sheet(text))).toEqual(expected);
  });

  test('fills lists, exits, vetoes and slots by key, beside a column of the whole field', () => {
    const text = `Ref,Exits.n,Exits,Veto.get,Veto.drop,Body.hand,Damage,Damage.random,Glow.label,Glow.fuel left,Barrier.exit,Barrier.deny
A,Z:HOME,S→A,No.,"Never, ever.",2,2+3,9,me@home 6" wide,"1,5 m",N,"RAT, CAT"`;
    expect(recordsIn(sheet(text))).toEqual(
      asZone(`Ref: A
Exits: N→Z:HOME S→A
Veto: GET→No. : DROP→Never, ever.
Body: HAND→2
Damage: 2+9
Glow: LABEL→"me@@home 6"" wide" FUEL_LEFT→90s
Barrier: EXIT→N DENY→RAT,CAT`),
    );
  });

  test('extends a zone file and is extended by one, and FALSE takes an inherited field away', () => {
    const { record } = sheet('Ref,Extends,Glow.radius,Narrative,Reset\nB,Z:A,7,FALSE,FALSE', [
      'Ref: A; Narrative:; Glow: 1 LIT; Reset:',
      'Ref: C; Extends: S:B',
    ]);
    expect(record('C').isNarrative).toBe(false);
    expect(record('C').components).toEqual({ Glow: expect.objectContaining({ radius: 7, lit: true }) });
  });

  test('holds pages of dialogue', () => {
    const { record } = sheet(
      'Ref,Dialogue,Page,Description,Choice,Choice\nMAN,HI,,,,\n,,HI,Well?,"Yes.\nNo.",Maybe.',
    );
    expect(record('S:MAN').dialogue.pages[0].choices.map(({ text }) => text)).toEqual([
      'Yes.',
      'No.',
      'Maybe.',
    ]);
  });

  test("is not an editor's lock file, nor any CSV that has no Ref", () => {
    const { content, problems } = load([], {
      '~$s.csv': '\0',
      '.~lock.s.csv#': 'x',
      'sales.csv': 'day,sum\n1,2',
    });
    expect(content.zones.map(({ file }) => file)).toEqual(['z.wrj']);
    expect(problems).toEqual([expect.stringMatching(/^sales.csv:1 {2}warning: .* so this file is ignored/)]);
  });
});

describe('numbers', () => {
  const read = (delimiter: string, amount: string, level: string) => {
    const { content, problems } = sheet(
      ['Ref,Amount,Glow.level', `A,"$1","$2"`]
        .join('\n')
        .replaceAll(',', delimiter)
        .replace('$1', amount)
        .replace('$2', level),
    );
    const record = content?.archetypes.get('S:A');
    return record ? [record.amount, record.components.Glow.level] : problems;
  };

  test.each([
    [',', '1,500', '1.125', [1500, 1.125]],
    [',', '1,234,567', '1,000.5', [1_234_567, 1000.5]],
    [',', '5.00', '0,25', [5, 0.25]],
    [';', '1.500', '0,125', [1500, 0.125]],
    [';', '1\u202F500', '−1.000,5', [1500, -1000.5]],
    [';', '1’500', '1,5E+02', [1500, 150]],
    [';', '2,00', '1,125', [2, 1.125]],
  ])('between %s, %s and %s are read', (delimiter, amount, level, values) => {
    expect(read(delimiter, amount, level)).toEqual(values);
  });

  test.each([
    [',', '1.000', '1', '"1.000" may mean 1000 or 1.'],
    [',', '1', '1,125', '"1,125" may mean 1125 or 1.125. Write 1125 or 1.1250'],
    [',', '2,00', '1.125', '"1.125" may mean'],
    [';', '1.500', '1', '"1.500" may mean'],
    ['\t', '1', '1,500', '"1,500" may mean'],
    [',', '1,5', '1', 'is not a whole number'],
    [',', '1', '50%', '"50%" is not a number'],
  ])('between %s, %s and %s are not guessed at', (delimiter, amount, level, problem) => {
    expect(read(delimiter, amount, level)).toEqual([expect.stringContaining(problem)]);
  });
});

describe('mistakes', () => {
  test('a bad cell is named by the row and column that a spreadsheet shows', () => {
    const { content, problems } = sheet(
      'sep=,\nLamps\n\nRef,Description,Glow.lit,Glow.radius\nA,"One\nTwo",,1\n\nB,,TRUE,lots',
    );
    expect(content).toBeUndefined();
    expect(problems).toEqual([
      's.csv:6:4  error: Row 6, column D (Glow.radius): Glow RADIUS: "lots" is not a whole number.',
    ]);
  });

  test.each([
    [
      'Ref,Glow.raduis\nA,1\nB,2',
      'warning: Row 1, column B (Glow.raduis): Glow has no key "raduis", so this column is ignored. Did you mean "radius"?',
    ],
    ['Ref,Nmae,// notes\nA,a,b\nB,b,c', 'Row 1, column B (Nmae): "Nmae" is not a field or a component'],
    ['Ref,Name.first\nA,a', 'Name has no keys'],
    ['Ref,Alias,aliases\nA,a,b', 'error: Row 1, column C (aliases): An earlier column has the same meaning.'],
    ['Ref,Name\nA,a lamp, lit', 'error: Row 2, column C: This row has more cells than there are headings.'],
    ['Ref,,Name\nA,x,a\nB,y,b', 'warning: Row 2, column B: This column has no heading'],
    ['Ref,Name\n\nA,"a lamp\nB,"a jug"\n', 'error: Row 3, column B (Name): The quotation mark'],
    ['Ref,Name\nA,"a lamp\n', 'error: Row 2, column B (Name): The quotation mark'],
    ['Ref,Aliases\nA,#NAME?', 'error: Row 2, column B (Aliases): "#NAME?" is what a spreadsheet shows'],
    ['Ref,Narrative\nA,maybe', 'error: Row 2, column B (Narrative): "maybe" is neither true nor false.'],
    ['Ref,Name\nA,a\n,b', 's.csv:3  warning: This record has no Ref'],
    ['Ref,Name\nA,a\na,b', 'Row 3, column A (Ref): "A" is also the Ref of the record in row 2'],
    [`Ref${','.repeat(27)}Loot\nA${','.repeat(27)}NONE`, 'Row 2, column AB (Loot): Loot names "NONE"'],
    [`Ref${','.repeat(20_000)}`, 'error: A sheet is limited to'],
  ])('%#', (text, problem) => {
    expect(sheet(text).problems).toEqual([expect.stringContaining(problem)]);
  });

  test('a sheet and its cells have the limits of any zone', () => {
    const text = `Ref,Writing\nA,${'x'.repeat(900)}`;
    expect(sheet(text, [], { fileBytes: 800 }).problems).toEqual([expect.stringContaining('(fileBytes)')]);
    expect(sheet(text, [], { fieldBytes: 800 }).problems).toEqual([expect.stringContaining('(fieldBytes)')]);
  });

  test('a sheet cannot have the name of another zone', () => {
    expect(load([], { 'z.csv': 'Ref,Name\nA,a' }).problems).toEqual([
      expect.stringContaining('already belongs to z.csv'),
    ]);
  });
});

test('any records come back from a sheet as they went in, however it is saved', () => {
  const text = fc
    .string({ unit: fc.constantFrom(...'ab é→,;|\t":=[]\'%'), maxLength: 12 })
    .map((each) => each.trim());
  const values = fc.record({
    name: text.filter(Boolean),
    label: text,
    amount: fc.integer({ min: 1, max: 9_999_999 }),
    level: fc.integer({ min: -40_000, max: 40_000 }).map((quarters) => quarters / 4),
    lit: fc.boolean(),
  });
  const style = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    end: fc.constantFrom('\n', '\r\n', '\n\n'),
    locale: fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN'),
    top: fc.constantFrom('', '\uFEFF', 'Swords, shields; and more\n'),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 }),
  });

  const holds = (records, { delimiter, end, locale, top, order }): void => {
    const shown = (value: number, digits = 0) =>
      value.toLocaleString(locale, { minimumFractionDigits: digits });
    const rows = records.map(({ name, label, amount, level, lit }, index) => [
      `R${index}`,
      name,
      label,
      shown(amount),
      shown(level, 2),
      String(lit).toUpperCase(),
    ]);
    const quote = (cell: string) =>
      cell.includes(delimiter) || cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell;
    const lines = [['Ref', 'Name', 'Glow.label', 'Amount', 'Glow.level', 'Glow.lit'], ...rows].map((row) =>
      order.map((index) => quote(row[index])).join(delimiter),
    );
    const loaded = sheet(top + lines.join(end));
    // Decimal commas between commas are at odds, so three digits after a mark are asked about.
    if (delimiter === ',' && locale === 'de-DE' && !loaded.content) {
      expect(loaded.problems.filter((problem) => !problem.includes('may mean'))).toEqual([]);
      return;
    }
    const read = recordsIn(loaded).map(({ name, amount, components: { Glow } }) => ({
      name,
      amount,
      label: Glow.label,
      level: Glow.level,
      lit: Glow.lit,
    }));
    expect(read).toEqual(records);
  };
  fc.assert(fc.property(fc.array(values, { minLength: 1, maxLength: 5 }), style, holds), {
    seed: 19,
    numRuns: 40,
  });
});

describe("a key's cell is only its value", () => {
  test('a colon in a sentence starts no other entry, in the sheet or in a record that extends it', () => {
    const text =
      'Ref,Veto.get,Veto,Messages.OnReset\nA,Careful: drop!,JUNK→No. : PUT→Never.,It is 10:30. It says:';
    const { record, problems } = sheet(text, ['Ref: B; Extends: S:A; Veto: PUT→Not there.']);
    expect(problems).toEqual([]);
    expect(record('S:A').vetoes).toEqual({ GET: 'Careful: drop!', JUNK: 'No.', PUT: 'Never.' });
    expect(record('B').vetoes).toEqual({ GET: 'Careful: drop!', JUNK: 'No.', PUT: 'Not there.' });
    expect(record('B').messages).toEqual({ reset: 'It is 10:30. It says:' });
  });

  test("an @ in it leaves the whole field's cell as it was", () => {
    const { record, problems } = sheet('Ref,Glow.label,Glow\nA,me@home,5\nT,,7 LIT\nB,me@home,@T');
    expect(problems).toEqual([]);
    expect(record('S:A').components.Glow).toMatchObject({ label: 'me@home', radius: 5 });
    expect(record('S:B').components.Glow).toMatchObject({ label: 'me@home', radius: 7, lit: true });
  });
});

test('FALSE beside a filled key of that field is an error, and drops neither', () => {
  const { problems } = sheet('Ref,Glow,Glow.radius\nA,FALSE,5');
  expect(JSON.stringify(problems)).toMatch(/has no Glow, but another cell gives a key of it/);
});
