import { reply } from '../server/sessions/messages.ts';
import type { RouterContext } from '../server/sessions/request-router.ts';
import type { WorldListing } from '../store/persistence.ts';

const NEEDS_SERVER =
  'Friends, ignores, private messages and channels need a server, and a scenario has none.';

/** A scenario is a cluster of one world. It has no social service, which needs a store and cannot answer within a tick. */
export function scenarioContext(
  runner: RouterContext['runner'],
  tell: (name: string, message: Uint8Array) => void,
): RouterContext {
  const worldName = 'test';
  const { limits, players } = runner.game.world;
  const listed = (): WorldListing[] => [{ name: worldName, url: '', players: players.count }];
  const now = (): number => runner.game.world.tick * runner.game.world.rules.tickMs;
  return {
    worldName,
    clock: { now, date: now },
    limits,
    runner,
    social: { handle: (name, { id }) => void tell(name, reply(id, 'needs-server', NEEDS_SERVER)) },
    worlds: {
      get latest() {
        return listed();
      },
      ask: (callback) => callback(listed()),
    },
  };
}
