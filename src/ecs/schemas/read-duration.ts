const MS_PER_UNIT: Readonly<Record<string, number>> = {
  h: 3_600_000,
  m: 60_000,
  s: 1000,
  ms: 1,
  us: 1e-3,
  µs: 1e-3,
  ns: 1e-6,
};

const TERM = /(\d+(?:\.\d*)?|\.\d+)(ms|us|µs|ns|h|m|s)/gy;

/** Milliseconds in `90s`, `2m30s` or `1.5h`, or undefined if it is no duration. */
export function readDuration(text: string): number | undefined {
  if (text === '0') return 0;
  let ms = 0;
  let length = 0;
  for (const [term, count, unit] of text.toLowerCase().matchAll(TERM)) {
    ms += Number(count) * MS_PER_UNIT[unit];
    length += term.length;
  }
  return length > 0 && length === text.length ? Math.round(ms) : undefined;
}
