import { Worker } from 'node:worker_threads';
import { Failure } from '../problems/failure.ts';
import { StoreError } from './errors.ts';
import { Fenced } from './persistence.ts';
import type { Store } from './store.ts';
import type { Answer, Call } from './worker.ts';

/** By way of the package's root, so that it is the built file even when this one is run from its source. */
const WORKER = new URL('../../dist/store/worker.js', import.meta.url);
const ERRORS = { fenced: Fenced, failure: Failure, other: StoreError };

class StoreThread {
  private readonly worker = new Worker(WORKER, { execArgv: [] });
  private readonly waiting = new Map<
    number,
    { resolve(result: unknown): void; reject(error: Error): void }
  >();
  private lastId = 0;
  private ended: Error | undefined;

  constructor() {
    this.worker.on('message', ({ id, result, error }: Answer) => {
      if (error)
        this.waiting
          .get(id)
          ?.reject(Object.assign(new ERRORS[error.kind](error.message), { code: error.code }));
      else this.waiting.get(id)?.resolve(result);
      this.waiting.delete(id);
    });
    this.worker.on('error', (error) => this.end(error));
    this.worker.on('exit', () => this.end(new Error('The store is closed.')));
  }

  caller<Result>(method: string): (...args: readonly unknown[]) => Promise<Result> {
    return (...args) =>
      new Promise((resolve, reject) => {
        if (this.ended) throw this.ended;
        this.worker.postMessage({ id: ++this.lastId, method, args } satisfies Call);
        this.waiting.set(this.lastId, { resolve, reject });
      });
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }

  private end(error: Error): void {
    this.ended ??= error;
    for (const { reject } of this.waiting.values()) reject(this.ended);
    this.waiting.clear();
  }
}

/** Opens a SQLite file, `memory` or `postgres://…` for serving, on a thread of its own. */
export async function openStore(address: string): Promise<Store> {
  const thread = new StoreThread();
  try {
    await thread.caller('open')(address);
  } catch (error) {
    await thread.stop();
    throw error;
  }
  let closing: Promise<void> | undefined;
  return {
    database: { query: thread.caller<never>('query'), transaction: thread.caller('transaction') },
    statusOf: thread.caller('statusOf'),
    readWorld: thread.caller('readWorld'),
    readContentVersion: thread.caller('readContentVersion'),
    takeOver: thread.caller('takeOver'),
    save: thread.caller('save'),
    heartbeat: thread.caller('heartbeat'),
    giveUp: thread.caller('giveUp'),
    claim: thread.caller('claim'),
    readCharacter: thread.caller('readCharacter'),
    release: thread.caller('release'),
    fence: thread.caller('fence'),
    offlineContentVersions: thread.caller('offlineContentVersions'),
    offlineOutside: thread.caller('offlineOutside'),
    rewrite: thread.caller('rewrite'),
    waitingParcels: thread.caller('waitingParcels'),
    readParcels: thread.caller('readParcels'),
    parcelsOutside: thread.caller('parcelsOutside'),
    rewriteParcels: thread.caller('rewriteParcels'),
    claimKey: thread.caller('claimKey'),
    releaseKey: thread.caller('releaseKey'),
    searchHistory: thread.caller('searchHistory'),
    pruneHistory: thread.caller('pruneHistory'),
    repair: thread.caller('repair'),
    close(): Promise<void> {
      closing ??= thread
        .caller<void>('close')()
        .finally(() => thread.stop());
      return closing;
    },
  };
}
