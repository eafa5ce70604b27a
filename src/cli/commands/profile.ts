import { dirname } from 'node:path';
import { type Command, Option } from 'commander';
import type { Capture } from '../../server/instruments/capture.ts';
import { LONGEST_PROFILE_MS } from '../../server/instruments/live-profiler.ts';
import { withRecording } from '../../server/recording/recording.ts';
import { addServerChoice, findServer } from '../admin/ask-admin.ts';
import { argument } from '../argument.ts';
import { addGameOptions, loadGame, locateGame } from '../load-game.ts';
import { captureLive, captureReplay, captureSimulation, captureSlowTick } from '../profile/captures.ts';
import { compareSummaries, readSummary } from '../profile/summaries.ts';
import { writeProfile } from '../profile/write-profile.ts';
import { replayOptions } from '../replaying.ts';
import * as read from '../setting-values.ts';
import { addSettings, type Settings, settingsOf } from '../settings.ts';

const HELP = `
Examples:
  tickwright profile --players 500 --out before
  tickwright profile --replay evening.rec --from 4120 --to 4120 --out spike
  tickwright profile --live --until-slow --out spike
  tickwright profile --compare before after`;

interface Flags {
  readonly out: string;
  readonly players: number;
  readonly ticks: number;
  readonly replay?: string;
  readonly from?: number;
  readonly to?: number;
  readonly live?: boolean;
  readonly untilSlow?: boolean;
  readonly duration?: number;
  readonly compare?: string[];
}

export function addTo(program: Command): void {
  const command = program
    .command('profile')
    .description('Draw a flame graph of simulated players, a recording or a running server.');
  const whole = argument(read.whole(1));
  const others = ['replay', 'live', 'compare'];
  command
    .option('--out <dir>', 'the folder for flamegraph.html and the samples', 'profile')
    .addOption(
      new Option('--players <n>', 'simulated players').argParser(whole).default(200).conflicts(others),
    )
    .addOption(new Option('--ticks <n>', 'simulated ticks').argParser(whole).default(1000).conflicts(others))
    .addOption(new Option('--replay <file>', 'profile a recording').conflicts(['live', 'compare']))
    .option('--from <tick>', "the recording's first tick to profile", whole)
    .option('--to <tick>', 'and its last', whole)
    .addOption(new Option('--live', 'profile the server that runs from this folder').conflicts('compare'))
    .addOption(
      new Option('--until-slow', 'wait for a slow tick, and keep only that')
        .implies({ live: true })
        .conflicts(['replay', 'compare']),
    )
    .option(
      '--duration <time>',
      'how long to profile it (default: 10s), or to wait (default: for ever)',
      argument(read.milliseconds(1)),
    )
    .option('--slow-tick <time>', "what --until-slow waits for (default: the server's own setting)")
    .option('--compare <dirs...>', "compare two profiles' time per system");
  addSettings(addGameOptions(addServerChoice(command)), 'hungTick')
    .addHelpText('after', HELP)
    .action(async (flags: Flags) => {
      const mistake = mistakeIn(flags);
      if (mistake) command.error(`error: ${mistake}`);
      if (flags.compare)
        return console.log(compareSummaries(readSummary(flags.compare[0]), readSummary(flags.compare[1])));
      const title = flags.replay ?? (flags.live ? 'A live server' : `${flags.players} simulated players`);
      const settings = settingsOf(command);
      const gameFolder = settings.game && dirname(settings.game);
      await writeProfile(flags.out, title, await captureAsked(flags, settings), {
        isLive: flags.live,
        gameFolder,
      });
    });
}

function mistakeIn({ replay, from, to, live, untilSlow, duration, compare }: Flags): string | undefined {
  if (compare && compare.length !== 2) return '--compare takes two folders.';
  if (!replay && (from || to)) return '--from and --to go with --replay.';
  if (from && to && from > to) return '--from cannot be after --to.';
  if (duration && !live) return '--duration goes with --live.';
  if (duration && !untilSlow && duration > LONGEST_PROFILE_MS)
    return `A live profile is limited to ${LONGEST_PROFILE_MS / 1000} s.`;
  return undefined;
}

async function captureAsked(flags: Flags, settings: Settings): Promise<Capture> {
  if (flags.untilSlow)
    return captureSlowTick(
      findServer(settings),
      flags.duration ?? Number.POSITIVE_INFINITY,
      settings.slowTick,
    );
  if (flags.live) return captureLive(findServer(settings), flags.duration ?? 10_000);
  if (!flags.replay)
    return captureSimulation(await loadGame(locateGame(settings)), flags.players, flags.ticks);
  const options = await replayOptions(settings);
  return withRecording(flags.replay, (recording) => captureReplay(recording, options, flags));
}
