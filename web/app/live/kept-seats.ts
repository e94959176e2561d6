// The seats that this device has at other people's tables. They hold keys, so they are in no backup.
import { isRecord } from "../../../bindings/request.js";
import type { Tie } from "../kept/kept-fight.js";
import { readNote, writeNote } from "../storage/notes.js";

export interface KeptSeat {
  /** What follows `#join=` in its invitation. */
  invitation: string;
  relay: string;
  memory: string;
  /** The id of the character that was brought. */
  brought?: string;
  rollsRealDice?: boolean;
  /** None until it has been admitted. */
  ties?: Tie[];
  /** By character: the table's line from which it last differed. */
  rivals?: Record<string, string>;
}

/** By the key of their game master. */
export function keptSeats(): Record<string, KeptSeat> {
  try {
    const seats: unknown = JSON.parse(readNote("live.seats") || "{}");
    return isRecord(seats) ? (seats as Record<string, KeptSeat>) : {};
  } catch {
    return {};
  }
}

/** The latest first. */
export function admittedSeats(): KeptSeat[] {
  return Object.values(keptSeats()).filter(({ ties }) => ties);
}

export function keepSeat(host: string, changes: Partial<KeptSeat>): void {
  const { [host]: seat, ...others } = keptSeats();
  writeNote("live.seats", JSON.stringify({ [host]: { ...seat, ...changes }, ...others }));
}

export function forgetSeat(host: string): void {
  writeNote("live.seats", JSON.stringify({ ...keptSeats(), [host]: undefined }));
}
