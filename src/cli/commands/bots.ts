import type { Command } from 'commander';
import { socketUrl } from '../../client/socket.ts';
import type { KindReport } from '../../testing/bots/bot-script.ts';
import { type BotReport, runBots } from '../../testing/bots/run-bots.ts';
import { argument } from '../argument.ts';
import { addGameOptions, locateGame } from '../load-game.ts';
import { loadScript } from '../load-script.ts';
import { addJson, printAnswer } from '../output.ts';
import { withProgress } from '../progress.ts';
import * as read from '../setting-values.ts';
import { settingsOf } from '../settings.ts';

const RAMP_MS_A_BOT = 1;
const BUSY_SHARE = 0.9;
const HELP = `
The server must allow guests. It exits with 1 if a bot cannot enter, is dropped, or finds its scene wrong.

Examples:
  tickwright bots ws://127.0.0.1:7777/play --count 1000 --duration 30s
  tickwright bots ws://127.0.0.1:7777/play --script bots.ts`;

export function addTo(program: Command): void {
  const command = program
    .command('bots')
    .description('Load a server over real sockets, and measure latency and bytes.')
    .argument('<url>', "the server's address", argument(address))
    .option('--count <n>', 'how many bots', argument(read.whole(1, 1_000_000)), 100)
    .option(
      '--duration <time>',
      'how long they play once all are in (default: 30s)',
      argument(read.milliseconds(1)),
    )
    .option(
      '--ramp <time>',
      'the least time over which they log in (default: 1ms a bot)',
      argument(read.milliseconds(0)),
    )
    .option(
      '--sample <n>',
      'how many run the whole client and check their scene',
      argument(read.whole(0)),
      20,
    )
    .option(
      '--script [file]',
      "play the behaviours in this file, or with none all that the game's simulated players try",
    );
  addJson(addGameOptions(command), 'the report')
    .addHelpText('after', HELP)
    .action(async (url: string, flags) => {
      const { count, duration: durationMs = 30_000, ramp: rampMs = count * RAMP_MS_A_BOT, sample } = flags;
      const file = flags.script === true ? undefined : flags.script;
      const script = flags.script && (await loadScript(locateGame(settingsOf(command)), file));
      const report = await runBots({ url, count, sample, rampMs, durationMs, script }, withProgress);
      printAnswer(command, report, describe(report));
      if (report.failed + report.dropped + report.mismatches > 0) process.exitCode = 1;
    });
}

function address(written: string): string {
  try {
    return read.url('ws', 'wss')(socketUrl(written));
  } catch {
    throw new read.BadValue('It is an address such as ws://127.0.0.1:7777/play.');
  }
}

function describe(report: BotReport): string[] {
  const { connected, seconds, latencyMs, botsCpu } = report;
  const each = (bytes: number): string =>
    `${bytes} bytes, ${Math.round(bytes / connected / seconds)} a second for each bot`;
  const reasons = Object.entries(report.reasons).map(([reason, times]) => `${times} ${reason}`);
  const latency = Object.entries(latencyMs ?? {}).map(([percentile, ms]) => `${percentile} ${ms} ms`);
  return [
    `Bots        ${connected} of ${report.bots} played for ${seconds.toFixed(1)} s, in ticks ${report.firstTick} to ${report.lastTick}`,
    `Requests    ${report.requests} sent, ${report.replies} answered, ${report.refusals} of them refused`,
    `Latency     ${latency.join(', ') || 'no timed request was answered'}`,
    `Received    ${each(report.bytesReceived)}`,
    `On the wire ${each(report.wireBytesReceived)}`,
    `Sent        ${each(report.bytesSent)}`,
    `Lost        ${report.failed} never got in, ${report.dropped} dropped${reasons.length > 0 ? ` (${reasons.join(', ')})` : ''}`,
    `Mismatches  ${report.mismatches}, among ${report.checked} that checked their scene`,
    `Own CPU     ${Math.round(botsCpu * 100)}% of a core${botsCpu > BUSY_SHARE ? ', so some of the latency is the bots’ own' : ''}`,
    ...Object.entries(report.kinds ?? {}).map(describeKind),
  ];
}

function describeKind([kind, { requests, replies, refusals, latencyMs }]: [string, KindReport]): string {
  const latency = latencyMs ? `, p50 ${latencyMs.p50} ms, p99 ${latencyMs.p99} ms` : '';
  const reasons = Object.entries(refusals).map(([reason, times]) => `${times} ${reason}`);
  const refused = reasons.length > 0 ? `; refused: ${reasons.join(', ')}` : '';
  return `  ${kind.padEnd(9)} ${requests} sent, ${replies} answered${latency}${refused}`;
}
