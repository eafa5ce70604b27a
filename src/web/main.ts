import { type ConnectOptions, connect } from '../client/index.ts';
import { guardClicks } from './click-guard.ts';
import { loginScreen } from './login-screen.ts';
import { playScreen } from './play-screen.ts';
import { rememberVisit, unfinishedVisit } from './visit.ts';

const HOME = new URL('play', location.href).href;
const PING_MS = 5000;

function showLogin(message: string): void {
  document.title = 'Tickwright';
  document.body.replaceChildren(loginScreen((options) => enter(HOME, options), message));
  document.querySelector<HTMLElement>('input:invalid, .primary')?.focus();
}

async function enter(url: string, options: ConnectOptions): Promise<void> {
  const screens: HTMLElement[] = [];
  const me = await connect(url, {
    ...options,
    pingMs: PING_MS,
    queueOffline: false,
    prepare: (client) => screens.push(playScreen(client, rememberVisit(client, url))),
  });
  me.on('close', ({ reason, text }) => showLogin(reason === 'logged-out' ? '' : text));
  document.body.replaceChildren(...screens);
  document.querySelector('canvas')?.focus();
}

guardClicks();
const visit = unfinishedVisit();
if (visit) enter(visit.url, visit).catch((error: Error) => showLogin(error.message));
else showLogin('');
