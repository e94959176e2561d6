import { fail } from "./error.js";
import { findTable, type TableFormat } from "./formats/table.js";
import { checkTextSize, type Members, withOptions } from "./request.js";
import type { Tussle } from "./types/api.js";
import type { Entry } from "./types/creatures.js";
import type { Library, ManeuverReading, TextFile } from "./types/library.js";
import type { FieldDescriptor, SystemDescriptor } from "./types/systems.js";

type Ask = <Value>(request: Members) => Value;

const NAME_COLUMN = /^(maneuver|name)$/i;
const NO_CSV = "CSV needs the Tussle app or package. Here, use JSON.";

/** Reading and writing a library's files. Without `csv`, as in the embedded script, only JSON and lines. */
export function libraryFiles(
  ask: Ask,
  csv?: TableFormat,
): Pick<Tussle, "formats" | "readManeuvers" | "writeManeuvers"> {
  /** The engine takes a table as rows, and any other text as it is. */
  function prepared({ name, text }: TextFile): Members {
    const table = findTable(text, NAME_COLUMN);
    if (!table) return { name, text };
    if (!csv) fail("no-csv", "text", NO_CSV);
    return { name, firstRow: table.line, rows: csv.read(table.text, table.separator) };
  }

  return {
    formats: csv ? ["json", "csv"] : ["json"],

    readManeuvers(system, input, setting) {
      const files = [input].flat().map(textFile);
      checkTextSize(files.map(({ text }) => text));
      const request = withOptions({ call: "readManeuvers", system, text: files.map(prepared) }, setting, "setting");
      const { library, warnings } = ask<Omit<ManeuverReading, "maneuvers">>(request);
      return { maneuvers: library.maneuvers ?? [], library, warnings };
    },

    writeManeuvers(system, given, format) {
      const library = ask<Library>({ call: "readLibrary", system, library: given });
      const game = ask<SystemDescriptor[]>({ call: "systems" }).find(({ id }) => id === system);
      const shelf = game?.shelves.find(({ key }) => key === "maneuvers");
      if (!shelf) fail("no-library", "system", `“${system}” is not the id of a game with a library.`);
      if (format === "json")
        return `${JSON.stringify({ format: "tussle-library", version: 1, system, library }, null, 2)}\n`;
      if (format !== "csv") fail("bad-value", "format", "it must be “json” or “csv”.");
      if (!csv) fail("no-csv", "format", NO_CSV);
      return csv.write(rowsOf(library.maneuvers ?? [], shelf.fields));
    },
  };
}

function textFile(input: string | TextFile): TextFile {
  const file = typeof input === "string" ? { text: input } : input;
  if (typeof file?.text !== "string") fail("bad-value", "text", "it must be text, or a file’s name and text.");
  return file;
}

function rowsOf(entries: Entry[], fields: FieldDescriptor[]): string[][] {
  const cell = (value: Entry[string] | undefined) => (value === true ? "yes" : [value ?? []].flat().join(", "));
  return [fields.map(({ key }) => key), ...entries.map((entry) => fields.map(({ key }) => cell(entry[key])))];
}
