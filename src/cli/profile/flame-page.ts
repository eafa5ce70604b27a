import type { Capture } from '../../server/instruments/capture.ts';

/**
 * 0x has no options for these, so its page's script is edited.
 *
 * - Its saturation grows without bound, and a frame with much of the time overflows to white.
 * - It labels frames with shares alone.
 */
export function mendPage(page: string, capture: Capture): string {
  const unit = capture.summary.ticks === 1 ? 'ms' : 'ms a tick';
  const time = `Number((d.data.value * ${msPerSample(capture)}).toPrecision(3)) + ' ${unit}, '`;
  return page
    .replace(
      'vector = ((top / allSamples) * 100) + 1',
      'vector = Math.sqrt(Math.min(1, 10 * top / allSamples)) * 6 + 1',
    )
    .replace('return onStack + topOfStack', `return ${time} + onStack + topOfStack`)
    .replace("'On Stack: ' + ", `'On Stack: ' + ${time} + `);
}

/** What one sample adds to the mean tick. The wait for the first sample is the profiler's own start. */
function msPerSample({ profile, summary }: Capture): number {
  const gaps = profile.timeDeltas?.slice(1) ?? [];
  const microseconds = gaps.reduce((sum, gap) => sum + gap, 0);
  return microseconds / Math.max(1, gaps.length) / 1000 / summary.ticks;
}
