import { Socket } from 'node:net';
import { PIPE_DESCRIPTOR } from './controls.ts';
import { Gateway } from './gateway.ts';

/** A supervisor may signal every process at once, and the world's goodbyes need sockets to go by. */
const SIGTERM_GRACE_MS = 3000;

const stream = new Socket({ fd: PIPE_DESCRIPTOR, readable: true, writable: true });
const gateway = new Gateway(stream);

function leave(): void {
  void gateway.stop().finally(() => process.exit());
}

process.title = 'tickwright gateway';
// The pipe closes however the world ends, so no gateway outlives it.
stream.on('close', leave);
process.on('SIGTERM', () => setTimeout(leave, SIGTERM_GRACE_MS));
// A terminal sends these to the world too, which then stops its gateways.
for (const signal of ['SIGINT', 'SIGHUP']) process.on(signal, () => {});
