import { type Query, queryText } from './router.ts';

const UNREACHABLE = 'The server does not answer. If it has started again, run "tickwright admin console".';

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
