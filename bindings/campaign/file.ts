// The campaign file. docs/campaigns.md gives its format.

import { fail, TussleError } from "../error.js";
import { decodeText, isBytes } from "../formats/decode.js";
import { MAX_CREATURES_IN_FIGHT } from "../limits.js";
import { campaignKey } from "../names.js";
import { encodeRequest, isRecord, type Members, numberIn } from "../request.js";
import { asStatLine, inQuotes, utf8Bytes } from "../text.js";
import type { Tussle } from "../types/api.js";
import type { Campaign, CampaignReading, Encounter, Mention } from "../types/campaign.js";
import type { LibraryInput, Rename } from "../types/library.js";
import { parseEdited } from "./json.js";
import { fieldsOf, mentionIn, nameOf } from "./names.js";
import { CREATURES, isOn, namedIn } from "./renames.js";

const FORMAT = "tussle-campaign";
const VERSION = 2;
export const MAX_CAMPAIGN_BYTES = 5_000_000;
export const MAX_NOTES = 20_000;
export const MOST = { name: 100, creatures: 1000, encounters: 500 };

/** Reads and checks a file's bytes or text. An error's `field` is the place in the file, with lists counted from 0. */
export function readCampaign(tussle: Tussle, file: string | ArrayBuffer | Uint8Array): CampaignReading {
  if (!isBytes(file) && typeof file !== "string") fail("bad-value", "campaign", "it is neither text nor bytes.");
  if ((isBytes(file) ? file.byteLength : utf8Bytes(file)) > MAX_CAMPAIGN_BYTES) failTooLarge();
  const parsed = parseEdited(isBytes(file) ? decodeText(file) : file, "campaign");
  const { format, version, ...members } = isRecord(parsed) ? parsed : {};
  if (format !== FORMAT) fail("not-a-campaign", "campaign", `it lacks "format": "${FORMAT}".`);
  if (numberIn(version) > VERSION) fail("newer-version", "campaign", "a newer Tussle wrote it. Update this one.");
  if (![1, VERSION].includes(numberIn(version))) fail("bad-value", "version", `it must be 1 or ${VERSION}.`);
  return readMembers(tussle, members, numberIn(version));
}

export function writeCampaign(campaign: Campaign): string {
  const { name, system, rulings, notes, creatures, encounters, library, relay, renamed, extra } = campaign;
  const known = { format: FORMAT, version: VERSION, name, system, rulings, notes, creatures, encounters, library };
  const rare = { ...(relay && { relay }), ...(renamed?.length && { renamed }) };
  return `${JSON.stringify({ ...known, ...extra, ...known, ...rare }, undefined, 2)}\n`;
}

export function failTooLarge(): never {
  fail("too-large", "campaign", `it is larger than ${MAX_CAMPAIGN_BYTES / 1e6} MB.`);
}

function readMembers(tussle: Tussle, members: Members, version: number): CampaignReading {
  const { name, system: game, rulings, notes, creatures, encounters, library, ...others } = members;
  // In version 1 these words were free for anything.
  const { renamed, relay } = others;
  const extra = { ...others };
  if (isRenames(renamed)) delete extra.renamed;
  if (isRelay(relay)) delete extra.relay;
  encodeRequest({ campaign: extra }); // Refuses what nests too deeply to be written back.
  const warnings = Object.keys(extra).map((key) => `${inQuotes(key)} is not understood, and is kept as it is.`);
  const system = nameAt("system", game) || fail("missing-field", "system", "it is missing.");
  const ruled = tussle.readRulings(system, (rulings ?? {}) as Campaign["rulings"]);

  const lines = listAt("creatures", creatures, MOST.creatures).map((line, place) =>
    readLine(tussle, system, version, line, place, warnings),
  );
  const names = byKey("creatures", lines.map(nameOf));
  const shelves = tussle.system(system).shelves.map(({ key }) => key);
  const entries = tussle.readLibrary(system, (library ?? {}) as LibraryInput);
  const named = namedIn({ library: entries, creatures: lines });
  const isOldName = ({ shelf, from, to }: Rename) =>
    (shelf === CREATURES ? isOn(named, shelf, to) : shelves.includes(shelf)) && !isOn(named, shelf, from);
  const campaign = {
    name: nameAt("name", name) || "Campaign",
    system: tussle.system(system).id,
    rulings: ruled,
    notes: textAt("notes", notes, MAX_NOTES).replace(/\r\n?/g, "\n"),
    creatures: lines,
    encounters: listAt("encounters", encounters, MOST.encounters).map((encounter, place) =>
      readEncounter(`encounters.${place}`, encounter, names, warnings),
    ),
    library: entries,
    ...(isRelay(relay) && { relay }),
    ...(isRenames(renamed) && { renamed: renamed.filter(isOldName) }),
    extra,
  };
  byKey(
    "encounters",
    campaign.encounters.map((encounter) => encounter.name),
  );
  return { campaign, warnings };
}

function isRelay(value: unknown): value is string {
  return typeof value === "string" && /^wss?:\/\//i.test(value);
}

function isRenames(value: unknown): value is Rename[] {
  const isRename = (each: unknown) =>
    isRecord(each) && [each.shelf, each.from, each.to].every((text) => typeof text === "string");
  return Array.isArray(value) && value.every(isRename);
}

function readLine(
  tussle: Tussle,
  system: string,
  version: number,
  line: unknown,
  place: number,
  warnings: string[],
): string {
  const field = `creatures.${place}`;
  if (typeof line !== "string") fail("bad-value", field, "it is not a stat line in quotes.");
  try {
    const upgraded = version === 1 ? tussle.upgradeLine(system, line) : line;
    const guarded = fieldsOf(upgraded).filter((each) => each.startsWith("\\") && !line.includes(each));
    for (const note of guarded)
      warnings.push(`${nameOf(line)}: “${note.slice(1)}” stays a note, as in the older Tussle that wrote this.`);
    // Version 1 took a printed block for a line too.
    const strict = version > 1;
    const reading = tussle.readCreatures(system, strict ? line : asStatLine(upgraded), { strict });
    const [creature, another] = reading.creatures;
    // Cautions depend on the library, which would take too long to read again for each line.
    warnings.push(...reading.warnings.filter((text) => !creature?.cautions?.some(({ reason }) => reason === text)));
    if (creature && !another) return creature.line;
  } catch (error) {
    if (error instanceof TussleError) fail(error.code, field, error.message);
    throw error;
  }
  fail("bad-value", field, `${inQuotes(nameOf(line))} must be exactly one creature. An encounter says how many.`);
}

function readEncounter(field: string, value: unknown, names: Map<string, string>, warnings: string[]): Encounter {
  if (!isRecord(value)) fail("bad-value", field, "it is not an object with a name and creatures.");
  const { name: written, creatures: listed, ...strays } = value;
  const name = nameAt(`${field}.name`, written) || fail("missing-field", `${field}.name`, "it is missing.");
  warnings.push(...Object.keys(strays).map((key) => `${name}: ${inQuotes(key)} is not understood, and is left out.`));
  const creatures = listAt(`${field}.creatures`, listed, MAX_CREATURES_IN_FIGHT).map((mention, place) =>
    readMention(`${field}.creatures.${place}`, mention, names),
  );
  if (creatures.reduce((sum, { count }) => sum + count, 0) > MAX_CREATURES_IN_FIGHT) {
    fail(
      "too-large",
      field,
      `${inQuotes(name)} has more than the ${MAX_CREATURES_IN_FIGHT} creatures that a fight holds.`,
    );
  }
  return { name, creatures };
}

function readMention(field: string, value: unknown, names: Map<string, string>): Mention {
  const { name, count = 1 } = typeof value === "string" ? mentionIn(value) : isRecord(value) ? value : {};
  if (typeof name !== "string") fail("bad-value", field, "it does not name a creature.");
  const known =
    names.get(campaignKey(name)) ?? fail("bad-value", field, `${inQuotes(name)} is not among the creatures.`);
  const number = typeof count === "string" ? Number(count) : count;
  if (typeof number !== "number" || !Number.isInteger(number) || number < 1) {
    fail("bad-value", field, `the count of ${known} is not a whole number from 1 up.`);
  }
  return { name: known, count: number };
}

function byKey(field: string, names: string[]): Map<string, string> {
  const found = new Map<string, string>();
  for (const [place, name] of names.entries()) {
    if (found.has(campaignKey(name))) fail("bad-value", `${field}.${place}`, `the name ${inQuotes(name)} is taken.`);
    found.set(campaignKey(name), name);
  }
  return found;
}

function nameAt(field: string, value: unknown): string {
  return textAt(field, value, MOST.name).replace(/[\u00A0\u202F]/g, " ");
}

function textAt(field: string, value: unknown, most: number): string {
  const text = value ?? "";
  if (typeof text !== "string") fail("bad-value", field, "it is not text in quotes.");
  if (text.length > most) fail("too-large", field, `it is longer than ${most} characters.`);
  return text.trim();
}

function listAt(field: string, value: unknown, most: number): unknown[] {
  const list = value ?? [];
  if (!Array.isArray(list)) fail("bad-value", field, "it is not a list in square brackets.");
  if (list.length > most) fail("too-large", field, `it lists more than ${most}.`);
  return list;
}
