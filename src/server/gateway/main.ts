import { Socket } from 'node:net';
import { systemClock } from '../loop/clock.ts';
import { mostSockets } from '../process-limits.ts';
import { listen } from '../transport/listen.ts';
import { PIPE_DESCRIPTOR } from './controls.ts';
import { Gateway } from './gateway.ts';

/** A supervisor may signal every process at once, and the world's goodbyes need sockets to go by. */
const SIGTERM_GRACE_MS = 3000;
const SWEEP_MS = 1000;
/** Each write wakes the world, which costs it more than reading a request does. */
const WRITE_GAP_MS = 5;

const stream = new Socket({ fd: PIPE_DESCRIPTOR, readable: true, writable: true });
const gateway = new Gateway(stream, {
  clock: systemClock,
  mostSockets: mostSockets(),
  writeGapMs: WRITE_GAP_MS,
  listen,
});

function leave(): void {
  void gateway.stop().finally(() => process.exit());
}

process.title = 'tickwright gateway';
setInterval(() => gateway.sweep(), SWEEP_MS);
// The pipe closes however the world ends, so no gateway outlives it.
stream.on('close', leave);
process.on('SIGTERM', () => setTimeout(leave, SIGTERM_GRACE_MS));
// A terminal sends these to the world too, which then stops its gateways.
for (const signal of ['SIGINT', 'SIGHUP']) process.on(signal, () => {});
