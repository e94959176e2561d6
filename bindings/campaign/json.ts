import { checkBulk } from "../bulk.js";
import { fail } from "../error.js";
import { mendedJson } from "../formats/json.js";

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?`;
const TOKEN = new RegExp(String.raw`${STRING}|[{}[\]:,]|true|false|null|-?\d[\d.eE+-]*`, "g");

/** JSON as a person may have saved it. */
export function parseEdited(text: string, field: string): unknown {
  if (!text.trim()) fail("bad-json", field, "it is empty.");
  const mended = /^\s*<(?:!doctype|html)/i.test(text) ? undefined : mendedJson(text);
  if (!mended && /^\s*</.test(text)) fail("bad-json", field, "it is a web page. Give the address of the file itself.");
  const json = mended ?? text;
  // What is only somewhat too deep is refused later, by the name of its member.
  checkBulk(json, field, { spareLevels: 100_000 });
  try {
    return JSON.parse(json);
  } catch (error) {
    const line = lineOfFault(json, String(error));
    fail(
      "bad-json",
      field,
      line
        ? `it is cut short or damaged at line ${line}. Mend that line, or get a new copy.`
        : "it is cut short or damaged. Get a new copy, and use all of it.",
    );
  }
}

/** Browsers do not always tell where. Then it is the first word that JSON does not have. */
function lineOfFault(json: string, complaint: string): number | undefined {
  const told =
    /at position (\d+)/.exec(complaint)?.[1] ?? json.replace(TOKEN, ({ length }) => " ".repeat(length)).search(/\S/);
  if (Number(told) >= 0) return json.slice(0, Number(told)).split("\n").length;
  return Number(/at line (\d+)/.exec(complaint)?.[1]) || undefined;
}
