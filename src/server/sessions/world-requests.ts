import type { Request } from '../../protocol/requests.ts';
import type { WorldListing } from '../../store/persistence.ts';
import type { CoreView } from '../../world/world.ts';
import { type Goodbye, news } from './messages.ts';

const TYPED = /^\s*(worlds|hop)(?!\S)/i;

/** What a typed `worlds` or `hop NAME` stands for, unless the game has a request of that name. */
export function serverRequestFrom(request: Request, { content }: CoreView): Request | undefined {
  const typed = request.verb === 'command' ? TYPED.exec(request.text) : null;
  if (!typed) return undefined;
  const word = typed[1].toLowerCase();
  if (content.schemas.requests.some(({ name }) => name.toLowerCase() === word)) return undefined;
  const name = request.text.slice(typed[0].length).trim();
  return { ...request, verb: word === 'hop' ? 'hop' : 'listWorlds', name };
}

/** Only someone who typed the request is given lines to read. */
export function listing({ id, verb }: Request, worlds: readonly WorldListing[]): Uint8Array {
  const shown = verb === 'command' ? worlds : [];
  const lines = shown.map(({ name, players }) => ({ text: `${name}: ${players} playing`, request: id }));
  return news({ lines, replies: [{ id, reason: 'ok', text: '' }], worlds });
}

export function hopRefusal(
  worlds: readonly WorldListing[] | undefined,
  to: WorldListing | undefined,
  here: string,
  isGuest: boolean,
): Goodbye | undefined {
  if (!worlds) return { reason: 'unavailable', text: 'You cannot hop just now. Try again soon.' };
  if (!to) return { reason: 'no-such-world', text: 'No world of that name is running. "worlds" lists them.' };
  if (to.name === here) return { reason: 'already-here', text: 'You are in that world.' };
  return isGuest ? { reason: 'guest', text: 'A guest cannot hop: it takes an account.' } : undefined;
}
