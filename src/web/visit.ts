import type { Client, ConnectOptions } from '../client/index.ts';

/** Kept for this tab alone, so that reloading the page comes back to the same character, in the same world. */
const KEY = 'tickwright-visit';

export interface Visit {
  /** The socket of the world that the player is in. A hop changes it. */
  url: string;
}

export function rememberVisit(me: Client, url: string): Visit {
  const visit = { url };
  // A hop may fail and come back, so its address counts only once the player is let in.
  let dialled = url;
  me.on('disconnect', (farewell) => {
    dialled = farewell.url ?? visit.url;
  });
  me.on('welcome', ({ name, token }) => {
    visit.url = dialled;
    sessionStorage.setItem(KEY, JSON.stringify({ ...visit, name, token }));
  });
  me.on('close', () => sessionStorage.removeItem(KEY));
  return visit;
}

export function unfinishedVisit(): (Visit & ConnectOptions) | null {
  return JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
}

/** A file that the world's own server gives out, beside its socket. */
export function addressOf({ url }: Visit, path: string): string {
  return new URL(`.${path}`, url.replace(/^ws/, 'http')).href;
}
