import { expect, test } from 'vitest';
import { typesFor } from '../../src/ecs/schemas/types-for.ts';
import { GLOW, load } from './loading.ts';

const standard = load([]).content.schemas;
const component = (text: string) => load([], { 'components/a.yaml': text });
const field = (settings: string) => `name: A\nfields:\n  ${settings}`;
const CAST = {
  'messages/cast.yaml':
    'name: cast\nkind: request\ncommand: [Cast, fish]\ntarget: true\nfields:\n  bait: { type: enum, values: [worm, fly] }',
};

test('a component is saved and unseen unless it says otherwise, and fields take after it', () => {
  const { content } = component(
    `${field('b: { type: i8, min: 3, was: c, seenBy: owner }')}\ndiscardedFields: [d]\nwas: Old`,
  );
  expect(content.schemas.components.at(-1)).toMatchObject({
    saved: true,
    seenBy: 'nobody',
    was: ['Old'],
    discarded: ['d'],
    fields: [{ name: 'b', default: 3, was: ['c'], seenBy: 'owner', saved: true }],
  });
});

test('a schema saved with CRLF, a byte-order mark and trailing blanks reads the same', () => {
  const [text] = Object.values(GLOW);
  expect(component(`\uFEFF${text.replaceAll('\n', ' \r\n')}`).content.schemas).toEqual(
    component(text).content.schemas,
  );
});

test('a discarded component is remembered by name only', () => {
  const { schemas } = component('name: Glow\ndiscarded: true').content;
  expect(schemas).toMatchObject({ components: standard.components, discardedComponents: ['Glow'] });
});

test("a game changes the defaults of an engine's component", () => {
  const { record } = load(['Ref: A; Reset:'], {
    'components/reset.yaml': 'name: Reset\nfields:\n  after: { default: 5m }',
  });
  expect(record('A').components.Reset.after).toBe(300_000);
});

test.each([
  [field('b: { type: u9 }'), 'a.yaml:3:8  error: "fields.b.type" cannot be "u9". Did you mean "u8"?'],
  [field('b: { type: u8, defualt: 1 }'), 'Did you mean "default"?'],
  ['name: A\nseenby: owner', 'a.yaml:2:1  error: "seenby" is not a setting here. Did you mean "seenBy"?'],
  ['name: A\nfields:\n\tb: { type: u8 }', 'a.yaml:3:1  error: This is not valid YAML. Tabs'],
  [`fields:\n  ${'? '.repeat(600)}a`, 'A name must be plain text.'],
  [field(`b: { c${' :'.repeat(20_000)}`), 'This is not valid YAML.'],
  ['', '"name" is missing.'],
  [field('b: u8'), 'Write it as "b: { type: u8 }".'],
  [field('b: {}'), '"b" has no type.'],
  [field('b: { type: u8, default: 256 }'), 'above the maximum of 255'],
  [field('b: { type: u8, min: 5, max: 4 }'), 'below the minimum of 5'],
  [field('b: { type: duration, default: 500 }'), 'is not a duration'],
  [field('b: { type: text, max: 5 }'), 'has no such setting'],
  [field('b: { type: enum }'), 'an enum needs some'],
  [field(`b: { type: enum, values: [${Array.from({ length: 257 }, (_, index) => `v${index}`)}] }`), '256'],
  [field('b: { type: enum, values: [red], valuesWere: { old: rde } }'), 'Did you mean "red"?'],
  [field('b: { type: ref, default: KEY }'), 'ZONE:REF'],
  [field('has: { type: u8 }'), 'cannot be called "has"'],
  [field('constructor: { type: u8 }'), 'cannot be called "constructor"'],
  [field('dueIn: { type: u8 }\n  due_in: { type: u8 }'), 'could not tell'],
  [field('b: { type: u8, was: c }\n  c: { type: u8 }'), '"c" is already a field'],
  ['name: Exits', 'already has a meaning'],
  ['name: A\nmanaged: true', "Only the engine's own"],
  ['name: A\nwas: Reset', '"Reset" is still a component.'],
  ['name: Reset\nfields:\n  after: { type: u8 }', '"fields.after.type" cannot be changed'],
  ['name: Reset\nfields:\n  aftr: { default: 1s }', 'Did you mean "after"?'],
  ['name: Thing\nfields:\n  amount: { default: 2 }', 'cannot be changed'],
])('a bad schema is an error with its cause: %#', (text, problem) => {
  expect(component(text).problems).toEqual([expect.stringContaining(problem)]);
});

test('two files cannot declare one name', () => {
  expect(load([], { 'components/a.yaml': 'name: A', 'components/b.yml': 'name: a' }).problems).toEqual([
    expect.stringContaining('components/a.yaml'),
  ]);
});

test('a request has command words and a target, and an event has neither', () => {
  expect(load([], CAST).content.schemas.requests.at(-1)).toMatchObject({
    name: 'cast',
    commands: ['cast', 'fish'],
    target: true,
    fields: [{ name: 'bait', default: 'worm' }],
  });
  expect(load([], { 'messages/a.yaml': 'name: bite\nkind: event\ncommand: bite' }).problems).toEqual([
    expect.stringContaining('An event has no command.'),
  ]);
});

test("a game's types hold only what it adds, and a doc cannot break out of its comment", () => {
  const { schemas } = load([], {
    ...CAST,
    'components/a.yaml': `doc: Ends */ here.\n${field('b: { type: u8 }')}`,
  }).content;
  const types = typesFor(schemas, standard).replace(/\s+/g, ' ');
  expect(types).toContain(
    "interface Components { /** Ends *\\/ here. */ readonly A: Component<{ b: 'u8'; }>; }",
  );
  expect(types).toContain("interface Requests { cast: { bait: 'worm' | 'fly'; }; }");
});
