import { fail } from "../error.js";

/** A string, which is passed over, or else a slip of hand editing: a comma before a bracket, a no-break space. */
const STRING_OR_SLIP = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[}\]])|[\u00A0\uFEFF]/g;

/** JSON as a person may have saved it. */
export function parseEdited(text: string, field: string): unknown {
  if (!text.trim()) fail("bad-json", field, "it is empty.");
  if (/^\s*</.test(text)) fail("bad-json", field, "it is a web page. Give the address of the file itself.");
  try {
    return JSON.parse(text.replace(STRING_OR_SLIP, (_, string) => string ?? " "));
  } catch (error) {
    // Only some browsers tell where.
    const [, position, line] = /position (\d+)|line (\d+)/.exec(String(error)) ?? [];
    const number = position ? text.slice(0, Number(position)).split("\n").length : line;
    fail("bad-json", field, number ? `its JSON is broken at line ${number}.` : `it is not JSON (${error}).`);
  }
}
