// The first line is a typed answer, or a button and a row. Any other lines are the packed values of the inputs.
import assert from 'node:assert/strict';
import { defineVerb, done, showWindow } from '../../../dist/index.js';
import { packInputs } from '../../../dist/protocol/windows.js';
import { scenario } from '../../../dist/testing/index.js';

const ANSWERS_IN_A_WORLD = 2000;
const HUES = ['red', 'blue'];
const ROWS = ['a', 'b', 'c'];

const form = {
  kind: 'form',
  widgets: [
    { type: 'textInput', key: 'motto', maxLength: 12 },
    { type: 'numberInput', key: 'count', min: -3, max: 9 },
    { type: 'choice', key: 'hue', options: HUES.map((key) => ({ key, label: key.toUpperCase() })) },
    {
      type: 'table',
      key: 'offers',
      columns: ['Name'],
      pageSize: 2,
      rows: ROWS.map((key) => ({ key, cells: [key], disabled: key === 'b' })),
      buttons: [{ key: 'pick', label: 'Pick' }],
    },
    { type: 'pack', key: 'pack', buttons: [{ key: 'show', label: 'Show' }] },
    { type: 'button', key: 'send', label: 'Send' },
    { type: 'button', key: 'cheat', label: 'Cheat', disabled: true },
  ],
};

/** A game is handed only what its widgets allow. */
function answer(world, player, _window, key, { values, row, amount }) {
  const { motto, count, hue } = values;
  assert.deepEqual(Object.keys(values), ['motto', 'count', 'hue']);
  assert([...motto].length <= 12 && !/\p{Cc}/u.test(motto), 'the text is too long, or no line');
  assert(Number.isInteger(count) && count >= -3 && count <= 9, 'the number is out of range');
  assert(HUES.includes(hue), 'the choice is not listed');
  assert(['pick', 'show', 'send'].includes(key), 'the button is disabled or unknown');
  assert(key !== 'pick' || row === 'a' || row === 'c', 'the row is disabled or unknown');
  assert(
    key !== 'show' || (Number.isInteger(amount) && amount >= 1 && amount <= 5),
    'the amount is not there',
  );
  showWindow(world, player, form);
}

const open = defineVerb({
  name: 'form',
  run: ({ world }, player) => showWindow(world, player, form) ?? done,
});
const zone = 'Ref: HALL\nExits:\nStart:\n%%\nRef: COINS\nName: some coins\nAmount: 1\n';
const game = { plugins: [], verbs: [open], windows: { form: { answer } } };

const packed = (line, values) => Buffer.concat([Buffer.from(`${line}\n`), packInputs(values)]);

export const samples = [
  ...['send motto=Ever on count=7 hue=BLUE', 'form pick 1 hue=2', 'show 1 3 count=-3', 'offers 2', '1'].map(
    (line) => Buffer.from(line),
  ),
  packed('send', { motto: 'Ever on', count: 7, hue: 'blue' }),
  packed('pick a', { hue: 'red', count: -3 }),
];
export const words = [
  'cheat',
  'form',
  'offers',
  'pick b',
  '=',
  ' motto=',
  ' count=',
  '-0',
  '\u001b',
  '\u0085',
  '\u2028',
];

let world;
let ada;
let answersLeft = 0;

/** The scenario throws if the game's code does, or if a request is never answered. */
export function read(bytes) {
  if (answersLeft-- <= 0) {
    world = scenario({ zone, game });
    ada = world.enter('Ada');
    world.give(ada, 'COINS', 5);
    answersLeft = ANSWERS_IN_A_WORLD;
  }
  if (!ada.window) ada.does('form');
  const end = bytes.indexOf('\n');
  const line = bytes.subarray(0, end < 0 ? undefined : end).toString();
  const [name, text] = line.split(' ');
  const request = {
    verb: 'choose',
    page: ada.window.revision,
    name,
    text,
    values: bytes.subarray(end + 1, end + 1000),
  };
  assert.notEqual((end < 0 ? ada.does(`choose ${line}`) : ada.does(ada.ask(request))).reason, 'error');
}
