// Feeds mutated samples to a parser, and fails if it throws, stalls or fills its heap.
//   npm run build && node test/fuzz/run.js [TARGET...] [--seconds 60] [--seed 1]
// A target is a file in targets/ that exports `samples`, `words` worth inserting, and `read(bytes)`, which may be async.
import { once } from 'node:events';
import { mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { inputFor, shrink } from './mutate.js';

const HEAP_MB = 512;
const STALL_MS = 10_000;

const targetNamed = (name) => import(`./targets/${name}.js`);

async function work({ name, seed, seconds, progress }) {
  const target = await targetNamed(name);
  const faultOf = async (input) => {
    try {
      await target.read(input);
    } catch (error) {
      return error;
    }
  };
  for (const end = Date.now() + seconds * 1000; Date.now() < end; ) {
    const input = inputFor(target, seed, Atomics.add(progress, 0, 1) + 1);
    const fault = await faultOf(input);
    if (!fault) continue;
    const smallest = await shrink(input, async (less) => (await faultOf(less))?.message === fault.message);
    parentPort.postMessage({ why: fault.stack, input: smallest });
    return;
  }
}

/** A stalled or exhausted worker cannot speak, so its input is made again from the seed and the count. */
async function supervise(name, seed, seconds) {
  const progress = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL(import.meta.url), {
    workerData: { name, seed, seconds, progress },
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  let fault;
  let seen = -1;
  const watch = setInterval(() => {
    if (seen === progress[0]) {
      fault ??= { why: `No answer in ${STALL_MS} ms.` };
      worker.terminate();
    }
    seen = progress[0];
  }, STALL_MS);
  worker.on('message', (message) => {
    fault = message;
  });
  await once(worker, 'exit').catch((error) => {
    fault = { why: error.stack };
  });
  clearInterval(watch);

  console.log(`${name}: ${progress[0]} inputs from seed ${seed}, ${fault ? 'FAILED' : 'no fault'}`);
  if (!fault) return;
  const file = join(mkdtempSync(join(tmpdir(), 'tickwright-fuzz-')), name);
  writeFileSync(file, fault.input ?? inputFor(await targetNamed(name), seed, progress[0]));
  console.log(`${fault.why}\nThe input is in ${file}`);
  process.exitCode = 1;
}

if (isMainThread) {
  const options = { seconds: { type: 'string', default: '60' }, seed: { type: 'string', default: '1' } };
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const all = readdirSync(new URL('targets', import.meta.url)).map((file) => file.replace(/\.js$/, ''));
  for (const name of positionals.length > 0 ? positionals : all) {
    await supervise(name, Number(values.seed), Number(values.seconds));
  }
} else {
  await work(workerData);
}
