import { nothing } from "lit";
import { hasSecrets, isPlayersCopy, playersCopy } from "../../../bindings/index.js";
import { pickOne } from "../parts/controls.js";
import type { Table } from "./table.js";

/** Whom a copy of the fight is for. With anything hidden it starts as the players, since a leak cannot be undone. */
export class Audience {
  #forPlayers: boolean;
  readonly #matters: boolean;
  readonly #whole: string;

  constructor(private readonly table: Table) {
    this.#whole = table.fight.save();
    this.#matters = hasSecrets(this.#whole) && !isPlayersCopy(table.view);
    this.#forPlayers = this.#matters;
  }

  get forPlayers(): boolean {
    return this.#forPlayers;
  }

  /** The saved fight that they may have. */
  saved(): string {
    return this.#forPlayers ? playersCopy(this.table.host.tussle, this.#whole) : this.#whole;
  }

  picker(changed: () => void): unknown {
    if (!this.#matters) return nothing;
    const labels: [boolean, string][] = [
      [true, "The players"],
      [false, "The game master"],
    ];
    return pickOne("For", labels, this.#forPlayers, (forPlayers) => {
      this.#forPlayers = forPlayers;
      changed();
    });
  }
}
