import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';

const HEADER_BYTES = 12;
/** No error, one question and one answer. */
const ANSWERED = Buffer.from('8180' + '0001' + '0001' + '0000' + '0000', 'hex');
/** The question's name, type A, class IN, ten minutes to live as in Docker, and four bytes of address. */
const RECORD = Buffer.from('c00c' + '0001' + '0001' + '00000258' + '0004', 'hex');

/** Stands in for Docker's name server, on loopback. It answers from `addresses` as they are at the time. Gives its port. */
export async function startNameServer(addresses: Record<string, string>) {
  const socket = createSocket('udp4').bind(0, '127.0.0.1');
  socket.on('message', (query, { port, address }) => {
    const question = query.subarray(HEADER_BYTES);
    const name = question.toString('latin1', 1, 1 + question[0]);
    const found = Buffer.from(addresses[name].split('.').map(Number));
    socket.send([query.subarray(0, 2), ANSWERED, question, RECORD, found], port, address);
  });
  await once(socket, 'listening');
  onTestFinished(() => void socket.close());
  return socket.address().port;
}
