/** The part of the standard WebSocket that the client uses. */
export interface Socket {
  binaryType: string;
  send(bytes: Uint8Array<ArrayBuffer>): void;
  close(): void;
  /** Only `ws` has these. */
  ping?(): void;
  on?(type: 'pong', listener: () => void): void;
  addEventListener(type: 'open' | 'close', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { data: unknown }) => void): void;
  addEventListener(type: 'error', listener: (event: object) => void): void;
}

export type OpenSocket = (url: string) => Socket;

/** Node 20 has no WebSocket of its own, and that of later versions does not say why it failed. */
export async function platformSockets(): Promise<OpenSocket> {
  const platform = globalThis as unknown as {
    process?: { versions?: { node?: string } };
    WebSocket: new (url: string) => Socket;
  };
  if (!platform.process?.versions?.node) return (url) => new platform.WebSocket(url);
  const { WebSocket } = await import('ws');
  // By default a server that never answers the close would keep the process alive for half a minute.
  const options = { perMessageDeflate: false, closeTimeout: 1000 };
  return (url) => new WebSocket(url, options);
}

/** Also takes the http:// address that the server prints, or a bare host and port. */
export function socketUrl(address: string): string {
  const url = new URL(address.includes('://') ? address : `ws://${address}`);
  url.protocol = url.protocol.replace('http', 'ws');
  if (url.pathname === '/') url.pathname = '/play';
  url.hash = '';
  return url.href;
}
