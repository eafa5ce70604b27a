import { destination, type Logger, pino } from 'pino';
import { prettyFactory } from 'pino-pretty';
import { terminalSafeLines } from '../problems/format-problem.ts';
import { StoreError } from '../store/errors.ts';
import type { Clock } from './loop/clock.ts';

type Write = (fields: object, message: string) => void;

/** The part of a pino logger that the server uses. Players' text goes in the fields, never in the message. */
export type Log = Readonly<Record<'debug' | 'info' | 'warn' | 'error', Write>>;

export type LogLevel = keyof Log | 'silent';

const STDERR = 2;
const QUIET_MS = 10_000;

/** JSON lines on standard error, or readable ones if that is a terminal. */
export function createLog(level: LogLevel = 'info'): Logger {
  const out = destination({ dest: STDERR, sync: true });
  // A full disk or a closed pipe must not take the world down with its log.
  out.on('error', () => {});
  return logTo((line) => out.write(line), level, process.stderr.isTTY === true);
}

export function logTo(write: (line: string) => void, level: LogLevel, isReadable: boolean): Logger {
  // The message already has a rebalance, as a table.
  const pretty = prettyFactory({
    colorize: false,
    ignore: 'rebalance',
    singleLine: true,
    translateTime: 'SYS:HH:MM:ss',
  });
  const format = isReadable ? pretty : (line: string): string => line;
  // JSON leaves alone some characters that a terminal obeys. Spelt out, they are still the same JSON.
  return pino({ level, base: undefined }, { write: (line) => write(terminalSafeLines(format(line))) });
}

/** Logs what goes wrong in each named place, but a place that fails every tick only now and then. */
export function errorReporter(log: Log, clock: Clock): (where: string, error: unknown) => void {
  const places = new Map<string, { quietUntilMs: number; skipped: number }>();
  return (where, error) => {
    const place = places.get(where);
    if (place && clock.now() < place.quietUntilMs) {
      place.skipped++;
      return;
    }
    places.set(where, { quietUntilMs: clock.now() + QUIET_MS, skipped: 0 });
    const fields = { where, repeats: place?.skipped || undefined };
    // An outage is no bug, so a stack would say nothing.
    if (error instanceof StoreError) log.error({ ...fields, cause: error.message }, 'The store failed.');
    else log.error({ ...fields, err: plain(error) }, 'Something threw.');
  };
}

/** Libraries hang requests and connection settings on their errors, and those may hold secrets. */
function plain(error: unknown): Error {
  const { message, stack } = error instanceof Error ? error : { message: String(error), stack: '' };
  return Object.assign(new Error(message), { stack });
}
