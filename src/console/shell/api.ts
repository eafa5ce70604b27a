import type { MapRoutes } from '../../server/admin/map/types.ts';
import type { WorldRoutes } from '../../server/admin/world/types.ts';
import { type Query, queryText } from './router.ts';

const UNREACHABLE = 'The server does not answer. If it has started again, run "tickwright admin console".';

/** How often to ask for what is not in this world, which the server must read from the store. */
export const STORED_EVERY_MS = 10_000;

/** The server understood the request, and says that it cannot be done. */
export class Refusal extends Error {}

/** Asks one of the admin port's routes. A refusal is thrown, with the server's own words. */
async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const response = await fetch(`api${path}`, init).catch((error) => {
    throw init.signal?.aborted ? error : new Error(UNREACHABLE);
  });
  if (response.ok) return response;
  const { error } = await response.json().catch(() => ({}));
  if (response.status === 422) throw new Refusal(error);
  throw new Error(error ?? `The server answered with status ${response.status}.`);
}

export async function get<Answer>(path: string, query?: Query, signal?: AbortSignal): Promise<Answer> {
  return (await request(path + queryText(query), { signal })).json();
}

export async function post<Answer>(path: string, body: object, signal?: AbortSignal): Promise<Answer> {
  return (await request(path, { method: 'POST', body: JSON.stringify(body), signal })).json();
}

type Routes = WorldRoutes & MapRoutes;

/** `post`, with the types of the route's request and answer. */
export function call<Name extends keyof Routes>(
  name: Name,
  asked: Routes[Name]['asked'],
  signal?: AbortSignal,
): Promise<Routes[Name]['answer']> {
  return post(`/${name}`, asked, signal);
}
