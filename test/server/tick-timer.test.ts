import { expect, onTestFinished, test, vi } from 'vitest';
import { startTickTimer } from '../../src/server/loop/tick-timer.ts';

/** When each beat of a 200 ms tick began, if they took these times. */
function beatsTaking(...costsMs) {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const beganMs = [];
  const stop = startTickTimer(
    () => 200,
    () => {
      beganMs.push(performance.now());
      vi.advanceTimersByTime(costsMs[beganMs.length - 1]);
      if (beganMs.length === costsMs.length) stop();
    },
  );
  vi.runAllTimers();
  return beganMs;
}

test('ticks keep to their schedule, however long each takes', () => {
  expect(beatsTaking(50, 150, 0, 0)).toEqual([200, 400, 600, 800]);
});

test('late ticks have a rest between them, in which sockets are accepted', () => {
  expect(beatsTaking(300, 300, 300)).toEqual([200, 510, 820]);
});

test('after a hitch five ticks are made up for, and the rest are let go', () => {
  expect(beatsTaking(60_000, 0, 0, 0, 0, 0, 0)).toEqual([
    200, 60_210, 60_220, 60_230, 60_240, 60_250, 60_400,
  ]);
});
