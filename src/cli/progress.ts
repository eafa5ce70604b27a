import { Presets, SingleBar } from 'cli-progress';

export interface Progress {
  /** How much of the total is done. It is cheap enough to call every tick. */
  update(done: number): void;
  /** Prints a line to standard output, above the bar. */
  print(line: string): void;
}

/** Shows a bar on standard error while `work` runs, if that is a terminal. `unit` is a plural, such as "ticks". */
export async function withProgress<Result>(
  total: number,
  unit: string,
  work: (progress: Progress) => Promise<Result>,
): Promise<Result> {
  const format = `{bar} {value}/{total} ${unit}, {eta_formatted} left`;
  // Left to wrap, it changes no mode of the terminal's, so Ctrl-C has nothing to put back.
  const options = { format, clearOnComplete: true, linewrap: true, barsize: 30, etaBuffer: 1000 };
  const bar = new SingleBar(options, Presets.shades_classic);
  let done = 0;
  bar.start(total, done);
  try {
    return await work({
      update(now) {
        done = now;
        bar.update(done);
      },
      print(line) {
        bar.stop();
        console.log(line);
        bar.start(total, done);
      },
    });
  } finally {
    bar.stop();
  }
}
