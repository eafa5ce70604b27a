import type { Command } from 'commander';
import { Failure } from '../../problems/failure.ts';
import { type AdminEndpoint, runningServers } from '../../server/admin/endpoints.ts';
import { STATE_FOLDER } from '../../server/defaults.ts';
import { type Settings, settingsOf } from '../settings.ts';

/** The flags that `findServer` goes by. */
export function addServerChoice(command: Command): Command {
  return command
    .option('--world <name>', 'the server that runs this world')
    .option('--port <n>', 'the server whose players connect to this port');
}

/** The one server that was started in this folder and fits the settings. */
export function findServer({ world, port }: Settings): AdminEndpoint {
  const running = runningServers(STATE_FOLDER);
  const fitting = running.filter(
    (endpoint) => (world ?? endpoint.world) === endpoint.world && (port || endpoint.port) === endpoint.port,
  );
  if (fitting.length === 1) return fitting[0];
  if (running.length === 0)
    throw new Failure(
      'No server is running from this folder. Run this where "tickwright serve" was started, as the same user.',
    );
  const choices = running.map((endpoint) => `\n  --world ${endpoint.world} --port ${endpoint.port}`).join('');
  throw new Failure(`Say which of the servers running from this folder you mean:${choices}`);
}

/** A request with a body is a POST. A refusal is thrown as a Failure. */
export async function askAdmin(
  { adminPort, token }: AdminEndpoint,
  path: string,
  body?: object,
): Promise<Response> {
  const response = await fetch(`http://127.0.0.1:${adminPort}${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { Authorization: `Bearer ${token}` },
    body: body && JSON.stringify(body),
  }).catch((error) => {
    // `fetch` waits five minutes, and a reload that is rehearsed on very many characters can take longer.
    if (error.cause?.code === 'UND_ERR_HEADERS_TIMEOUT')
      throw new Failure(
        'The server has not answered yet. If it is still at work, its log will say how that ends.',
      );
    throw new Failure(`The server does not answer on its admin port, ${adminPort}.`);
  });
  if (response.ok) return response;
  const { error } = (await response.json().catch(() => ({}))) as { error?: string };
  throw new Failure(error ?? `The admin port answered with status ${response.status}.`);
}

/** The JSON answer of the server that a command's flags choose. */
export async function askServer<Answer>(command: Command, path: string, body?: object): Promise<Answer> {
  return (await askAdmin(findServer(settingsOf(command)), path, body)).json() as Promise<Answer>;
}
