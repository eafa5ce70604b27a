// `node profiling/bytes.js`: where a viewer's bytes go, in a steady tick and when it first arrives.
import { Option } from 'commander';
import { ByteBuffer } from 'flatbuffers';
import { ByteReader } from '../dist/protocol/byte-reader.js';
import { Scene, ServerBody, ServerMessage } from '../dist/protocol/generated/wire.js';
import { readChanges } from '../dist/protocol/read-scene.js';
import { script } from './options.js';
import { walking } from './ours/walking.js';
import { walkingWorkloads } from './workloads.js';
import { FIELD } from './zones.js';

/** Walkers drift toward the middle of the map, and take this long to settle. */
const WARM_UP_TICKS = 1000;
const COUNTED_TICKS = 20;

const { workload } = script('node profiling/bytes.js', 'Counts the bytes that viewers are sent, by field.')
  .addOption(new Option('--workload <name>', 'just this one').choices(Object.keys(walkingWorkloads)))
  .parse()
  .opts();

const varintBytes = (value) => Math.max(1, Math.ceil(Math.log2(value + 1) / 7));
const sum = (items, measure) => items.reduce((total, item) => total + measure(item), 0);
const sizedBytes = ({ length }) => varintBytes(length) + length;

function fieldsOf(bytes) {
  const message = ServerMessage.getRootAsServerMessage(new ByteBuffer(bytes));
  if (message.bodyType() !== ServerBody.Scene) return { [ServerBody[message.bodyType()]]: bytes.length };
  const changes = message.body(new Scene()).changesArray();
  const { removes, adds, events } = readChanges(changes);
  const steps = sizedBytes(new ByteReader(changes).sized());
  const parts = {
    steps,
    removes: 1 + sum(removes, varintBytes),
    details: sum(adds, ({ details }) => (details.length > 0 ? sizedBytes(details) : 0)),
    events:
      1 +
      sum(events, ({ kind, actor, target, values, sentence }) => {
        return sum([kind, actor, target], varintBytes) + sum([values, Buffer.from(sentence)], sizedBytes);
      }),
  };
  const rest = changes.length - sum(Object.values(parts), Number);
  return { envelope: bytes.length - changes.length, ...parts, adds: rest };
}

function tallyInto(tally) {
  return (bytes, start, end) => {
    for (const [name, count] of Object.entries(fieldsOf(bytes.slice(start, end))))
      tally[name] = (tally[name] ?? 0) + count;
  };
}

function describe(tally, divisor) {
  const parts = Object.entries(tally).map(([name, count]) => `${name} ${Math.round(count / divisor)}`);
  return `${Math.round(sum(Object.values(tally), Number) / divisor)} B: ${parts.join(', ')}`;
}

for (const name of workload ? [workload] : Object.keys(walkingWorkloads)) {
  const { rig, prepare } = walking(name);
  const run = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) {
      prepare();
      rig.tick();
    }
  };
  run(WARM_UP_TICKS);
  const [steady, first] = [{}, {}];
  rig.send = tallyInto(steady);
  run(COUNTED_TICKS);
  console.log(`${name}, a tick: ${describe(steady, COUNTED_TICKS * rig.names.length)}`);

  const middle = walkingWorkloads[name].side / 2;
  const outlet = { backlog: 0, deliver: (batch) => batch.sendTo({ send: tallyInto(first) }) };
  rig.send = () => {};
  rig.game.submit({
    kind: 'login',
    name: 'Newcomer',
    guest: true,
    at: { location: FIELD, x: middle, y: middle },
  });
  rig.game.views.connect('Newcomer', outlet, { world: 'bench', token: '', isResuming: false });
  run(1);
  console.log(`${name}, arriving in the middle: ${describe(first, 1)}`);
}
