import { fileURLToPath } from 'node:url';
import { type Scenario, scenario, type TestPlayer } from 'tickwright/testing';

export const zones = fileURLToPath(new URL('../../zones', import.meta.url));

export function demo(seed = 1): Scenario {
  return scenario({ zones, seed });
}

/** Types each command in turn, and returns all that the player was shown. A refusal fails the test. */
export function play(player: TestPlayer, ...commands: string[]): string {
  player.hears();
  for (const command of commands) {
    const { ok, reason, lines } = player.does(command);
    if (!ok) throw new Error(`"${command}" was refused (${reason}): ${lines.join(' ')}`);
  }
  return player.hears().join('\n');
}
