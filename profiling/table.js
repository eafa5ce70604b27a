import { ratioOf } from './measure.js';

const HEADINGS = ['workload', 'engine', 'ticks', 'median ms', 'p99 ms', 'bytes/viewer', 'peak MB', '× ours'];

/** Prints benchmark rows, with each peer's median as a multiple of ours on the same workload. */
export function printTable(rows) {
  const cells = rows.map((each) => {
    const { workload, engine, ticks, medianMs, p99Ms, bytesPerViewer, peakMb } = each;
    const ours = rows.find((row) => row.workload === workload && row.engine === 'tickwright');
    const ratio = ratioOf(each, ours)?.toFixed(1) ?? '';
    return [
      workload,
      engine,
      `${ticks}`,
      medianMs.toFixed(2),
      p99Ms.toFixed(2),
      `${bytesPerViewer}`,
      `${peakMb ?? ''}`,
      ratio,
    ];
  });
  const widths = HEADINGS.map((heading, column) =>
    Math.max(heading.length, ...cells.map((row) => row[column].length)),
  );
  for (const row of [HEADINGS, ...cells]) {
    console.log(
      row.map((cell, column) => cell[column < 2 ? 'padEnd' : 'padStart'](widths[column])).join('  '),
    );
  }
}
