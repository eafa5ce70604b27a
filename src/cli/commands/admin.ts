import { randomBytes } from 'node:crypto';
import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import type { OnlinePlayer } from '../../server/admin/moderation.ts';
import type { TickReport } from '../../server/instruments/trace.ts';
import { addServerChoice, askServer, findServer } from '../admin/ask-admin.ts';
import { dumpTo } from '../admin/dump.ts';
import { addHistory } from '../admin/history.ts';
import { addWorldCommands } from '../admin/world-commands.ts';
import { argument } from '../argument.ts';
import { addJson, printAnswer } from '../output.ts';
import { describeTicks } from '../profile/describe-ticks.ts';
import * as read from '../setting-values.ts';
import { settingsOf } from '../settings.ts';

const HELP = `
Run it in the folder where the server was started. With several running there, give --world or --port.

Examples:
  tickwright admin who
  tickwright admin ban Mallory --for 7d --reason "Scamming."`;

interface Done {
  readonly done: string;
  readonly notes?: readonly string[];
}

export function addTo(program: Command): void {
  const admin = program
    .command('admin')
    .description('Look after a running server.')
    .addHelpText('after', HELP);
  addJson(addServerChoice(admin), 'the answer');
  const act = (usage: string, description: string, example: string): Command =>
    admin
      .command(usage)
      .description(description)
      .configureHelp({ showGlobalOptions: true })
      .addHelpText('after', `\nExample:\n  tickwright admin ${example}`);
  const post = async (path: string, body: object, more = {}): Promise<void> => {
    const answer = { ...(await askServer<Done>(admin, path, body)), ...more };
    printAnswer(admin, answer, [...(answer.notes ?? []), answer.done, ...Object.values<string>(more)]);
  };

  act('console', 'Print the address of the web console.', 'console').action(async () => {
    const { path } = await askServer<{ path: string }>(admin, '/console', {});
    const url = `http://127.0.0.1:${findServer(settingsOf(admin)).adminPort}${path}`;
    printAnswer(admin, { url }, [url]);
  });
  act('who', 'List the players in the world.', 'who --json').action(async () => {
    const players = await askServer<OnlinePlayer[]>(admin, '/who');
    printAnswer(admin, players, [...players.map(describe), `${players.length} in the world.`]);
  });
  act('kick <name>', 'Log a player out at once.', 'kick Ada --reason "Take a break."')
    .option('--reason <text>', 'what the player is told')
    .action((name, { reason }) => post('/kick', { name, note: reason }));
  act('ban <name>', 'Kick an account and keep it out.', 'ban Mallory --for 7d')
    .option('--for <time>', 'such as 30m, 12h or 7d (default: for good)', argument(read.term))
    .option('--reason <text>', 'what the player is told')
    .action((name, options) => post('/ban', { name, forMs: options.for, note: options.reason }));
  act('unban <name>', 'Lift a ban.', 'unban Mallory').action((name) => post('/unban', { name }));
  act('mute <name>', 'Stop a player from speaking and messaging.', 'mute Mallory --for 1h')
    .option('--for <time>', 'such as 30m, 12h or 7d (default: for good)', argument(read.term))
    .action((name, options) => post('/mute', { name, forMs: options.for }));
  act('unmute <name>', 'Lift a mute.', 'unmute Mallory').action((name) => post('/unmute', { name }));
  act('password <name>', 'Give an account a new password, print it, and end its sessions.', 'password Ada')
    .option('--stdin', 'read the password from standard input, in place of making one up')
    .action(async (name, { stdin }) => {
      const password = stdin
        ? (await text(process.stdin)).replace(/\r?\n$/, '')
        : randomBytes(9).toString('hex');
      await post('/password', { name, password }, stdin ? {} : { password });
    });
  act(
    'role <name> <role>',
    "Give an account a role, which the game's code can ask about.",
    'role Ada builder',
  )
    .option('--remove', 'take the role away')
    .action((name, role, { remove }) => post('/role', { name, role, remove }));
  addWorldCommands(admin, act);
  addHistory(admin);
  act('ticks', 'Show how long recent ticks took, and where the slowest spent it.', 'ticks --json').action(
    async () => {
      const ticks = await askServer<TickReport[]>(admin, '/ticks');
      printAnswer(admin, ticks, describeTicks(ticks));
    },
  );
  act('dump <file>', 'Write the recent past to a new file, as a recording.', 'dump just-now.rec').action(
    async (file) => {
      const dumped = await dumpTo(file, findServer(settingsOf(admin)));
      printAnswer(admin, dumped, [`Wrote ticks ${dumped.firstTick} to ${dumped.lastTick} to ${file}.`]);
    },
  );
  act('reload', 'Check the zones, maps and schemas, and apply them.', 'reload')
    .option('--force', 'apply them despite a new warning, a dropped zone or a cost to players')
    .action(({ force }) => post('/reload', { force }));
  act('restart', "Rehearse the game's code as it is now, and go over to it. Nobody is logged out.", 'restart')
    .option('--force', 'as for reload, and even if the code throws in its rehearsal')
    .action(({ force }) => post('/restart', { force }));
}

function describe({ name, location, address, guest, muted, roles }: OnlinePlayer): string {
  const marks = [...(guest ? ['guest'] : []), ...(muted ? ['muted'] : []), ...roles].join(', ');
  return `${name.padEnd(16)} ${location.padEnd(24)} ${(address ?? 'disconnected').padEnd(15)} ${marks}`.trimEnd();
}
