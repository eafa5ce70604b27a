import { AsyncLocalStorage, createHook } from 'node:async_hooks';

/** The timers that a game's code sets as it loads. Left running, each version's would go on beside the next one's. */
export class ModuleTimers {
  private readonly timers: NodeJS.Timeout[] = [];

  /** The hooks are on only meanwhile, as they slow every promise in the process. */
  async collectDuring<Result>(load: () => Promise<Result>): Promise<Result> {
    const isLoading = new AsyncLocalStorage<true>();
    const hook = createHook({
      init: (_id, type, _trigger, resource) => {
        if (type === 'Timeout' && isLoading.getStore()) this.timers.push(resource as NodeJS.Timeout);
      },
    }).enable();
    try {
      return await isLoading.run(true, load);
    } finally {
      hook.disable();
      isLoading.disable();
    }
  }

  /** Only those that repeat. One that fires once may be a library's, such as the one that every `fetch` shares. */
  clear(): void {
    for (const timer of this.timers.splice(0)) if ('_repeat' in timer && timer._repeat) clearInterval(timer);
  }
}
