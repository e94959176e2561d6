import type { Engine, Reply } from "./engine.js";
import type { Members } from "./request.js";
import type { Journal } from "./types/fight.js";

/** The largest size that the engine can be told. */
const NO_LIMIT = 2 ** 32 - 1;

/** A fight's place in the engine. It is lost if the engine crashes, and is restored when it is next needed. */
export class Lodging {
  private crashesBefore: number;

  constructor(
    private readonly engine: Engine,
    private handle: number,
  ) {
    this.crashesBefore = engine.crashes;
  }

  get isLost(): boolean {
    return this.crashesBefore !== this.engine.crashes;
  }

  restore({ snapshot, records }: Journal): void {
    this.handle = this.engine.send<number>({ call: "open", saved: snapshot, records }).value;
    this.crashesBefore = this.engine.crashes;
  }

  send<Value>(request: Members): Reply<Value> {
    return this.engine.send({ ...request, fight: this.handle });
  }

  feed(piece: Uint8Array): void {
    this.engine.bare((instance) => instance.feed(this.handle, piece));
  }

  save(mostBytes = NO_LIMIT): string {
    return this.engine.bare((instance) => instance.save(this.handle, Math.min(mostBytes, NO_LIMIT)));
  }

  vacate(): void {
    try {
      if (!this.isLost) this.send({ call: "close" });
    } catch {
      // Only a crash gets here, and that frees the fight too.
    }
  }
}
