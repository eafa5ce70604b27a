import { getPriority, setPriority } from 'node:os';
import { expect, test, vi } from 'vitest';
import { profileApart } from '../../src/cli/profile/flame-process.ts';

vi.mock('node:os', { spy: true });

// Only root may give a process a higher priority than its own.
test.each([
  [0, 5],
  [10, 15],
  [19, 19],
])('a server with niceness %i replays a tick with niceness %i', async (own, replays) => {
  vi.mocked(getPriority).mockReturnValue(own);
  vi.mocked(setPriority).mockReturnValue();
  const caller = new AbortController();

  const flame = profileApart({ texts: [] }, { tick: 1, frames: [], signal: caller.signal });
  caller.abort(new Error('Gone.'));

  await expect(flame).rejects.toThrow('Gone.');
  expect(setPriority).toHaveBeenLastCalledWith(expect.any(Number), replays);
});
