/** After this long, ticks and sockets get their turn. */
const SLICE_MS = 2;

type Task = () => void;

/** Runs telnet players' work between ticks, a slice at a time, so that a crowd of them never holds up the world. */
export class Scheduler {
  private readonly tasks = new Set<Task>();
  private next: NodeJS.Immediate | undefined;

  /** A task that is already waiting keeps its place. */
  soon(task: Task): void {
    this.tasks.add(task);
    this.next ??= setImmediate(() => this.runSlice());
  }

  /** What a task schedules waits for a later slice, so the promises that it settled are heard first. */
  private runSlice(): void {
    const endMs = performance.now() + SLICE_MS;
    let count = this.tasks.size;
    for (const task of this.tasks) {
      this.tasks.delete(task);
      task();
      if (--count === 0 || performance.now() >= endMs) break;
    }
    this.next = this.tasks.size > 0 ? setImmediate(() => this.runSlice()) : undefined;
  }
}
