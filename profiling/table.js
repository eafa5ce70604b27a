const HEADINGS = ['workload', 'engine', 'median ms', 'p99 ms', 'bytes/viewer', 'peak MB', '× ours'];

/** Prints benchmark rows, with each peer's median as a multiple of ours on the same workload. */
export function printTable(rows) {
  const cells = rows.map(({ workload, engine, medianMs, p99Ms, bytesPerViewer, peakMb }) => {
    const ours = rows.find((row) => row.workload === workload && row.engine === 'tickwright');
    const ratio = engine === 'tickwright' ? '' : (medianMs / ours.medianMs).toFixed(1);
    return [
      workload,
      engine,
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
