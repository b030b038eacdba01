import defer from 'p-defer';

/** A queue that one side pushes to and the other reads with `for await`. Leaving a loop does not close it. */
export class Channel<T> implements AsyncIterable<T> {
  #items: T[] = [];
  #changed = defer<void>();
  #outcome: { failed: false } | { failed: true; reason: unknown } | undefined;

  /** Ignored once the channel has ended. */
  push(item: T): void {
    if (this.#outcome) return;
    this.#items.push(item);
    this.#changed.resolve();
  }

  /** The reader finishes after what was already pushed. */
  end(): void {
    this.#outcome ??= { failed: false };
    this.#changed.resolve();
  }

  /** The reader throws after what was already pushed. */
  fail(reason: unknown): void {
    this.#outcome ??= { failed: true, reason };
    this.#changed.resolve();
  }

  /** Ends or fails when the work that feeds it does. */
  endWith(work: Promise<unknown>): this {
    work.then(
      () => this.end(),
      (reason) => this.fail(reason),
    );
    return this;
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<T> {
    for (;;) {
      while (this.#items.length > 0) yield this.#items.shift() as T;
      if (this.#outcome?.failed) throw this.#outcome.reason;
      if (this.#outcome) return;
      this.#changed = defer();
      await this.#changed.promise;
    }
  }
}
