import Papa from "papaparse";
import { fail } from "../error.js";
import type { TableFormat } from "./table.js";

/** A spreadsheet runs a cell that starts so. An apostrophe before it keeps it text, and reading takes that off. */
const FORMULA = /^'*[=+\-@\t\r]/;
const GUARD = /^'(?='*[=+\-@\t\r])/;
const MARKDOWN_RULE = /^\s*:?-{2,}:?\s*$/;

export const csv: TableFormat = {
  read(text, separator) {
    // One file may mix its line ends.
    const lines = text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
    const { data, errors } = Papa.parse<string[]>(lines, { delimiter: separator, newline: "\n" });
    const open = errors.find(({ code }) => code === "MissingQuotes");
    if (open) fail("bad-csv", "text", `a quotation mark is never closed, ${open.row ?? 0} rows below the header.`);
    return data.map((row) => (row.every(isRule) ? [] : row.map((cell) => cell.replace(GUARD, ""))));
  },
  // Without the byte-order mark, Excel takes it for Windows-1252.
  write: (rows) => `\uFEFF${Papa.unparse(rows, { escapeFormulae: FORMULA })}\r\n`,
};

function isRule(cell: string): boolean {
  return !cell.trim() || MARKDOWN_RULE.test(cell);
}
