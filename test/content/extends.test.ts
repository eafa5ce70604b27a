import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GLOW, load, loadFiles, zone } from './loading.ts';

const LAMP = 'Ref: LAMP; Name: a lamp; Aliases: LAMP; Glow: RADIUS→5 LIT; Damage: 2 + 3; Reset: AFTER→1m';

describe('a record that extends another', () => {
  test('takes its fields, and its own fields and keys win', () => {
    const { record, problems } = load(
      [
        `Ref: TORCH; Extends: lamp; Alias: TORCH; GLOW: 9 COLOUR→cold; Damage: FIXED→7`,
        `${LAMP};;It shines.`,
      ],
      GLOW,
    );
    expect(problems).toEqual([]);
    expect(record('TORCH')).toMatchObject({
      name: 'a lamp',
      description: 'It shines.',
      aliases: ['TORCH'],
      components: {
        Glow: { radius: 9, lit: true, colour: 'cold' },
        Damage: { fixed: 7, random: 3 },
        Reset: { after: 60_000 },
      },
    });
  });

  test('has full health by its own maximum', () => {
    const { record } = load([
      'Ref: RAT; Health: MAX→4 RESTORE→1 AFTER→1m',
      'Ref: KING; Extends: RAT; Health: 40',
    ]);
    expect(record('KING')).toMatchObject({
      isNpc: true,
      components: { Health: { maximum: 40, current: 40 } },
    });
  });

  test('leaves out what WITHOUT names, or starts that field afresh', () => {
    const { record, problems } = load(
      [LAMP, 'Ref: DAMAGE; Extends: LAMP without Reset, glow, Alias; Glow: 3'],
      GLOW,
    );
    expect(problems).toEqual([]);
    expect(record('DAMAGE').aliases).toEqual([]);
    expect(Object.keys(record('DAMAGE').components)).toEqual(['Glow', 'Damage']);
    expect(record('DAMAGE').components.Glow).toMatchObject({ radius: 3, lit: false });
  });

  test('is not the player, nor what its parent once was', () => {
    const { record, problems } = load([
      'Ref: HERO; Player:; Was: OLD; Name: a hero',
      'Ref: TWIN; Extends: HERO',
    ]);
    expect(problems).toEqual([]);
    expect(record('TWIN')).toMatchObject({ name: 'a hero', isPlayer: false, was: [] });
  });

  test('joins exits, vetoes, messages, barriers and bodies key by key', () => {
    const { record, problems } = load([
      'Ref: A; Exits: N→HOME S→HOME; ZoneLinks: E→Z:HOME; Veto: GET→No. : HIT→Peace.; OnEnter: Hi.; OnExit: Bye.',
      'Ref: B; Extends: A; Exit: north→A east→A; Vetoes: COMBAT→ : DROP→Keep it.; Messages: OnEnter→Hello.',
      'Ref: C; Body: HEAD HAND→2 TAIL; Barrier: EXIT→N DENY→RAT; Wearable: HEAD',
      'Ref: D; Extends: C; Body: HAND→4 !TAIL; Barrier: EXIT→S; Wearable: HAND',
    ]);
    expect(problems).toEqual([]);
    const exits = record('B').location.exits.map(({ direction, to }) => `${direction} ${to}`);
    expect(exits.sort()).toEqual(['east Z:A', 'north Z:A', 'south Z:HOME']);
    expect(record('B').vetoes).toEqual({ GET: 'No.', DROP: 'Keep it.' });
    expect(record('B').messages).toEqual({ enter: 'Hello.', exit: 'Bye.' });
    expect(record('D').body).toEqual({ HEAD: 1, HAND: 4 });
    expect(record('D').barrier).toEqual({ exit: 'south', allow: [], deny: ['RAT'] });
    expect(record('D').wearable).toEqual({ HAND: 1 });
  });

  test('finds an inherited ref in the zone that wrote it', () => {
    const base = [
      'Ref: ORC; Inventory: OIL; Loot: OIL; Glow: OIL→OIL; Reset: WAIT→OIL; Dialogue: HELLO',
      'Ref: OIL; Reset:',
      'Ref: CAVE; Exits: N→CAVE; Map: cave.map; Legend: ~→water',
      'Page: HELLO;;From the base.',
    ];
    const { record, problems } = load(
      [
        'Ref: CHIEF; Extends: BASE:ORC; Glow: 4; Reset: AFTER→5s',
        'Ref: OIL',
        'Ref: CAVE; Extends: BASE:CAVE; Exits: S→CAVE; Legend: .→sand',
        'Page: HELLO;;From z.',
      ],
      { ...GLOW, 'base.wrj': base.join('\n%%\n').replace(/; ?/g, '\n'), 'cave.map': '..\n~.' },
    );
    expect(problems).toEqual([]);
    expect(record('CHIEF')).toMatchObject({
      contents: [{ key: 'BASE:OIL' }],
      loot: ['BASE:OIL'],
      waitsFor: ['BASE:OIL'],
      components: { Glow: { oil: 'BASE:OIL', radius: 4 } },
      dialogue: { pages: [{ text: 'From the base.' }] },
    });
    expect(record('CAVE').location.exits.map(({ to }) => to)).toEqual(['Z:CAVE', 'BASE:CAVE']);
  });

  test("may extend one of the engine's records", () => {
    expect(load(['Ref: GUARD; Extends: TICKWRIGHT:PLAYER']).record('GUARD').body).toMatchObject({ HAND: 2 });
  });
});

describe('mistakes', () => {
  test("one in a parent is reported once, at the parent's line", () => {
    const parent =
      'Ref: P; Name: a hat; Glow: RADIUS→99; Colr: red; Wearable: HAED; Loot: NONE; Veto: GTE→No.';
    const children = ['A', 'B'].map(
      (ref) => `Ref: ${ref}; Extends: BASE:P; Name: ${ref}; Glow: LIT; Veto: GET→`,
    );
    const { problems } = load(children, { ...GLOW, 'base.wrj': parent.replaceAll('; ', '\n') });
    expect(problems.map((problem) => problem.split(' ')[0])).toEqual(
      [3, 4, 5, 6, 7].map((line) => `base.wrj:${line}`),
    );
  });

  test.each([
    [
      'Ref: A; Extends: A',
      'z.wrj:2  error: These extend each other in a circle: Z:A → Z:A. Remove one Extends.',
    ],
    [
      'Ref: A; Extends: B; %%; Ref: B; Extends: Z:A',
      'z.wrj:5  error: These extend each other in a circle: Z:A → Z:B → Z:A.',
    ],
    [
      'Ref: A; Extends: HOEM',
      'error: Extends names "HOEM", but no record has that Ref. Did you mean "HOME"?',
    ],
    ['Ref: A; Extends: HOME B', 'error: A record extends only one other, but "B" follows "HOME".'],
    ['Ref: A; Extends:', 'warning: Extends names no record'],
    ['Ref: A; Extends: HOME WITHOUT Strat', 'not a field or a component. Did you mean "Start"?'],
  ])('%s', (records, problem) => {
    expect(load([records]).problems).toEqual([expect.stringContaining(problem)]);
  });

  test('what a zone inherits counts against the size of its file', () => {
    const children = Array.from({ length: 50 }, (_, index) => `Ref: C${index}; Extends: P`);
    const { problems } = load(
      [`Ref: P; Writing: ${'x'.repeat(1000)}`, ...children],
      {},
      { fileBytes: 10_000 },
    );
    expect(problems).toEqual([expect.stringContaining('over the limit of 10000 (fileBytes)')]);
  });
});

test("a game's own component called Extends is still that component", () => {
  const schema = { 'components/extends.yaml': 'name: Extends\nfields:\n  reach: { type: u8 }' };
  const { record, problems } = load(['Ref: POLE; Extends: 3'], schema);
  expect(problems).toEqual([]);
  expect(record('POLE').components).toEqual({ Extends: { reach: 3 } });
});

test('a chain may be as long as a zone, with the children first', () => {
  const length = 2000;
  const chain = Array.from(
    { length },
    (_, at) => `Ref: R${at}; Extends: R${at + 1}; Damage: FIXED→${at % 9}; Body: HEAD`,
  );
  const { record } = load([...chain, `Ref: R${length}; Damage: 1+6; Body: TAIL`]);
  expect(record('R3')).toMatchObject({
    components: { Damage: { fixed: 3, random: 6 } },
    body: { HEAD: 1, TAIL: 1 },
  });
});

test('any family of records, in any order and zones, is as if each had been written out', () => {
  const values = fc.record(
    {
      'Name: ': fc.constantFrom('a cup', 'a jug'),
      'Glow: RADIUS→': fc.nat(20),
      'Glow: LIT→': fc.boolean(),
      'Health: MAXIMUM→': fc.integer({ min: 1, max: 99 }),
      'Health: CURRENT→': fc.nat(99),
      'Body: HAND→': fc.nat(3),
      'Body: HEAD→': fc.nat(3),
    },
    { requiredKeys: [] },
  );
  const member = fc.record({ values, parent: fc.nat(), file: fc.constantFrom('a', 'b'), order: fc.nat() });
  const linesOf = (given) => Object.entries(given).map(([start, value]) => `${start}${value}`);
  const loaded = (members, textOf) => {
    const inOrder = members.toSorted((a, b) => a.order - b.order);
    const textIn = (file) =>
      ['Zone: Z', ...inOrder.filter((each) => each.file === file).map(textOf)].join('\n%%\n');
    const { content } = loadFiles({ ...GLOW, 'z.wrj': zone(), 'a.wrj': textIn('a'), 'b.wrj': textIn('b') });
    return members.map(({ key }) => ({ ...content.archetypes.get(key), at: undefined }));
  };

  const holds = (family): void => {
    const members = [];
    for (const [index, each] of family.entries()) {
      const parent = members[each.parent % (index + 1)];
      const [ref, all] = [`R${index}`, { ...parent?.all, ...each.values }];
      members.push({ ...each, ref, key: `${each.file.toUpperCase()}:${ref}`, parent, all });
    }
    const extending = ({ ref, parent, values: own }) =>
      [`Ref: ${ref}`, ...(parent ? [`Extends: ${parent.key}`] : []), ...linesOf(own)].join('\n');
    expect(loaded(members, extending)).toEqual(
      loaded(members, ({ ref, all }) => [`Ref: ${ref}`, ...linesOf(all)].join('\n')),
    );
  };
  fc.assert(fc.property(fc.array(member, { maxLength: 8 }), holds), { seed: 19, numRuns: 20 });
});
