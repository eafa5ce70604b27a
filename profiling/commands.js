// The cost to the tick of one player's worst commands, at the default limits.
import { defaultLimits } from '../dist/problems/limits.js';
import { percentile } from './measure.js';
import { script } from './options.js';
import { Hoard } from './ours/hoard.js';

const BUDGET_MS = 2;
const WARM_UPS = 6;
const LONG_WARM_UP = 100;
const REPEATS = 7;
const SUSPECTS = 3;
/** A command's first ticks are timed: the one that matches its words, and those that carry it over. */
const TICKS = 3;

const options = script('node profiling/commands.js', "Times every command word in a player's worst cases.")
  .option('--word <word>', 'just this one')
  .option('--all', 'print every word, and not just the dearest')
  .parse()
  .opts();

function repeated(words) {
  const times = Math.floor(defaultLimits.commandWords / words(0).split(' ').length);
  return Array.from({ length: times }, (_, index) => words(index)).join(' ');
}

const PHRASES = [
  '',
  'key',
  'bag',
  'chest',
  'Bot1 hello',
  'all key',
  'all my key',
  'everything',
  'all hat',
  'all box',
  'all sack',
  'all key on chest',
  'all key in bag',
  'all key in chest',
  'all key from chest',
  repeated((index) => `1-${5000 - index} key`),
  repeated((index) => `${5000 - index} key`),
  repeated((index) => `${index % 2 ? 'brass' : 'my'} key`),
  repeated((index) => `no${index} key`),
  repeated(() => 'everything'),
  'no '.repeat(1300),
];

function cpuMsOf(run) {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The median, over the repeats, of the dearest of its ticks. */
function costOf(hoard, start, { warmUps = WARM_UPS, repeats = REPEATS } = {}) {
  const costs = [];
  for (let repeat = 0; repeat < warmUps + repeats; repeat++) {
    start();
    const times = [cpuMsOf(() => hoard.rig.tick())];
    while (times.length < TICKS && hoard.isBusy) times.push(cpuMsOf(() => hoard.rig.tick()));
    hoard.restore();
    if (repeat >= warmUps) costs.push(Math.max(...times));
  }
  return percentile(
    costs.sort((one, other) => one - other),
    0.5,
  );
}

function dearestFirst(one, other) {
  return other.ms - one.ms;
}

/** A cost near the budget may be the compiler's, whose threads count, so it is taken again after a long warm-up. */
function warmCostOf(hoard, start) {
  const ms = costOf(hoard, start);
  return ms < BUDGET_MS * 0.75 ? ms : costOf(hoard, start, { warmUps: LONG_WARM_UP });
}

function briefCostOf(hoard, start) {
  return costOf(hoard, start, { warmUps: 0, repeats: 3 });
}

function costsOf(hoard, word, phrases, measure) {
  return phrases
    .map((phrase) => ({ word, phrase, ms: measure(hoard, () => hoard.type(`${word} ${phrase}`)) }))
    .sort(dearestFirst);
}

/** Every phrase is tried briefly. Each word's dearest few are timed afterwards, once the compiler has seen them all. */
function dearestPhrases(hoard, words) {
  const suspects = words.map((word) =>
    costsOf(hoard, word, PHRASES, briefCostOf).map(({ phrase }) => phrase),
  );
  return words.map((word, index) => costsOf(hoard, word, suspects[index].slice(0, SUSPECTS), warmCostOf)[0]);
}

function print(ms, place, what) {
  console.log(`${ms.toFixed(2).padStart(7)} ms  ${place.padEnd(6)} ${what.slice(0, 60)}`);
}

const rows = [];
const apart = [];
for (const place of ['map', 'room', 'shop']) {
  const hoard = new Hoard(place);
  const words = options.word
    ? [options.word]
    : hoard.words.filter((word) => !['quit', 'logout'].includes(word));
  for (const row of dearestPhrases(hoard, words)) rows.push({ place, ...row });
  if (options.word) continue;
  for (const [what, start] of hoard.rareActs())
    apart.push([costOf(hoard, start, { warmUps: 30 }), place, what]);
}

rows.sort(dearestFirst);
console.log(`The dearest tick of each command word, of ${rows.length} tried:`);
for (const { ms, place, word, phrase } of options.all ? rows : rows.slice(0, 12))
  print(ms, place, `${word} ${phrase}`);
console.log('Apart:');
for (const row of apart) print(...row);
if (rows[0].ms > BUDGET_MS) {
  console.error(`"${rows[0].word}" costs more than ${BUDGET_MS} ms.`);
  process.exitCode = 1;
}
