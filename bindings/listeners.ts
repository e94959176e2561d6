type Listener = (record: string) => void;

/** Gives every listener every record in order, even if one of them throws, or changes the fight as it listens. */
export class Listeners {
  private readonly listeners = new Set<Listener>();
  private readonly undelivered: string[] = [];

  add(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
    };
  }

  notify(record: string): void {
    const alreadyDelivering = this.undelivered.push(record) > 1;
    if (alreadyDelivering) return;
    for (const next of this.undelivered) this.deliver(next);
    this.undelivered.length = 0;
  }

  private deliver(record: string): void {
    for (const listener of [...this.listeners]) {
      try {
        if (this.listeners.has(listener)) listener(record);
      } catch (error) {
        // The change is made, so the call that made it must not seem to have failed.
        console.error("A Tussle onChange listener threw:", error);
      }
    }
  }
}
