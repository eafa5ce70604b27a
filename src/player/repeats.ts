import { type Mail, singleLines } from '../world/players.ts';
import { nameSentences } from '../world/text/core-sentences/names.ts';
import type { CoreWorld } from '../world/world.ts';

/** A line that comes just twice reads better in full. */
const FEWEST_SUMMED = 3;

/** Each long run of repeats becomes its first entry, with a count to add to its sentence. */
function sumUp<Entry>(
  entries: readonly Entry[],
  isRepeat: (first: Entry, next: Entry) => boolean,
  withCount: (entry: Entry, count: number) => Entry,
): Entry[] {
  const summed: Entry[] = [];
  for (let start = 0, end = 1; start < entries.length; start = end++) {
    while (end < entries.length && isRepeat(entries[start], entries[end])) end++;
    if (end - start < FEWEST_SUMMED) summed.push(...entries.slice(start, end));
    else summed.push(withCount(entries[start], end - start));
  }
  return summed;
}

export function sumUpLines(world: CoreWorld, mail: Mail, first: number): void {
  const lines = singleLines(mail.lines.slice(first));
  if (lines.length < FEWEST_SUMMED) return;
  const summed = sumUp(
    lines,
    (line, next) => line.text === next.text,
    ({ text, request }, count) => ({ text: nameSentences.repeated(world, { line: text, count }), request }),
  );
  mail.lines = mail.lines.slice(0, first).concat(summed);
}

export function sumUpPublicEvents(world: CoreWorld, first: number): void {
  const { publicEvents } = world;
  if (publicEvents.length - first < FEWEST_SUMMED) return;
  const summed = sumUp(
    publicEvents.splice(first),
    ({ sentence, cell, target }, next) =>
      sentence !== '' && sentence === next.sentence && cell === next.cell && target === next.target,
    (publicEvent, count) => ({
      ...publicEvent,
      sentence: nameSentences.repeated(world, { line: publicEvent.sentence, count }),
    }),
  );
  for (const publicEvent of summed) publicEvents.push(publicEvent);
}
