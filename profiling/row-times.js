// What a table's size costs: `node profiling/row-times.js`, after a build. Times are CPU time.
import { addRow, findRow, topRows } from '../dist/index.js';
import { scenario } from '../dist/testing/index.js';

const SIZES = [100, 100_000];
const SCORE = 'name: Score\nkey: name\nfields:\n  name: { type: text }\n  points: { type: u32 }';

function microsecondsEach(calls, run) {
  const before = process.cpuUsage();
  for (let call = 0; call < calls; call++) run(call);
  const { user, system } = process.cpuUsage(before);
  return Number(((user + system) / calls).toPrecision(3));
}

function measure(rows) {
  const { game, world } = scenario({
    zone: 'Ref: HALL\nName: Hall\nStart:\nExits:',
    files: { 'schemas/components/score.yaml': SCORE },
    limits: { entities: 2 * rows },
  });
  const { Score } = world.components;
  const nameFor = (number) => `Player${(number * 7919) % rows}`;
  const pointsFor = (number) => Math.imul(number, 0x9e3779b1) >>> 12;
  return {
    rows,
    'addRow µs': microsecondsEach(rows, (call) =>
      addRow(world, Score, { name: nameFor(call), points: pointsFor(call) }),
    ),
    'findRow µs': microsecondsEach(1_000_000, (call) => findRow(world, Score, nameFor(call))),
    'top 10 µs': microsecondsEach(1000, () => topRows(world, Score, 'points', 10)),
    'idle tick µs': microsecondsEach(5000, () => game.tick()),
  };
}

// The first round warms the compiler up.
SIZES.forEach(measure);
console.table(SIZES.map(measure));
