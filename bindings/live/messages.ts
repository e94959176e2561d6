// What passes along a lane, before it is sealed. Whatever is read here may have been written by anybody with its key.
import { deflateSync, strFromU8, strToU8 } from "fflate";
import { fail } from "../error.js";
import { inflateText } from "../formats/inflate.js";
import { encodeRequest, isRecord } from "../request.js";
import type { Character, Presence } from "../types/live.js";
import type { SeatView } from "../types/seat.js";
import { membersOf } from "./links.js";

/** Relays take 256 kB. What goes up is not compressed, so it cannot swell on the game master's device. */
export const MOST_BYTES = { up: 64_000, sealedUp: 65_000, down: 250_000, sealedDown: 256_000, inflated: 5_000_000 };
export const LONGEST_NAME = 100;
/** Messages are padded to a multiple of this, so that their sizes say little. */
const BLOCK_BYTES = 512;
const LENGTH_BYTES = 4;

const QUESTIONS = ["view", "entry", "actions", "describe", "targets", "odds", "library"] as const;
const MOVES = ["act", "nextTurn", "answer", "bring", "setRealDice", "leave"] as const;
export type Method = (typeof QUESTIONS)[number] | (typeof MOVES)[number];

export interface Call {
  id: string;
  method: Method;
  args: unknown[];
  /** A move spends the seat's ticket, so it is never made twice. */
  ticket?: string;
  /** The stamp of the view that a move was made from. */
  from?: string;
}

/** With no call, it only asks how things stand. */
export interface Up {
  /** The stamp of the view that the sender has. */
  has?: string;
  name?: string;
  character?: Character;
  rollsRealDice?: boolean;
  call?: Call;
  leaving?: true;
}

export interface Reply {
  id: string;
  value?: unknown;
  error?: { code: string; field: string; message: string; reason: string };
}

/** Each says how things stand, so that any one of them makes up for all that were lost. */
export interface Down {
  /** Rises with each start of the table, and then with each message. */
  order: [era: number, count: number];
  state: "waiting" | "seated" | "oversized" | "ended";
  reason?: string;
  ticket?: string;
  stamp?: string;
  /** Left out if the reader has it already. */
  view?: SeatView;
  players?: Presence["players"];
  reply?: Reply;
}

export function isMove({ method }: Call): boolean {
  return MOVES.some((move) => move === method);
}

export function writeUp(message: Up): Uint8Array {
  const bytes = strToU8(JSON.stringify(message));
  if (bytes.length > MOST_BYTES.up) fail("too-large", "message", `it is larger than ${MOST_BYTES.up / 1000} kB.`);
  return padded(bytes);
}

export function readUp(bytes: Uint8Array): Up {
  const { has, name, character, rollsRealDice, call, leaving } = membersOf(strFromU8(unpadded(bytes)));
  return {
    has: textOrNone(has),
    name: cleanName(name),
    character: characterIn(character),
    rollsRealDice: rollsRealDice === true,
    call: callIn(call),
    leaving: leaving === true || undefined,
  };
}

/** One that no relay would take says so instead. */
export function writeDown(message: Down): Uint8Array {
  const plain = strToU8(JSON.stringify(message));
  const deflated = deflateSync(plain, { level: 3 });
  if (deflated.length <= MOST_BYTES.down && plain.length <= MOST_BYTES.inflated) return padded(deflated);
  const reason = "There is more of it than a relay can carry.";
  if (message.reply?.value === undefined) return writeDown({ order: message.order, state: "oversized", reason });
  const error = { code: "too-large", field: "", message: reason, reason };
  return writeDown({ ...message, reply: { id: message.reply.id, error } });
}

/** Absent unless it has the shape that the client itself relies on. */
export function readDown(bytes: Uint8Array): Down | undefined {
  let members: Record<string, unknown>;
  try {
    members = membersOf(inflateText(unpadded(bytes), MOST_BYTES.inflated) ?? "");
  } catch {
    return undefined;
  }
  const { order, state, reason = "", view, players = [], reply = {} } = members;
  const isSound =
    Array.isArray(order) &&
    [order[0], order[1]].every(Number.isSafeInteger) &&
    ["waiting", "seated", "oversized", "ended"].includes(state as string) &&
    typeof reason === "string" &&
    (view === undefined || isView(view)) &&
    isListOfRecords(players) &&
    isRecord(reply);
  return isSound ? (members as unknown as Down) : undefined;
}

/** On one line, and without what could turn the text round it about. Absent if nothing is left, or too much. */
export function cleanName(name: unknown): string | undefined {
  const clean = textOrNone(name)
    ?.replace(/[\p{Bidi_Control}\u200B\uFEFF]/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  return clean && clean.length <= LONGEST_NAME ? clean : undefined;
}

/** Only its shape is checked: the engine reads the rest if the game master takes it. */
export function characterIn(value: unknown): Character | undefined {
  const { system, line, library } = isRecord(value) ? value : {};
  if (typeof system !== "string" || typeof line !== "string") return undefined;
  const isLibrary = isRecord(library) && Object.values(library).every(isListOfRecords) && isShallow(library);
  return { system, line, ...(isLibrary && { library: library as Character["library"] }) };
}

/** What nests deeper than the engine reads could not be stored either. */
function isShallow(library: unknown): boolean {
  try {
    return Boolean(encodeRequest({ library }));
  } catch {
    return false;
  }
}

function callIn(value: unknown): Call | undefined {
  const { id, method: named, args, ticket, from } = isRecord(value) ? value : {};
  const method = [...QUESTIONS, ...MOVES].find((known) => known === named);
  if (typeof id !== "string" || id.length > LONGEST_NAME || !method || !Array.isArray(args)) return undefined;
  return { id, method, args, ticket: textOrNone(ticket), from: textOrNone(from) };
}

function isView(view: unknown): boolean {
  if (!isRecord(view) || !isRecord(view.seat) || !isRecord(view.initiative)) return false;
  return Array.isArray(view.seat.creatures) && [view.creatures, view.relations, view.log].every(isListOfRecords);
}

function isListOfRecords(value: unknown): boolean {
  return Array.isArray(value) && value.every(isRecord);
}

function textOrNone(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function padded(bytes: Uint8Array): Uint8Array {
  const block = new Uint8Array(Math.ceil((LENGTH_BYTES + bytes.length) / BLOCK_BYTES) * BLOCK_BYTES);
  new DataView(block.buffer).setUint32(0, bytes.length);
  block.set(bytes, LENGTH_BYTES);
  return block;
}

function unpadded(block: Uint8Array): Uint8Array {
  const length = block.length < LENGTH_BYTES ? 0 : new DataView(block.buffer, block.byteOffset).getUint32(0);
  return block.subarray(LENGTH_BYTES, LENGTH_BYTES + length);
}
