import { isIP, type Socket } from 'node:net';

/** The most that version 1 of the PROXY protocol allows. */
const LONGEST_HEADER = 107;
const HEADER = /^PROXY (?:TCP[46] (\S+) \S+ \d+ \d+|UNKNOWN.*)\r\n$/;

/** The player's address, from the line that a proxy sends first. It is undefined if that line is anything else. */
export function readProxyHeader(socket: Socket, done: (address: string | undefined) => void): void {
  let header = '';
  const read = (): void => {
    while (!header.endsWith('\n') && header.length < LONGEST_HEADER) {
      const byte: Buffer | null = socket.read(1);
      if (!byte) return;
      header += byte.toString('latin1');
    }
    socket.off('readable', read);
    const match = HEADER.exec(header);
    // A proxy's own health check is UNKNOWN.
    const address = match && (match[1] ?? socket.remoteAddress);
    done(address && isIP(address) ? address : undefined);
  };
  socket.on('readable', read);
}
