import type { Player } from '../../world/players.ts';
import { type OpenWindow, windowsOf } from '../../world/windows/windows.ts';
import type { Personal } from '../encode/encode-personal.ts';

type WindowChanges = Pick<Personal, 'closed' | 'windows'>;

export const NO_WINDOWS: WindowChanges = { closed: [], windows: [] };

/** The windows that one client has. A window that changes is a new object. */
export class SentWindows {
  private sent: readonly OpenWindow[] = NO_WINDOWS.windows;
  private version = 0;

  /** What to send now, which is `NO_WINDOWS` in most ticks. After a reset the client has none. */
  catchUp(player: Player, isReset: boolean): WindowChanges {
    if (!isReset && player.windowVersion === this.version) return NO_WINDOWS;
    const [before, now] = [isReset ? [] : this.sent, windowsOf(player)];
    this.sent = now;
    this.version = player.windowVersion;
    return {
      closed: before.flatMap(({ kind }) => (now.some((each) => each.kind === kind) ? [] : kind)),
      windows: now.filter((window) => !before.includes(window)),
    };
  }
}
