import { once } from 'node:events';
import { type AddressInfo, createConnection, createServer, type Socket } from 'node:net';

/** A TCP proxy to a port on loopback, which goes wrong when it is told to. */
export async function faultyProxy(toPort: number) {
  const sockets = new Set<Socket>();
  const silenced = new WeakSet<Socket>();
  const traps = new Set<string>();

  const proxy = createServer({ noDelay: true }, (client) => {
    const server = createConnection({ port: toPort, host: '127.0.0.1', noDelay: true });
    let trap: string | undefined;
    client.on('data', (bytes) => {
      trap ??= [...traps].find((statement) => bytes.includes(statement));
      if (!silenced.has(client)) server.write(bytes);
    });
    server.on('data', (bytes) => {
      if (trap && bytes.includes('COMMIT\0')) {
        traps.delete(trap);
        client.destroy();
      } else if (!silenced.has(client)) client.write(bytes);
    });
    sockets.add(client);
    client
      .on('error', () => {})
      .on('close', () => {
        sockets.delete(client);
        server.destroy();
      });
    server.on('error', () => {}).on('close', () => client.end());
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  const { port } = proxy.address() as AddressInfo;

  return {
    /** The same address, by way of the proxy. */
    via: (url: string) => url.replace(`:${toPort}`, `:${port}`),
    /** PostgreSQL commits the next transaction that has this statement, and its sender is cut off before it hears so. */
    loseAnswerTo: (statement: string) => void traps.add(statement),
    /** The statements whose answers are yet to be lost. */
    awaited: () => [...traps],
    /** The present connections stay open and carry nothing, as when a host vanishes. New ones work. */
    silence() {
      for (const socket of sockets) silenced.add(socket);
    },
    close() {
      proxy.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
