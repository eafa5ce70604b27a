import { createHash } from 'node:crypto';

const NUMBERS = '0 -1 1.5 255 256 4096 4097 65536 2147483648 4294967296 1e308 -1e308 1e999 NaN'.split(' ');
const WORDS = ['\n', '\r\n', '\t', ' ', '\uFEFF', 'é', '🌲', '"', '__proto__', 'constructor', ...NUMBERS];
const LARGEST_INPUT = 256 * 1024;

/** The same seed and count always give the same input. */
export function inputFor({ samples, words = [] }, seed, count) {
  const chance = createHash('shake256', { outputLength: 512 }).update(`${seed} ${count}`).digest();
  let used = 0;
  const below = (limit) => chance.readUInt32LE(4 * used++) % Math.max(limit, 1);
  const pick = (list) => list[below(list.length)];
  // One character a byte, so that text and binary samples are mutated alike.
  const bytesOf = (sample) => Buffer.from(sample).toString('latin1');
  const word = () => bytesOf(pick(words.length > 0 && below(3) ? words : WORDS));
  const piece = (text) => text.slice(below(text.length)).slice(0, below(80));

  const mutations = [
    (before, after) => before + after.slice(1 + below(12)),
    (before, after) => before + word() + after,
    (before, after) => before + after.replace(/\w+/, word),
    (before, after) => before + after.replace(/\d+/, pick(NUMBERS)),
    (before, after) => before + after.replace(/\b\w+/, pick(before.match(/\w+/g) ?? [''])),
    (before, after) => before + after.replace(/\n.*/, ''),
    (before, after) => before + after.replace(/\n/, () => `\n${pick(bytesOf(pick(samples)).split('\n'))}\n`),
    (before, after) => before + piece(bytesOf(pick(samples))) + after,
    (before, after) =>
      before + (below(2) ? word() : after.slice(0, below(20))).repeat(below(8) ? 2 : below(20_000)) + after,
    (before, after) => before + String.fromCharCode(below(256)) + after.slice(1),
  ];

  let input = bytesOf(pick(samples));
  for (let left = 1 + below(6); left > 0; left--) {
    const at = below(input.length + 1);
    input = pick(mutations)(input.slice(0, at), input.slice(at)).slice(0, LARGEST_INPUT);
  }
  return Buffer.from(input, 'latin1');
}

/** Cuts ever smaller pieces out of an input while it still fails, for a few seconds at most. */
export async function shrink(input, stillFails) {
  const end = Date.now() + 5000;
  let smallest = input;
  for (let size = input.length >> 1; size > 0; size >>= 1) {
    for (let at = 0; at < smallest.length && Date.now() < end; ) {
      const less = Buffer.concat([smallest.subarray(0, at), smallest.subarray(at + size)]);
      if (await stillFails(less)) smallest = less;
      else at += size;
    }
  }
  return smallest;
}
