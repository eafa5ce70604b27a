import type { Command } from 'commander';
import { withRecording } from '../../server/recording/recording.ts';
import { type Outcome, Replay } from '../../server/recording/replay.ts';
import { addJson, printAnswer } from '../output.ts';
import { SlowestTick } from '../profile/slowest-tick.ts';
import { withProgress } from '../progress.ts';
import { describeOutcome, replayOptions } from '../replaying.ts';
import { addSettings, settingsOf } from '../settings.ts';

const HELP = `
A recording holds its zones and schemas, but no code: run this where the game is, or give --game.
It exits with 1 if the replay does not match.

Example:
  tickwright serve --record evening.rec
  tickwright replay evening.rec`;

export function addTo(program: Command): void {
  const command = program
    .command('replay <file>')
    .description('Run a recording again, and compare its hashes.');
  addJson(addSettings(command, 'game', 'hungTick'), 'ticks, hash and matches')
    .addHelpText('after', HELP)
    .action(async (file: string) => {
      const slowest = new SlowestTick();
      const outcome = await replayFile(file, command, slowest);
      const lines = [...describeOutcome(outcome), ...slowest.describe()];
      printAnswer(command, { ...outcome, slowest: slowest.report() }, lines);
      if (!outcome.matches) process.exitCode = 1;
    });
}

async function replayFile(file: string, command: Command, { timings }: SlowestTick): Promise<Outcome> {
  const options = await replayOptions(settingsOf(command));
  return withRecording(file, (recording) =>
    withProgress(recording.lastTick - recording.firstTick + 1, 'ticks', async (progress) => {
      const replay = new Replay(recording, { ...options, timings });
      for (const tick of replay.ticks()) progress.update(tick - recording.firstTick);
      return replay.outcome();
    }),
  );
}
