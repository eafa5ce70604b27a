// How long an edit of a sheet takes to reach a player: `node profiling/sheet-edit.js [records] [edits]`, after a build.
// It serves with `watch` and the usual tick, changes every row, and times from the write until a client's pack shows it.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { connect } from '../dist/client/index.js';
import { serve } from '../dist/index.js';

const [RECORDS = 200, EDITS = 10] = process.argv.slice(2).map(Number);
const GIVE_UP_MS = 30_000;
const REST_MS = 700;

const folder = mkdtempSync(join(tmpdir(), 'sheet-edit-'));
const refs = Array.from({ length: RECORDS }, (_, index) => `SWORD${index}`);

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

function writeSwords(keenness) {
  const rows = refs.map((ref) => `${ref},FORGE:BLADE,FORGE:ANVIL,${keenness}`);
  write('zones/swords.csv', ['Ref,Extends,Location,Edge.keenness', ...rows].join('\r\n'));
}

write('schemas/components/edge.yaml', 'name: Edge\nseenBy: everyone\nfields:\n  keenness: { type: u16 }\n');
write(
  'zones/forge.wrj',
  'Ref: ANVIL\nExits:\nStart:\n%%\nRef: BLADE\nName: a sword\n%%\nRef: HERO\nPlayer:\nInventory: SWORDS:SWORD0\n',
);
writeSwords(0);

const [zones, schemas, store] = ['zones', 'schemas', 'world.db'].map((name) => join(folder, name));
const options = { zones, schemas, store, stateFolder: folder, port: 0, logLevel: 'silent' };
const server = await serve({ ...options, guests: true, watch: true });
const me = await connect(server.url, { name: 'Ada', guest: true });
const [times, cpuTimes] = [[], []];
for (let edit = 1; edit <= EDITS; edit++) {
  await setTimeout(REST_MS);
  const [startMs, startCpu] = [performance.now(), process.cpuUsage()];
  writeSwords(edit);
  while (me.inventory()[0]?.components.Edge.keenness !== edit) {
    if (performance.now() - startMs > GIVE_UP_MS) throw new Error('The edit never arrived.');
    await setTimeout(2);
  }
  times.push(Math.round(performance.now() - startMs));
  const { user, system } = process.cpuUsage(startCpu);
  cpuTimes.push(Math.round((user + system) / 1000));
}
const median = (all) => all.sort((a, b) => a - b)[all.length >> 1];
console.log(
  `${RECORDS} records: median ${median(times)} ms, slowest ${Math.max(...times)} ms, CPU ${median(cpuTimes)} ms`,
);
await me.close();
await server.stop();
rmSync(folder, { recursive: true });
