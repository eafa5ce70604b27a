import { memoryFiles } from '../../../dist/content/files/memory-files.js';
import { buildWorld } from '../../../dist/game/build-world.js';
import { imageOf, savedColumns } from '../../../dist/game/image/capture.js';
import { Failure } from '../../../dist/problems/failure.js';
import { defaultLimits } from '../../../dist/problems/limits.js';
import { readContent, soundGame } from '../../../dist/server/read-content.js';
import { frameOf, PREAMBLE } from '../../../dist/server/recording/frames.js';
import { survey } from '../../../dist/server/recording/recording.js';
import { Replay } from '../../../dist/server/recording/replay.js';

const ZONE =
  'Ref: A\nZone: A\n%%\nRef: HALL\nName: Hall\nStart:\nExits:\nInventory: C\n%%\nRef: C\nName: coins\nAliases: C\nAmount: 9';
const limits = { ...defaultLimits, entities: 1000 };
const source = { zones: 'z', limits, rules: { tickMs: 200, viewDistance: 16 } };
const hash = '0'.repeat(16);

// Checksums would stop nearly every mutation at the door. So an input may also be a script, with an entry on each
// line and its bytes in base64 after a tab, which is framed soundly before it is read.
const line = (entry, bytes = '') => `${JSON.stringify(entry)}\t${Buffer.from(bytes).toString('base64')}`;

function framed(script) {
  const lines = script.split('\n').map((each) => each.split('\t'));
  return Buffer.concat([
    PREAMBLE,
    ...lines.map(([json, bytes = '']) => frameOf(json, Buffer.from(bytes, 'base64'))),
  ]);
}

function storedStart() {
  const game = soundGame(readContent(source, {}, memoryFiles({ 'z/a.wrj': ZONE })));
  const { head, legend, columns } = imageOf(buildWorld({ seed: 1, firstId: 1 }, game).world, []);
  const bytesOf = ({ buffer, byteOffset, byteLength }) => new Uint8Array(buffer, byteOffset, byteLength);
  return [
    ...savedColumns(legend.components).map(({ name, type }) =>
      line({ kind: 'column', name, type }, bytesOf(columns[name])),
    ),
    line({ ...start, firstId: 100, image: { head, legend, texts: [] } }),
  ];
}

const start = { kind: 'start', ...source, systems: [], seed: 1, firstId: 1 };
const file = line({ kind: 'file', path: 'z/a.wrj' }, ZONE);
const play = [
  line({ kind: 'inputs', inputs: [{ kind: 'login', name: 'Ada', guest: true }] }),
  line({ kind: 'tick', tick: 1 }),
  line({ kind: 'checkpoint', turn: 0, hash }),
  file,
  line({ kind: 'reload' }),
  line({ kind: 'inputs', inputs: [{ kind: 'request', name: 'ada', request: { id: 1, text: 'get 2 c' } }] }),
  line({ kind: 'tick', tick: 2 }),
  line({ kind: 'end', hash }),
];
const [fresh, stored] = [[line(start)], storedStart()].map((opening) =>
  [file, ...opening, ...play].join('\n'),
);

export const samples = [fresh, stored, framed(fresh)];
export const words = ['null', '{}', '[]', '-1', '0', '99999999', '{"$number":"NaN"}', '"__proto__"', '////'];

export function read(input) {
  const given = Buffer.from(input);
  const bytes = given[0] === PREAMBLE[0] ? given : framed(given.toString());
  const source = { name: 'fuzz', size: bytes.length, read: (at, length) => bytes.subarray(at, at + length) };
  try {
    const replay = new Replay(survey(source), { definition: {}, limits, onError() {} });
    Array.from(replay.ticks());
    return replay.outcome();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
}
