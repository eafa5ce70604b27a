import { type Command, Option } from 'commander';
import { type Client, ConnectError, type ConnectOptions, connect } from '../../client/index.ts';
import { Failure } from '../../problems/failure.ts';
import { type Account, credentialsFor } from '../play/credentials.ts';
import { Screen } from '../play/screen.ts';
import { play, showNews } from '../play/session.ts';

const HELP = `
Type "help" for the game's commands, "map" for the tiles around you, and "quit" to leave.
A password is asked for without showing it, or taken from TICKWRIGHT_PASSWORD.

Examples:
  tickwright play --name Ada
  tickwright play wss://game.example/play --name Ada --register
  printf 'look\\nget coins\\n' | tickwright play http://127.0.0.1:7777`;

export function addTo(program: Command): void {
  program
    .command('play')
    .description('Play in the terminal, or run the commands in a pipe.')
    .argument('[url]', 'the address that serve printed', 'ws://127.0.0.1:7777/play')
    .addOption(new Option('--name <name>', 'who to play as').env('TICKWRIGHT_NAME'))
    .addOption(
      new Option('--guest', 'play without an account (the default, with no password set)').conflicts([
        'login',
        'register',
      ]),
    )
    .addOption(new Option('--login', 'log in to an account').conflicts('register'))
    .option('--register', 'make an account, and log in to it')
    .addHelpText('after', HELP)
    .action(async (url: string, account: Account, command: Command) => {
      const credentials = await credentialsFor(account, (message) => command.error(`error: ${message}`));
      const screen = new Screen();
      await play(await enter(url, { ...credentials, prepare: (me) => showNews(me, screen) }), screen);
    });
}

async function enter(url: string, options: ConnectOptions): Promise<Client> {
  try {
    return await connect(url, options);
  } catch (error) {
    if (!(error instanceof ConnectError)) throw error;
    const hint = error.reason === 'unreachable' ? ' Is "tickwright serve" running there?' : '';
    throw new Failure(error.message + hint);
  }
}
