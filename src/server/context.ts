import type { Limits } from '../problems/limits.ts';
import type { SocialService } from '../social/service.ts';
import type { Database } from '../store/database.ts';
import type { Keeper } from '../store/keeper.ts';
import type { Hasher } from './accounts/secrets.ts';
import type { Clock } from './clock.ts';
import type { Log } from './log.ts';
import type { Stage } from './stage.ts';
import type { WorldList } from './world-list.ts';

/** What the parts of one server share. */
export interface Context {
  readonly worldName: string;
  readonly limits: Limits;
  readonly clock: Clock;
  readonly log: Log;
  readonly hasher: Hasher;
  readonly database: Database;
  readonly keeper: Keeper;
  readonly stage: Stage;
  readonly social: SocialService;
  readonly worlds: WorldList;
  /** Logs an unexpected error, or stops the server if it says that the world was fenced. */
  report(where: string, error: unknown): void;
}
