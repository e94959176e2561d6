import { nameOf } from "../../bindings/campaign/names.js";
import type { Campaign, FieldDescriptor, LibraryInput, Scalar } from "../../bindings/index.js";
import { nameKey } from "../../bindings/names.js";
import { LINE_IN_ATTRIBUTE } from "../../bindings/old-lines.js";

export const settingNames = [
  "campaign",
  "encounter",
  "system",
  "maneuver",
  "actor",
  "target",
  "creatures",
  "options",
  "rulings",
  "maneuvers",
  "effects",
  "library",
  "seed",
  "view",
  "vary",
  "watch",
] as const;

/** Attributes that say how a widget sits in its page. Changing one leaves the fight alone. */
const placingNames = ["app", "keep"] as const;

export const attributeNames: readonly string[] = [...settingNames, ...placingNames];

/** What the page's author wrote in the attributes. */
export type Settings = Partial<Record<(typeof settingNames)[number], string>> & {
  /** The campaign that has filled them in. */
  lender?: { address?: string; campaign: Campaign };
};

/** A blank attribute counts as absent, because a wiki template emits one for each argument left out. */
export function readSettings(written: Settings): Settings {
  const trimmed = settingNames.map((name) => [name, String(written[name] ?? "").trim() || undefined]);
  // A table is what a widget shows anyway, and its stored fight must not depend on whether that is said.
  return Object.fromEntries(
    trimmed.map(([name, value]) => [name, name === "view" && value === "table" ? undefined : value]),
  );
}

const VIEWS = ["card", "inline", "chart"];

/** What is wrong with the `view`, if anything. */
export function viewMistake({ view, maneuver, watch }: Settings): string | undefined {
  if (view && !VIEWS.includes(view)) return `There is no view “${view}”. Choose from: ${VIEWS.join(", ")}.`;
  if (view === "card" && !maneuver) return "A card needs a maneuver.";
  if (view !== "inline") return undefined;
  if (watch) return "A fight cannot be watched inline.";
  return maneuver && maneuver !== "any" ? undefined : "Inline odds need the name of a maneuver.";
}

export function isKept(keep: string | null | undefined): boolean {
  return !/^\s*(no|off|false)\s*$/i.test(keep ?? "");
}

export function statLines(text = ""): string[] {
  return (text.match(LINE_IN_ATTRIBUTE) ?? []).map((line) => line.trim()).filter(Boolean);
}

/** The attribute that `statLines` reads as these creatures. */
export function writeStatLines(lines: string | string[] = []): string {
  const text = [lines].flat().join("\n");
  return text.replace(/\\.|\|/g, (match) => (match === "|" ? "\\|" : match));
}

/** The shelves whose entries can be played. Each has an attribute of its name. */
export const playedShelves = ["maneuvers", "effects"] as const;

/** Entries as lines, by shelf. */
export type ShelvedLines = Record<string, string[]>;

/** The attributes that hold entries. `library` has those of the other shelves, each after its shelf's key and a colon. */
export type LibraryAttributes = Record<(typeof playedShelves)[number] | "library", string>;

export function shelvedLines(settings: Settings): ShelvedLines {
  const shelves = new Map<string, string[]>(playedShelves.map((shelf) => [shelf, statLines(settings[shelf])]));
  for (const written of statLines(settings.library)) {
    // The engine refuses a shelf that the game lacks.
    const [, shelf = written, line = ""] = /^([\w-]+)\s*:\s*(.*)/.exec(written) ?? [];
    shelves.set(shelf, [...(shelves.get(shelf) ?? []), line]);
  }
  return Object.fromEntries(shelves);
}

export function libraryAttributes({ maneuvers, effects, ...others }: ShelvedLines): LibraryAttributes {
  const rest = Object.entries(others).flatMap(([shelf, lines]) => lines.map((line) => `${shelf}: ${line}`));
  return { maneuvers: writeStatLines(maneuvers), effects: writeStatLines(effects), library: writeStatLines(rest) };
}

export function mapShelves<From, To>(
  shelves: Record<string, From[]>,
  change: (entries: From[], shelf: string) => To[],
): Record<string, To[]> {
  return Object.fromEntries(Object.entries(shelves).map(([shelf, entries]) => [shelf, change(entries, shelf)]));
}

/** Tells the entries of a library apart. A name cannot be both a maneuver's and an effect's. */
export function entryKey(shelf: string, name: string): string {
  return `${shelf === "effects" ? "maneuvers" : shelf}/${nameKey(name)}`;
}

/** The library that a card or a table starts with. Its own entries stand in for the campaign's of the same names. */
export function libraryOf(settings: Settings): LibraryInput | undefined {
  const lent = settings.lender?.campaign.library;
  const own = shelvedLines(settings);
  return Object.values(own).flat().length ? overlaid(lent ?? {}, own) : lent;
}

/** The `own` entries stand in for those `lent` of the same names. */
export function overlaid<Lent extends string | { name: string }>(
  lent: Record<string, Lent[]>,
  own: ShelvedLines,
): Record<string, (Lent | string)[]> {
  const keyOf = (shelf: string, entry: string | { name: string }) =>
    entryKey(shelf, typeof entry === "string" ? nameOf(entry) : entry.name);
  const taken = new Set(Object.entries(own).flatMap(([shelf, lines]) => lines.map((line) => keyOf(shelf, line))));
  const left = mapShelves(lent, (entries, shelf) => entries.filter((entry) => !taken.has(keyOf(shelf, entry))));
  return { ...left, ...mapShelves(own, (lines, shelf) => [...(left[shelf] ?? []), ...lines]) };
}

/** Reads `trick sickened; charging`. A name that no field has is passed on, for the engine to refuse. */
export function namedValues(text: string | undefined, fields: FieldDescriptor[]): Record<string, Scalar> {
  const longestFirst = fields.map(({ key }) => key).sort((a, b) => b.length - a.length);
  return Object.fromEntries(
    pieces(text ?? "", /[\n;]/).map((piece) => {
      const key = longestFirst.find((candidate) => spellings(candidate).test(piece));
      const name = piece.match(key ? spellings(key) : /^[^\s:=]*/)?.[0] ?? "";
      return [key ?? name, piece.slice(name.length).replace(/^[\s:=]+/, "") || true];
    }),
  );
}

export function writeNamedValues(values: Record<string, Scalar>): string {
  return Object.entries(values)
    .map((pair) => pair.join(" "))
    .join("; ");
}

/** `degreeStep` may also be written `degree step` or `Degree-Step`. */
function spellings(key: string): RegExp {
  return new RegExp(`^${key.replace(/[A-Z]/g, "[\\s-]*$&")}(?![a-z])`, "i");
}

function pieces(text: string, separator: RegExp): string[] {
  return text
    .split(separator)
    .map((piece) => piece.trim())
    .filter(Boolean);
}
