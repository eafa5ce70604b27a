/** Work of which only the newest run matters, so that starting it again aborts the run before. */
export class LatestTask {
  private controller: AbortController | undefined;

  get isStarted(): boolean {
    return this.controller !== undefined;
  }

  /** Gives the new run's signal, which is also aborted with any of `outer`. */
  restart(...outer: AbortSignal[]): AbortSignal {
    this.stop();
    this.controller = new AbortController();
    return AbortSignal.any([...outer, this.controller.signal]);
  }

  stop(): void {
    this.controller?.abort();
    this.controller = undefined;
  }
}
