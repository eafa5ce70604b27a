import type { ClientEvents } from './types.ts';

export type Listener = (...args: never[]) => void;

/** Holds events back until the state that they speak of is whole, then tells the listeners in order. */
export class EventQueue {
  private readonly listeners = new Map<string, readonly Listener[]>();
  private readonly queue: [name: string, args: unknown[]][] = [];
  private isFlushing = false;

  on(name: string, listener: Listener): void {
    this.listeners.set(name, [...(this.listeners.get(name) ?? []), listener]);
  }

  off(name: string, listener: Listener): void {
    const others = this.listeners.get(name)?.filter((other) => other !== listener);
    if (others?.length) this.listeners.set(name, others);
    else this.listeners.delete(name);
  }

  /** Lets a caller skip building what nobody would hear. */
  wants(name: keyof ClientEvents): boolean {
    return this.listeners.has(name);
  }

  post<Name extends keyof ClientEvents>(name: Name, ...args: ClientEvents[Name]): void {
    this.queue.push([name, args]);
  }

  /** A game's event that shares a name with one of ours is heard only through 'event'. */
  postGameEvent(name: string, fields: object): void {
    if (!Object.hasOwn(ownEvents, name)) this.queue.push([name, [fields]]);
  }

  flush(): void {
    if (this.isFlushing) return;
    this.isFlushing = true;
    // A listener may post more, which this loop then reaches too.
    for (const [name, args] of this.queue) {
      for (const listener of this.listeners.get(name) ?? []) call(listener, args);
    }
    this.queue.length = 0;
    this.isFlushing = false;
  }
}

/** As with DOM events, a listener's exception is reported as uncaught and does not stop the others. */
function call(listener: Listener, args: unknown[]): void {
  try {
    listener(...(args as never[]));
  } catch (error) {
    queueMicrotask(() => {
      throw error;
    });
  }
}

const ownEvents: Record<keyof ClientEvents, true> = {
  welcome: true,
  ready: true,
  tick: true,
  line: true,
  reply: true,
  place: true,
  tiles: true,
  add: true,
  remove: true,
  step: true,
  jump: true,
  change: true,
  event: true,
  inventory: true,
  components: true,
  window: true,
  panels: true,
  modal: true,
  chat: true,
  social: true,
  presence: true,
  pause: true,
  unpause: true,
  mismatch: true,
  disconnect: true,
  close: true,
};
