/**
 * Runs `work` with a signal that aborts when `signal` does or the time is up, and then rejects with that reason.
 * It holds its own timer, since Node collects the one inside `AbortSignal.any([AbortSignal.timeout()])`.
 */
export async function withTimeout<Value>(
  milliseconds: number,
  signal: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<Value>,
): Promise<Value> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const aborted = new Promise<never>((_, reject) =>
    controller.signal.addEventListener('abort', () => reject(controller.signal.reason)),
  );
  const timer = setTimeout(() => controller.abort(new DOMException('It timed out.', 'TimeoutError')), milliseconds);
  const abort = (): void => controller.abort(signal?.reason);
  signal?.addEventListener('abort', abort);
  try {
    return await Promise.race([aborted, work(controller.signal)]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  }
}
