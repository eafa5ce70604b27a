// `node profiling/history-search.js [postgres://…]` fills a store with item history, and times searches and pruning.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeBlock } from '../dist/store/history/block-writer.js';
import { writeHistory } from '../dist/store/history/write-history.js';
import { connect } from '../dist/store/sql/connect.js';
import { storeOn } from '../dist/store/sql/sql-store.js';
import { seededRandom } from './workloads.js';

const [SAVES, CHANGES_PER_SAVE, PLAYERS, THINGS] = [25_000, 200, 20_000, 1_000_000];

const folder = mkdtempSync(join(tmpdir(), 'tickwright-history-'));
const address = process.argv[2] ?? join(folder, 'world.db');
const random = seededRandom(1);

function drop() {
  const [player, record] = [`Player${random(PLAYERS)}`, random(500)];
  return {
    tick: 1,
    thing: 1 + random(THINGS),
    record: `TOWN:ITEM${record}`,
    name: `item ${record}`,
    amount: 1,
    from: { kind: 'player', player },
    to: { kind: 'floor', place: { location: 'TOWN:SQUARE', x: random(256), y: random(256) } },
    cause: { kind: 'verb', name: 'drop', by: player },
  };
}

async function time(what, work) {
  const [before, startMs] = [process.cpuUsage(), performance.now()];
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  const found = result.entries ? `, ${result.entries.length} found${result.next ? ' and more' : ''}` : '';
  console.log(
    `${what}: ${(performance.now() - startMs).toFixed(0)} ms, ${((user + system) / 1000).toFixed(0)} of CPU${found}`,
  );
  return result;
}

const connection = await time('Opening', () => connect(address, 'serve'));
const store = storeOn(connection);
await store.database.query(
  "INSERT INTO store_worlds (name, number, epoch, sequence) VALUES ('bench', 0, 0, 0)",
);
for (let first = 1; first <= SAVES; first += 100) {
  await connection.transaction('write', async (transaction) => {
    for (let save = first; save < first + 100; save++) {
      const changes = Array.from({ length: CHANGES_PER_SAVE }, () => [save * 1000, drop()]);
      await writeHistory(transaction, 0, save, { ...writeBlock(changes), sentMs: SAVES * 1000 });
    }
  });
}
console.log(`${SAVES * CHANGES_PER_SAVE} entries.`);

const requests = [
  { thing: 4242 },
  { thing: THINGS + 1 },
  { player: 'player7' },
  { record: 'ITEM7' },
  { player: 'player7', record: 'ITEM7' },
];
for (const request of requests) await time(JSON.stringify(request), () => store.searchHistory(request));
await time('Pruning one batch', () => store.pruneHistory(0));
await connection.close();
await (await time('Opening again', () => connect(address, 'serve'))).close();
rmSync(folder, { recursive: true });
