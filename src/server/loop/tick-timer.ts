/** After a hitch, this many ticks are made up for. Any more are let go, or a busy world would never recover. */
const MOST_CATCH_UP_TICKS = 5;
/** Node accepts one socket in each turn of its loop, so ticks that ran back to back would keep newcomers out. */
const LEAST_REST_SHARE = 1 / 20;

/** When the tick after the one due at `dueMs` is due. It counts from the schedule, so lateness does not add up. */
function nextDueMs(dueMs: number, nowMs: number, tickMs: number): number {
  return Math.max(dueMs + tickMs, nowMs - (MOST_CATCH_UP_TICKS - 1) * tickMs);
}

/** Calls `beat` once a tick, until the function that it returns is called. Sockets are read between beats. */
export function startTickTimer(tickLength: () => number, beat: () => void): () => void {
  let dueMs = performance.now() + tickLength();
  let isRunning = true;
  let timer = setTimeout(run, tickLength());

  function run(): void {
    beat();
    // A restart may bring other rules.
    const tickMs = tickLength();
    const nowMs = performance.now();
    dueMs = nextDueMs(dueMs, nowMs, tickMs);
    if (isRunning) timer = setTimeout(run, Math.ceil(Math.max(tickMs * LEAST_REST_SHARE, dueMs - nowMs)));
  }
  return () => {
    isRunning = false;
    clearTimeout(timer);
  };
}
