import type { Client, Farewell } from '../../client/index.ts';
import { runCommand } from '../../client/terminal/run-command.ts';
import { showWindows } from '../../client/terminal/windows.ts';
import { Failure } from '../../problems/failure.ts';
import type { Screen } from './screen.ts';

const LOGOUT_PATIENCE_MS = 5000;
const ordinaryEndings: ReadonlySet<string> = new Set(['logged-out', 'closed']);

export function showNews(me: Client, screen: Screen): void {
  let isAway = false;
  me.on('line', (text) => screen.print(text));
  showWindows(me, screen);
  me.on('disconnect', ({ reason, text }) => {
    if (isAway || reason === 'hop' || me.tick === 0) return;
    isAway = true;
    screen.print(`${text} Reconnecting...`);
  });
  me.on('ready', () => {
    if (isAway) screen.print('Reconnected.');
    isAway = false;
  });
}

/** Runs commands until the input or the connection ends. */
export async function play(me: Client, screen: Screen): Promise<void> {
  const closed = new Promise<Farewell>((resolve) => me.on('close', resolve));
  me.on('close', () => screen.stopReading());
  // As when `head` has seen enough.
  process.stdout.on('error', () => me.close());

  for await (const command of screen.commands()) {
    if (me.status === 'closed') break;
    const done = runCommand(me, screen, command);
    // Someone typing may interrupt a long walk. A script means one thing after another.
    if (!screen.isInteractive) await done;
  }
  await leave(me);

  const { reason, text } = await closed;
  if (!ordinaryEndings.has(reason)) throw new Failure(text || reason);
}

/** If the logout is refused or slow, the server logs the character out by itself once the socket is gone. */
async function leave(me: Client): Promise<void> {
  const patience = setTimeout(() => me.close(), LOGOUT_PATIENCE_MS);
  if (me.status === 'playing') await me.logout();
  clearTimeout(patience);
  me.close();
}
