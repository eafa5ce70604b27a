import { type MessagePort, parentPort } from 'node:worker_threads';
import { Failure } from '../problems/failure.ts';
import { Fenced } from './persistence.ts';
import { connect } from './sql/connect.ts';
import { storeOn } from './sql/sql-store.ts';
import type { StoredWorld } from './store.ts';

export interface Call {
  readonly id: number;
  readonly method: string;
  readonly args: readonly unknown[];
}

export interface Answer {
  readonly id: number;
  readonly result?: unknown;
  readonly error?: {
    readonly kind: 'fenced' | 'failure' | 'other';
    readonly message: string;
    readonly code?: string;
  };
}

const port = parentPort as MessagePort;

const methods: Record<string, unknown> = {
  async open(address: string): Promise<void> {
    const store = storeOn(await connect(address, 'serve'));
    Object.assign(methods, store, store.database);
  },
};

/** An image's columns are handed over, not copied. */
function buffersOf(result: unknown): ArrayBuffer[] {
  const columns = (result as StoredWorld | undefined)?.image?.columns ?? {};
  return Object.values(columns).map(({ buffer }) => buffer as ArrayBuffer);
}

port.on('message', async ({ id, method, args }: Call) => {
  try {
    const result = await (methods[method] as (...args: readonly unknown[]) => unknown)(...args);
    port.postMessage({ id, result } satisfies Answer, buffersOf(result));
  } catch (error) {
    const { message, code } = error as Error & { code?: string };
    const kind = error instanceof Fenced ? 'fenced' : error instanceof Failure ? 'failure' : 'other';
    port.postMessage({ id, error: { kind, message: message || `${code}`, code } } satisfies Answer);
  }
});
