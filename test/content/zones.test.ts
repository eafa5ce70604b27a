import { describe, expect, test } from 'vitest';
import { CORPSE } from '../../src/plugins/health/content.ts';
import { load, loadFiles, zone } from './loading.ts';

describe('files', () => {
  const clean = 'Zone: Café\nRef: z\n%%\nRef: Salón\nName: Salón\nStart:\nExits: E→SALÓN\n\nOne\ntwo.\n';

  test.each([
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['a byte-order mark', `\uFEFF${clean}`],
    ['tabs and trailing blanks', clean.replaceAll(': ', ':\t').replaceAll('\n', ' \t\n')],
    ['decomposed accents', clean.normalize('NFD')],
    ['other letter case', clean.replace('Exits: E→SALÓN', 'EXITS: east→salón')],
  ])('a zone saved with %s gives the same world', (_how, text) => {
    expect(loadFiles({ 'a.wrj': text })).toMatchObject({
      problems: [],
      content: loadFiles({ 'a.wrj': clean }).content,
    });
  });

  test('another encoding is named as the cause', () => {
    expect(loadFiles({ 'a.wrj': Buffer.from(`\n${clean}`, 'latin1') }).problems).toEqual([
      'a.wrj:2  error: This file is not UTF-8 text. Save it with the encoding UTF-8.',
    ]);
  });

  test("an editor's temporary files are not zones", () => {
    const { content } = load([], { '.#z.wrj': 'x', 'z.wrj~': 'x', '._z.wrj': 'x' });
    expect(content.zones.map(({ file }) => file)).toEqual(['z.wrj']);
  });

  test('blank lines before a record are skipped', () => {
    expect(load([';;Ref: A; Name: a']).record('A').name).toBe('a');
  });

  test('a disabled zone is counted but not loaded, and a link to it says why it fails', () => {
    const { content, problems } = load(['Ref: A; Exits:; ZoneLinks: N→OFF:B'], {
      'off.wrj': zone('Ref: OFF; Disabled:', 'Ref: B; Exits:; Start:'),
    });
    expect(content.zones[0]).toMatchObject({ ref: 'OFF', disabled: true, records: 2 });
    expect(problems).toEqual(['z.wrj:3  warning: The exit north names "OFF:B", whose zone is disabled.']);
  });

  test('two zones cannot share a ref', () => {
    expect(load([], { 'a.wrj': 'Zone: A\nRef: Z' }).problems).toEqual([
      expect.stringMatching(/error: .*"Z".*a\.wrj/),
    ]);
  });

  test('a world needs a location, and without a Start is told which one is used', () => {
    expect(loadFiles({}).problems).toEqual([expect.stringContaining('error: There is no zone file')]);
    const { record, problems } = loadFiles({ 'z.wrj': 'Ref: A\nExits:', 'empty.wrj': '' });
    expect(record('A').location?.starts).toEqual([{ x: 0, y: 0 }]);
    expect(problems).toEqual([
      expect.stringContaining('has no records'),
      expect.stringContaining('No location has Start'),
    ]);
  });

  test('every problem is reported at once, at its own line, with a suggestion', () => {
    expect(
      load(['Ref: MUG; Nmae: a mug; Reset: AFTER→1s;  SPWAN', 'Ref: A; Exits: N→HOEM; Inventory: MUG;  MUGG'])
        .problems,
    ).toEqual([
      'z.wrj:2  warning: "Nmae" is not a field or a component, so it is ignored. Did you mean "Name"?',
      'z.wrj:4  warning: Reset has no key "SPWAN", so it is ignored. Did you mean "SPAWN"?',
      'z.wrj:7  warning: The exit north names "HOEM", but no record has that Ref. Did you mean "HOME"?',
      'z.wrj:9  warning: Inventory names "MUGG", but no record has that Ref. Did you mean "MUG"?',
    ]);
  });

  test("a designer's text cannot steer the terminal", () => {
    expect(load(['Ref: A; Name: a; \u001b[2J: x']).problems[0]).toContain('"\\u001b[2J"');
  });

  test('the later of two records with one ref wins, with a warning', () => {
    const { record, problems } = load(['Ref: A; Name: first', 'Ref: a; Name: second']);
    expect(record('A').name).toBe('second');
    expect(problems).toEqual([expect.stringMatching(/^z.wrj:4 .*line 1/)]);
  });
});

describe('@ref', () => {
  test('it stands for the same field of another record, and the first key wins', () => {
    const { record } = load([
      'Ref: A; Health: MAXIMUM→10 @mob',
      'Ref: B; Health: @MOB MAXIMUM→10',
      'Ref: MOB; Health: MAXIMUM→20 @BASE',
      'Ref: BASE; Health: RESTORE→2',
    ]);
    expect(record('A').components.Health).toMatchObject({ maximum: 10, current: 10, restore: 2 });
    expect(record('B').components.Health).toMatchObject({ maximum: 20 });
  });

  test('one that is unknown, lacks the field or closes a loop is left out with a warning', () => {
    const { record, problems } = load(['Ref: A; Name: a@B; Writing: x@NOBODY@B', 'Ref: B; Name: b@A']);
    expect(record('A')).toMatchObject({ name: 'ab', writing: 'x' });
    expect(problems.join()).toMatch(/names no record.*has no Writing field.*closes a loop/);
  });
});

describe('fields', () => {
  test.each(['E→B W→A', 'E=B W=A', 'E->B W->A', 'E → B  W -> A', 'e: b west>a', 'E =B W= A', 'E→B E→A W→A'])(
    'the pairs "%s" mean what they seem to',
    (pairs) => {
      const { record, problems } = load([`Ref: A; Exits: ${pairs}`, 'Ref: B; Exits:']);
      expect(record('A').location?.exits).toMatchObject([
        { direction: 'east', to: 'Z:B' },
        { direction: 'west', to: 'Z:A' },
      ]);
      expect(problems).toEqual([]);
    },
  );

  test('a pair with no value does not swallow the next one', () => {
    const { record } = load(['Ref: A; Exit: S→ N→A E → W → A; Reset: SPAWN→ WAIT']);
    expect(record('A').location?.exits.map(({ direction }) => direction)).toEqual(['north', 'west']);
    expect(record('A').components.Reset).toMatchObject({ spawn: true, wait: true });
  });

  test('a zone link replaces an exit, whatever parts its zone from its ref', () => {
    const other = { 'o.wrj': zone('Zone: O; Ref: other', 'Ref: B; Exits:; Start:') };
    const { record } = load(['Ref: A; Exits: N→A S→A; ZoneLinks: N→OTHER:B E→other/b S→'], other);
    expect(record('A').location?.exits.map(({ to }) => to)).toEqual(['OTHER:B', 'Z:A', 'OTHER:B']);
  });

  test('a continuation may start with a pair or a qualifier that holds a colon', () => {
    const { record, problems } = load([
      'Ref: A; Exits: S→A; N→Z:A; Alias: RAG; +OLD:RAG; Inventory:; ELSEWHERE:MUG',
    ]);
    expect(record('A')).toMatchObject({
      location: { exits: [{}, { direction: 'north' }] },
      qualifiers: ['OLD:RAG'],
    });
    expect(problems).toEqual([expect.stringContaining('If this line continues the field above')]);
  });

  test('a description is unfolded, except around blank and indented lines', () => {
    const text = 'Ref: A\nName: a\n\nOne\ntwo.\n\nThree\n  four\n%%\n';
    expect(loadFiles({ 'z.wrj': text + zone() }).record('A').description).toBe('One two.\n\nThree\n  four');
  });

  test('aliases and qualifiers are told apart', () => {
    expect(load(['Ref: A; Alias: +yew +SHORT:BOW; Aliases: stick LONG:STAFF']).record('A')).toMatchObject({
      aliases: ['BOW', 'STICK', 'STAFF'],
      qualifiers: ['YEW', 'SHORT:BOW', 'LONG:STAFF'],
    });
  });

  test('vetoes merge, an empty one is none, and a colon loses no text', () => {
    const { record, problems } = load([
      'Ref: A; Veto: GET → No: never. : HIT→Peace. : DROP→; Vetoes: e->Shut. : GET→Late.',
    ]);
    expect(record('A').vetoes).toEqual({ GET: 'No: never.', COMBAT: 'Peace.', EAST: 'Shut.' });
    expect(problems).toEqual([expect.stringContaining('A colon starts a new entry')]);
  });

  test('messages may be listed or single, and an empty one is silence', () => {
    const { messages } = load([
      'Ref: A; Messages: OnReset→Back. : OnExit→ : OnEnter→Hi.; OnEnter: Hello.',
    ]).record('A');
    expect(messages).toEqual({ reset: 'Back.', exit: '', enter: 'Hello.' });
  });

  test('kinds follow from fields', () => {
    const { record } = load([
      'Ref: BOX; Inv:',
      'Ref: GOAT; Inventory:; Health: MAX→5 REGENS→1 FREQ→1m',
      'Ref: MOTH; Wander:; Holdable:',
      'Ref: TREE; Narrative: false',
      'Ref: COINS; Amount: 10; Type: Money; Looks: Gold',
    ]);
    expect(record('BOX')).toMatchObject({ isContainer: true, holdable: { HAND: 1 } });
    expect(record('GOAT')).toMatchObject({ isNpc: true, isContainer: false, holdable: undefined });
    expect(record('MOTH')).toMatchObject({ isNpc: true, holdable: { HAND: 1 } });
    expect(record('TREE')).toMatchObject({ isNarrative: true, holdable: undefined });
    expect(record('COINS')).toMatchObject({ isStackable: true, amount: 10, type: 'money', looks: 'gold' });
  });

  test('slots are counted, and a missing one is not offered', () => {
    expect(load(['Ref: A; Body: HAND→2 HAND head !TAIL WING→0']).record('A').body).toEqual({
      HAND: 2,
      HEAD: 1,
    });
  });

  test('a former ref must be gone, and claimed once', () => {
    expect(load(['Ref: A; Was: OLD FAR:OLDER']).record('A').was).toEqual(['Z:OLD', 'FAR:OLDER']);
    expect(load(['Ref: A; Was: OLD HOME', 'Ref: B; Was: OLD']).problems.join()).toMatch(
      /still a record.*also says/,
    );
  });
});

describe("the engine's own records", () => {
  test('without a Player, a new character has 47 slots and can fight', () => {
    const { content, record } = load([]);
    const { body, components, aliases } = record(content.player);
    expect(Object.values(body!).reduce((sum, count) => sum + count)).toBe(47);
    expect(components).toMatchObject({
      Health: { current: 30 },
      Armour: { value: 10 },
      Damage: { fixed: 2, random: 2 },
    });
    expect(aliases).toEqual(['PLAYER']);
    expect(record(CORPSE)).toMatchObject({ isContainer: true, components: { CleanUp: { after: 60_000 } } });
  });

  test("a game's Player keeps what it does not replace, and its contents are its kit", () => {
    const { content, record } = load([
      'Ref: HERO; Player:; Armour: 3; Inventory: CAP; Wearing: CAP',
      'Ref: CAP; Wearable: HEAD',
    ]);
    expect(record(content.player)).toMatchObject({
      key: 'Z:HERO',
      body: { HAND: 2 },
      components: { Armour: { value: 3 }, Health: { maximum: 30 } },
      equipment: [{ key: 'Z:CAP', use: 'worn' }],
    });
  });
});
