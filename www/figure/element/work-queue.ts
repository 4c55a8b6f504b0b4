/** The work that an element's `ready` waits for. Later work takes over from earlier. */
export class WorkQueue {
  #latest = 0;
  ready = Promise.resolve();
  #resolve: (() => void) | undefined;

  constructor(
    readonly onError: (error: unknown) => void,
    readonly onDone: () => void,
  ) {
    this.markBusy();
  }

  /** Runs an action at once, or else as soon as the work is done. */
  whenReady(action: () => void): void {
    if (this.#resolve) this.ready.then(action);
    else action();
  }

  markBusy(): void {
    if (this.#resolve) return;
    this.ready = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }

  /** Drops any work that is under way, and lets whoever waits go on. */
  stop(): void {
    this.#latest++;
    this.#resolve?.();
    this.#resolve = undefined;
  }

  async perform(task: (isCurrent: () => boolean) => Promise<void>): Promise<void> {
    const work = ++this.#latest;
    const isCurrent = (): boolean => work === this.#latest;
    this.markBusy();
    // Attributes that are set together are applied together.
    await undefined;
    try {
      if (isCurrent()) await task(isCurrent);
    } catch (error) {
      if (isCurrent()) this.onError(error);
    }
    if (!isCurrent()) return;
    this.stop();
    this.onDone();
  }
}
