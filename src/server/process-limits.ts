import { COLUMN_BYTES_AN_ENTITY, NO_ADDRESS_SPACE } from '../ecs/columns.ts';
import { Failure } from '../problems/failure.ts';
import { defaultLimits, type Limits } from '../problems/limits.ts';
import type { Log } from './log.ts';
import type { ServeOptions } from './options.ts';

/** The store, the log, and sockets that are closing or only fetching the page all need some too. */
const SPARE_DESCRIPTORS = 256;
/** What a server maps whatever its world: thread stacks, compiled code and buffers. */
const BASE_DATA_BYTES = 1.375 * 2 ** 30;
/** A reload holds two worlds, and as much again is left for the heap. */
const DATA_BYTES_AN_ENTITY = 3 * COLUMN_BYTES_AN_ENTITY;
const LEAST_ENTITIES = 16_384;

type UserLimits = Record<string, { soft: unknown } | undefined>;

/** Node tells these only in its diagnostic report, which by default waits on DNS for every open socket's name. */
function processLimits(): { openFiles: number; dataBytes: number } {
  const report = process.report as typeof process.report & { excludeNetwork: boolean };
  const { excludeNetwork } = report;
  report.excludeNetwork = true;
  const { userLimits: limits = {} } = report.getReport() as { userLimits?: UserLimits };
  report.excludeNetwork = excludeNetwork;
  const softOf = (limit: UserLimits[string]): number => Number(limit?.soft) || Number.POSITIVE_INFINITY;
  // Older versions of Node say "kbytes", and give bytes all the same.
  const data = limits.data_seg_size_bytes ?? limits.data_seg_size_kbytes;
  return { openFiles: softOf(limits.open_files), dataBytes: softOf(data) };
}

/** How many sockets one process may hold. Out of file descriptors, it could neither accept nor save. */
export function mostSockets({ openFiles } = processLimits()): number {
  return Math.max(openFiles - SPARE_DESCRIPTORS, Math.floor(openFiles / 2));
}

/** The limits that were asked for, lowered to what the system allows this process. */
export function limitsOf(options: ServeOptions, log: Log): Limits {
  const limits = { ...defaultLimits, ...options.limits };
  const allowed = processLimits();
  const { dataBytes } = allowed;

  const connections = mostSockets(allowed) * (options.gateways || 1);
  if (limits.connections > connections) {
    limits.connections = connections;
    log.warn({ connections }, 'limits.connections is lowered to fit the limit on open files (ulimit -n).');
  }
  // The system counts what the columns reserve, used or not. This is an estimate, so an operator's number is not lowered.
  const entities = Math.max(LEAST_ENTITIES, Math.floor((dataBytes - BASE_DATA_BYTES) / DATA_BYTES_AN_ENTITY));
  if (limits.entities === defaultLimits.entities && limits.entities > entities) {
    limits.entities = entities;
    log.warn({ entities }, 'limits.entities is lowered to fit the limit on data size (ulimit -d).');
  }
  // Columns that take all there is would leave V8 no heap to report it with.
  if (limits.entities > entities && limits.entities * COLUMN_BYTES_AN_ENTITY > dataBytes - BASE_DATA_BYTES)
    throw new Failure(NO_ADDRESS_SPACE);
  return limits;
}
