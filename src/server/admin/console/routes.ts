import type { Core } from '../../core.ts';
import { jsonAnswer, type Routes } from '../port.ts';
import type { WorldStatus } from './shapes.ts';

/** What the console's bar, and its Ticks and Content pages, ask for. */
export function consoleRoutes(core: Core, worldName: string): Routes {
  return {
    'GET /status': () => {
      const { tick, players, entities } = core.game.world;
      const counts = { tick, players: players.count, entities: entities.count };
      return jsonAnswer({ world: worldName, status: core.status, ...counts } satisfies WorldStatus);
    },
  };
}
