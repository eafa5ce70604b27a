import type { Limits } from '../problems/limits.ts';
import type { SocialService } from '../social/service.ts';
import type { Database } from '../store/database.ts';
import type { WorldPersistence } from '../store/persistence.ts';
import type { Hasher } from './accounts/secrets.ts';
import type { Log } from './log.ts';
import type { Clock } from './loop/clock.ts';
import type { GameRunner } from './loop/game-runner.ts';
import type { WorldList } from './world-list.ts';

/** What the parts of one server share. */
export interface Context {
  readonly worldName: string;
  readonly limits: Limits;
  readonly clock: Clock;
  readonly log: Log;
  readonly hasher: Hasher;
  readonly database: Database;
  readonly persistence: WorldPersistence;
  readonly runner: GameRunner;
  readonly social: SocialService;
  readonly worlds: WorldList;
  /** Logs an unexpected error, or stops the server if it says that the world was fenced. */
  report(where: string, error: unknown): void;
}
