import type { Hello } from '../protocol/hello.ts';
import type { Client } from './client.ts';
import { Link, type LinkOptions } from './link.ts';
import { type OpenSocket, platformSockets, socketUrl } from './socket.ts';
import type { Farewell } from './types.ts';

export interface ConnectOptions extends Partial<LinkOptions> {
  readonly name?: string;
  readonly password?: string;
  /** Makes the account, and fails if the name is taken. */
  readonly register?: boolean;
  readonly guest?: boolean;
  /** An earlier client's `session.token`. */
  readonly token?: string;
  /** A proof for the game's own identity provider. */
  readonly identity?: string;
  /** Runs before the socket opens, so that listeners hear the first scene and its lines too. */
  readonly prepare?: (client: Client) => void;
  /** For a socket with options of its own, such as a private certificate authority. */
  readonly openSocket?: OpenSocket;
}

export class ConnectError extends Error {
  override name = 'ConnectError';
  readonly reason: string;

  constructor({ reason, text }: Farewell) {
    super(text || reason);
    this.reason = reason;
  }
}

function helloFor({ name, password, register, guest, token, identity }: ConnectOptions): Partial<Hello> {
  if (token !== undefined) return { entry: 'resume', name, secret: token };
  if (identity !== undefined) return { entry: 'identity', name, secret: identity };
  if (guest && !register) return { entry: 'guest', name };
  if (password !== undefined) return { entry: register ? 'register' : 'logIn', name, secret: password };
  throw new ConnectError({
    reason: 'bad-options',
    text: 'Give a password, a token, an identity or guest: true.',
  });
}

function checkedUrl(address: string): string {
  try {
    return socketUrl(address);
  } catch {
    throw new ConnectError({
      reason: 'bad-url',
      text: `"${address}" is not an address like ws://127.0.0.1:7777/play.`,
    });
  }
}

/** Resolves once the first scene is in. Rejects with a ConnectError. */
export async function connect(url: string | URL, options: ConnectOptions): Promise<Client> {
  const { timeoutMs = 30_000, pingMs = timeoutMs, reconnectMs = 120_000, queueOffline = true } = options;
  const openSocket = options.openSocket ?? (await platformSockets());
  const linkOptions = { timeoutMs, pingMs, reconnectMs, queueOffline };
  const link = new Link(checkedUrl(String(url)), helloFor(options), openSocket, linkOptions);
  const { client } = link;
  options.prepare?.(client);

  return new Promise((resolve, reject) => {
    client.on('ready', () => resolve(client));
    client.on('close', (farewell) => reject(new ConnectError(farewell)));
    link.dial();
  });
}
