// Two versions of a game whose names and texts are awkward in C#.

const game = `
import { defineGame, defineVerb, done, emit, setValues, showWindow, tell } from 'tickwright';

const board = {
  kind: 'board',
  panel: true,
  widgets: [
    { type: 'text', key: 'news', text: 'Sale', tone: 'good' },
    { type: 'bar', key: 'stock', label: 'Stock', value: 3, max: 8 },
    { type: 'textInput', key: 'note', label: 'Note', maxLength: 9 },
    { type: 'choice', key: 'wrap', label: 'Wrap', options: [{ key: 'r', label: 'Red' }, { key: 'b', label: 'Blue' }] },
    {
      type: 'table', key: 'lots', columns: ['Lot'], pageSize: 2, buttons: [{ key: 'buy', label: 'Buy' }],
      rows: ['ring', 'cup', 'hat'].map((key) => ({ key, cells: ['a ' + key] })),
    },
  ],
};

export default defineGame({
  verbs: [
    defineVerb({
      name: 'board',
      run({ world }, player) {
        showWindow(world, player, board);
        setValues(world, world.entity, world.components.I, {});
        return done;
      },
    }),
  ],
  windows: {
    board: {
      answer(world, player, _window, key, { values, row }) {
        tell(world, player, [key, row, values.note, values.wrap].join(' '));
      },
    },
  },
  hooks: { timers: { 'Lamp.due'() {} } },
  requests: {
    order({ world }, player, values) {
      const to = world.components.Thing.id[player];
      const [lines, kinds, at] = [values.lines, values.kinds, values.at].map((each) => JSON.stringify(each));
      tell(world, player, [lines, values.wait, values.for, String(values.arguments), kinds, at].join(' '));
      emit(world, 'served', { event: values.lines.map(({ count, size }) => ({ count, size })), to }, { to: player });
      return done;
    },
  },
});`;

const zone = `
     Zone: Test
      Ref: TEST
%%
      Ref: HALL
     Name: Hall
    Exits:
    Start:
PrivateDrops: 1m
Inventory: LAMP CUP
%%
      Ref: CUP
     Name: a cup
  Aliases: CUP
%%
      Ref: LAMP
     Name: a lamp
  Aliases: LAMP
     Lamp:
`;

function filesOf(lamp: object, order: object, served: object) {
  const doc = 'a < b && "c" */ </summary>\n#error one\u0085#error two\u2028#error three';
  const schema = (settings: object) =>
    JSON.stringify(settings).replace(
      /[\u0085\u2028]/g,
      (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
  return {
    'game.js': game,
    'zones/test.wrj': zone,
    'schemas/components/lamp.yaml': schema({ name: 'Lamp', doc, seenBy: 'everyone', fields: lamp }),
    'schemas/components/i.yaml': schema({ name: 'I', seenBy: 'everyone' }),
    'schemas/components/plot.yaml': schema({ name: 'Plot', fields: { twist: { type: 'text' } } }),
    'schemas/messages/lamp.yaml': schema({ name: 'lamp', kind: 'event', fields: { tint: size } }),
    'schemas/messages/order.yaml': schema({ name: 'order', kind: 'request', fields: order }),
    'schemas/messages/served.yaml': schema({ name: 'served', kind: 'event', fields: served }),
  };
}

const count = { type: 'u8', default: 1 };
const size = { type: 'enum', values: ['small', 'large'] };
const lamp = {
  class: { type: 'u8', default: 5 },
  foo_bar: { type: 'i8', default: -2 },
  wide: { type: 'i16', default: -300 },
  lampComponent: { type: 'u32', default: 4_000_000_000 },
  ToString: { type: 'bool', default: true },
  value: { type: 'f32', default: 0.5 },
  huge: { type: 'f64', default: 1e21 },
  fuel: { type: 'duration', default: '90s' },
  due: { type: 'timer', default: '1h' },
  mood: {
    type: 'enum',
    values: ['unknown', '2nd-wind', 'a-b', 'a_b', 'été', '𠀀', '-'],
    default: '2nd-wind',
  },
  motto: { type: 'text', default: 'say "hi" \\ é' },
  tint: { type: 'record', of: { red: { type: 'u8', default: 9 } } },
  marks: { type: 'list', max: 3, of: 'text', default: ['a', 'b'] },
  secret: { type: 'u8', default: 7, seenBy: 'owner' },
  curse: { type: 'text', default: 'only the server knows', seenBy: 'nobody' },
};
const order = {
  lines: { type: 'list', max: 3, of: { count, size } },
  wait: { type: 'duration' },
  for: { type: 'entity' },
  arguments: { type: 'text' },
  kinds: { type: 'list', max: 2, of: 'enum', values: ['a', 'b'] },
  at: { type: 'record', of: { x: { type: 'i8', default: 4 }, y: { type: 'i8' } } },
};
const served = { event: order.lines, to: { type: 'entity' } };

export const firstVersion = filesOf(lamp, order, served);

/** It has a field in front of the others, which are reversed, and lacks those named. */
function changed(fields: object, ...removed: string[]) {
  const kept = Object.entries(fields).filter(([name]) => !removed.includes(name));
  return { added: { type: 'text', default: 'new' }, ...Object.fromEntries(kept.reverse()) };
}

const lines = {
  ...order.lines,
  of: {
    wrap: { type: 'bool', default: true },
    size: { ...size, values: ['large', 'small'], default: 'small' },
    count,
  },
};

export const secondVersion = filesOf(
  {
    ...changed(lamp, 'foo_bar', 'motto', 'tint'),
    class: { type: 'u16', default: 500 },
    mood: { type: 'enum', values: ['calm', '2nd-wind'] },
  },
  {
    ...changed(order, 'arguments'),
    lines,
    kinds: { ...order.kinds, values: ['b', 'c', 'a'] },
    at: { type: 'record', of: { z: { type: 'i8', default: 8 }, ...order.at.of } },
  },
  { ...changed(served), event: lines },
);
