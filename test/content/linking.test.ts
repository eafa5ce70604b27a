import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { load } from './loading.ts';

const refs = ({ contents }) => contents.map(({ key, outOfPlay }) => (outOfPlay ? '!' : '') + key.slice(2));

describe('contents', () => {
  test('a pair named twice, or both ways, counts once, in a stable order', () => {
    const { record } = load([
      'Ref: C; Location: A',
      'Ref: A; Exits:; Inventory: B B !B',
      'Ref: B; Location: A',
    ]);
    expect(refs(record('A'))).toEqual(['B', '!B', 'C']);
  });

  test('the link that would close a loop is named and left out', () => {
    const { record, problems } = load([
      'Ref: JAR; Inventory: CRATE',
      'Ref: TIN; Inventory: JAR',
      'Ref: CRATE; Inventory: TIN; Location: HOME',
      'Ref: SACK; Inventory: SACK',
    ]);
    expect(['CRATE', 'TIN', 'JAR', 'SACK'].map((ref) => refs(record(ref)))).toEqual([
      ['TIN'],
      ['JAR'],
      [],
      [],
    ]);
    expect(problems).toEqual([
      expect.stringContaining('CRATE → TIN → JAR → CRATE'),
      expect.stringContaining('SACK → SACK'),
    ]);
  });

  test('however records name each other, contents hold no loop and lose only reported links', () => {
    fc.assert(
      fc.property(fc.array(fc.uniqueArray(fc.nat(5)), { minLength: 6, maxLength: 6 }), (lists) => {
        const { record, problems } = load(
          lists.map((list, ref) => `Ref: ${ref}; Inventory: ${list.join(' ')}`),
        );
        const depth = (ref: string): number => 1 + Math.max(0, ...refs(record(ref)).map(depth));
        const all = lists.map((_, ref) => String(ref));
        expect(Math.max(...all.map(depth))).toBeLessThanOrEqual(6);
        expect(all.flatMap((ref) => refs(record(ref))).length + problems.length).toBe(lists.flat().length);
      }),
      { seed: 2, numRuns: 30 },
    );
  });

  test('a location is never placed, and a thing in a non-container is pointed out', () => {
    const { record, problems } = load([
      'Ref: BOX; Inventory: HOME',
      'Ref: BRICK; Name: b',
      'Ref: MUG; Location: BRICK',
    ]);
    expect(refs(record('BOX'))).toEqual([]);
    expect(problems.join()).toMatch(/a location cannot be inside.*"BRICK" is not a container/);
  });

  test('equipment is ordered by use and then by ref, and must be carried', () => {
    const { record, problems } = load([
      'Ref: SQUIRE; Wielding: KNIFE; Wearing: HELM CAP; Holding: MUG CUP; Body: HAND HEAD; Inventory: KNIFE HELM CAP MUG',
      ...[
        'KNIFE; Wieldable: HAND',
        'HELM; Wearable: HEAD',
        'CAP; Wearable: HAED',
        'MUG; Name: m',
        'CUP; Name: c',
      ].map((each) => `Ref: ${each}`),
    ]);
    expect(record('SQUIRE').equipment.map(({ key, use }) => `${use} ${key}`)).toEqual([
      'held Z:MUG',
      'worn Z:CAP',
      'worn Z:HELM',
      'wielded Z:KNIFE',
    ]);
    expect(problems.join()).toMatch(
      /"CUP", which "SQUIRE" does not carry.*no body has that slot. Did you mean "HEAD"/,
    );
  });

  test('a door with no exit to block, or in a container, is reported and is a plain thing', () => {
    const { record, problems } = load([
      'Ref: GATE; Door: EXIT→E; Location: HOME',
      'Ref: LID; Door: EXIT→E',
      'Ref: BOX; Inventory: LID',
      'Ref: TEMPLATE; Door: RESET→1m',
    ]);
    expect([record('GATE').components, record('LID').components]).toEqual([{}, {}]);
    expect(problems).toEqual([
      expect.stringMatching(/^z.wrj:2 .*no exit east/),
      expect.stringContaining('directly in a location'),
    ]);
  });
});

describe('limits', () => {
  const times = (count: number, make: (index: number) => string) =>
    Array.from({ length: count }, (_, index) => make(index));
  const chain = (count: number, field: string, mark = '') => [
    ...times(count, (index) => `Ref: C${index}; ${field}: ${mark}C${index + 1}`),
    `Ref: C${count}; ${field}:`,
  ];
  const inside = (count: number, holder: string) =>
    times(count, (index) => `Ref: T${index}; Location: ${holder}`);

  test.each([
    ['entities', 5, (count) => [...inside(count - 2, 'A'), 'Ref: A; Exits:']],
    ['containerDepth', 64, (count) => chain(count, 'Inventory')],
    ['refDepth', 32, (count) => chain(count, 'Name', '@')],
    ['refDepth', 32, (count) => chain(count, 'Name', '@').reverse()],
    ['fieldBytes', 100, (count) => [`Ref: A; Writing: é@B`, `Ref: B; Writing: ${'x'.repeat(count - 2)}`]],
    ['fieldBytes', 100, (count) => [`Ref: B; Writing: ${'x'.repeat(count)}`]],
    ['fileBytes', 100, (count) => [`Ref: B; Exits:; Start: ${'x'.repeat(count - 21)}`]],
    [
      'thingsCarried',
      3,
      (count) => ['Ref: MULE; Wander:; Inventory: BAG', 'Ref: BAG; Inventory:', ...inside(count - 1, 'BAG')],
    ],
    ['pilesOnTile', 3, (count) => inside(count, 'HOME')],
  ])('%s allows %i and refuses one more by name', (limit, most, records) => {
    expect(load(records(most), {}, { [limit]: most }).problems).toEqual([]);
    expect(load(records(most + 1), {}, { [limit]: most }).problems).toEqual([
      expect.stringMatching(`error: .* ${most} \\(${limit}\\)`),
    ]);
  });

  test('a name may have 200 characters', () => {
    expect(load([`Ref: A; Name: ${'x'.repeat(200)}`]).problems).toEqual([]);
    expect(load([`Ref: A; Name: ${'x'.repeat(201)}; Alias: ${'x'.repeat(201)}`]).problems).toHaveLength(2);
  });

  test('a small zone whose copies would never end is refused before any is made', () => {
    const doubling = times(60, (level) =>
      ['A', 'B'].map((side) => `Ref: ${side}${level}; Inventory: A${level + 1} B${level + 1}`).join(';%%;'),
    );
    const { content, problems } = load([
      ...doubling,
      'Ref: A60; Name: a',
      'Ref: B60; Name: b',
      'Ref: L; Exits:; Inventory: A0',
    ]);
    expect(content).toBeUndefined();
    expect(problems[0]).toContain('(entities)');
  });

  test('so is one whose @refs would, in one field or in all together', () => {
    const doubling = (levels: number) => [
      ...times(levels, (level) => `Ref: R${level}; Writing: @R${level + 1}@R${level + 1}`),
      `Ref: R${levels}; Writing: ha`,
    ];
    expect(load(doubling(30)).problems).toEqual([expect.stringContaining('(fieldBytes)')]);
    expect(
      load([...doubling(18), ...times(200, (index) => `Ref: U${index}; Writing: @R0`)]).problems,
    ).toEqual([expect.stringContaining('(fileBytes)')]);
  });

  test('a chain of containers longer than the call stack is refused by its depth', () => {
    expect(load(chain(15_000, 'Inventory')).problems).toEqual([expect.stringContaining('(containerDepth)')]);
  });

  test('an endless list of problems is cut short', () => {
    const { problems } = load([`Ref: A; Inventory: ${times(3000, (index) => `X${index}`).join(' ')}`]);
    expect(problems).toHaveLength(1001);
  });
});
