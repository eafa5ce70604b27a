import { messageOf, setTrouble } from './notices.ts';

/**
 * Runs `work` now, and again `everyMs` after each run ends, until the signal is aborted. A hidden tab asks for
 * nothing. What `work` throws is shown in the banner. Gives a function that brings the next run forward.
 */
export function poll(
  signal: AbortSignal,
  everyMs: number | (() => number),
  work: () => Promise<unknown>,
): () => void {
  let timer: number | undefined;
  let isRunning = false;
  let isWanted = false;

  async function run(): Promise<void> {
    clearTimeout(timer);
    isWanted = isRunning;
    if (isRunning || signal.aborted || document.hidden) return;
    isRunning = true;
    const trouble = await work().then(() => undefined, messageOf);
    isRunning = false;
    if (signal.aborted) return;
    setTrouble(run, trouble);
    const waitMs = typeof everyMs === 'number' ? everyMs : everyMs();
    timer = window.setTimeout(run, isWanted ? 0 : waitMs);
  }

  document.addEventListener('visibilitychange', run, { signal });
  signal.addEventListener('abort', () => setTrouble(run, undefined));
  queueMicrotask(run);
  return run;
}
