const ignore = (): undefined => undefined;

/**
 * Maps items in order, with up to `limit()` under way at once. A result never waits for more input, and a failure to
 * read comes after the results before it.
 */
export async function* mapAhead<Item, Mapped>(
  items: AsyncGenerator<Item>,
  map: (item: Item) => Promise<Mapped>,
  limit: () => number,
): AsyncGenerator<Mapped> {
  const started: Promise<Mapped>[] = [];
  let next: Promise<IteratorResult<Item>> | undefined;
  let reading = true;
  function start(work: Promise<Mapped>): void {
    // It is awaited in its turn.
    work.catch(ignore);
    started.push(work);
  }
  try {
    while (reading || started.length > 0) {
      if (reading && started.length < limit()) {
        next ??= items.next();
        const firstDone = started.slice(0, 1).map((work) => work.then(ignore, ignore));
        const step = await Promise.race([...firstDone, next]).catch((error: unknown) => {
          start(Promise.reject(error));
          return { done: true } as const;
        });
        if (step) {
          next = undefined;
          if (step.done) reading = false;
          else start(map(step.value));
          continue;
        }
      }
      yield await (started.shift() as Promise<Mapped>);
    }
  } finally {
    const closing = items.return(undefined);
    // A pipe's next chunk may never come, and closing queues behind it.
    if (next) Promise.all([next, closing]).catch(ignore);
    else await closing;
  }
}
