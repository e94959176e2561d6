// A card, a creature or a fight as a file's text or as a link. docs/sharing.md gives both formats.
import { checkBulk } from "../bulk.js";
import { fail } from "../error.js";
import { MAX_SAVED_BYTES } from "../limits.js";
import { isRecord, numberIn } from "../request.js";
import type { Shared } from "../types/share.js";
import { packFragment, unpackFragment } from "./link.js";
import { upgradeParcel } from "./old-parcel.js";

const FORMAT = "tussle-share";
const VERSION = 2;

/** The address of `app` with `shared` in its fragment, which a browser sends to no server. */
export function writeLink(app: string, shared: Shared): string {
  if (typeof app !== "string") fail("bad-value", "app", "it is not an address.");
  return app.replace(/#.*/s, "") + packFragment(wrap(checkShape(shared, "bad-value", "shared")));
}

/** The text of a file. A fight's is its saved form, which every widget opens. */
export function writeShared(shared: Shared): string {
  checkShape(shared, "bad-value", "shared");
  return shared.kind === "fight" ? shared.saved : wrap(shared);
}

/** Reads a link, with any words round it, or a file's text. It checks the wrapping: the engine judges what is inside. */
export function readShared(text: string): Shared {
  if (typeof text !== "string") fail("bad-value", "text", "it is not text.");
  // A link is longer than what it holds, by a third at the most, and mail may have added to it.
  if (text.length > 2 * MAX_SAVED_BYTES) failTooLong("text");
  const trimmed = text.trim();
  if (trimmed.startsWith('{"') || /^\{\s/.test(trimmed)) return unwrap(trimmed, "file");
  const json = unpackFragment(trimmed);
  if (json !== undefined) return unwrap(json, "link");
  const fragment = trimmed.match(/#\S*/g)?.find((each) => each.includes("maneuver="));
  const plain = Object.fromEntries(new URLSearchParams(fragment?.slice(1)));
  if (plain.maneuver) return { kind: "card", attributes: plain };
  fail("not-shared", "text", "it holds no Tussle link, and is no Tussle file.");
}

function wrap(shared: Shared): string {
  if (shared.kind !== "fight") return JSON.stringify({ format: FORMAT, version: VERSION, ...shared });
  // A saved fight has a version of its own, and the parcel round it has never changed.
  const header = { format: FORMAT, version: 1 };
  const { saved, ...about } = shared;
  return `${JSON.stringify({ ...header, ...about }).slice(0, -1)},"fight":${saved}}`;
}

function unwrap(json: string, field: string): Shared {
  if (json.length > MAX_SAVED_BYTES) failTooLong(field);
  checkBulk(json, field, { spareLevels: 1 });
  const parcel = parse(json, field);
  if (parcel.format === "tussle-fight") return { kind: "fight", saved: json };
  const { format, version, fight, ...about } = parcel;
  if (format !== FORMAT) fail("not-shared", field, "it holds no card, creature or fight of Tussle's.");
  if (numberIn(version) > VERSION) fail("newer-version", field, "a newer Tussle wrote it. Update this one.");
  const shared = checkShape(isRecord(fight) ? { ...about, saved: JSON.stringify(fight) } : about, "damaged", field);
  return numberIn(version) === VERSION ? shared : upgradeParcel(shared);
}

function parse(json: string, field: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    fail("bad-json", field, "it is cut short or damaged. Get a new copy, and use all of it.");
  }
  return isRecord(value) ? value : {};
}

function failTooLong(field: string): never {
  fail("too-large", field, `it is longer than ${MAX_SAVED_BYTES / 1e6} MB.`);
}

function checkShape(value: unknown, code: string, field: string): Shared {
  const { kind, saved, name = "", attributes, system, line, library = {} } = isRecord(value) ? value : {};
  const areTexts = (...values: unknown[]) => values.every((each) => typeof each === "string");
  const sound =
    (kind === "fight" && areTexts(saved, name)) ||
    (kind === "card" && isRecord(attributes) && Object.values(attributes).every((each) => areTexts(each))) ||
    (kind === "creature" && areTexts(system, line) && isRecord(library));
  if (!sound) fail(code, field, "it is not a whole card, creature or fight.");
  return value as Shared;
}
