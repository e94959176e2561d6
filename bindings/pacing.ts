// Work that comes in slices, done at once or with the page free to paint in between.
import type { Pacing } from "./types/api.js";

const STINT_MS = 20;

export function atOnce<Value>(work: Generator<number, Value>): Value {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
  }
}

export async function gradually<Value>(work: Generator<number, Value>, { onProgress, signal }: Pacing): Promise<Value> {
  try {
    for (let stintEnd = performance.now() + STINT_MS; ; ) {
      if (signal?.aborted) throw signal.reason;
      const slice = work.next();
      if (slice.done) return slice.value;
      if (performance.now() < stintEnd) continue;
      onProgress?.(slice.value);
      await nextTask();
      stintEnd = performance.now() + STINT_MS;
    }
  } finally {
    work.return(undefined as Value);
  }
}

/** A timer would wait a second each time in a tab that is hidden. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
