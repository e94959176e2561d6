import { nothing } from "lit";
import { partsAtHand, patiently, wholeParts } from "../engine.js";
import { counted } from "../format.js";
import { type Reading, readLeniently } from "../intake/readings.js";
import { disclosure, group, pill } from "../parts/controls.js";
import { problemNote, sentences } from "../parts/notices.js";
import { progressRow } from "../parts/progress.js";
import { searchable } from "../parts/searchable.js";
import type { CreatureDraft } from "./creature-draft.js";

/** A longer text makes every key in a text box slow. */
export const longestInBox = 20_000;

/** A whole creature pasted into an editor takes the place of the one there. Anything less is pasted as usual. */
export function pasteCreature(event: ClipboardEvent, draft: CreatureDraft): void {
  const box = event.target as HTMLTextAreaElement;
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const isLong = text.length > longestInBox;
  if (!isLong && box.value.slice(0, box.selectionStart).endsWith("\n")) return;
  if (!isLong && partsAtHand() && !isWhole(text, draft)) return;
  event.preventDefault();
  if (!isLong && partsAtHand()) take(readLeniently(...draft.over(text)), draft, box);
  else void pasteLater(text, draft, box);
}

/** A long text is read in the background, and a one-game script must first fetch the importers. */
async function pasteLater(text: string, draft: CreatureDraft, box: HTMLTextAreaElement): Promise<void> {
  // The widget redraws at any input.
  const redraw = () => box.parentElement?.dispatchEvent(new Event("input", { bubbles: true }));
  draft.pasting?.abort();
  draft.pasting = new AbortController();
  const { signal } = draft.pasting;
  redraw();
  const parts = await patiently(wholeParts).catch(() => undefined);
  const isForWorker = parts && text.length > longestInBox;
  const read = isForWorker ? await parts.inBackground(signal, "readCreatures", ...draft.over(text)) : undefined;
  if (signal.aborted) return;
  draft.pasting = undefined;
  redraw();
  // The reader may have closed the editor meanwhile, and be typing somewhere else.
  if (!box.isConnected) return;
  box.focus();
  if (parts && isWhole(text, draft)) take(read ?? readLeniently(...draft.over(text)), draft, box);
  else insert(text);
}

function take(pasted: Reading, draft: CreatureDraft, box: HTMLTextAreaElement): void {
  box.select();
  const [first] = pasted.candidates;
  insert(first ? draft.lineOf(first.creature) : draft.line);
  draft.pasted = pasted;
}

/** Unlike setting the box's value, this can be undone from the keyboard. It fires `input`, which the draft hears. */
function insert(text: string): void {
  document.execCommand("insertText", false, text);
}

function isWhole(text: string, draft: CreatureDraft): boolean {
  if (text.length > longestInBox || /[\t\n]/.test(text.trim())) return true;
  const { name = "", stats = {} } = draft.read(text).candidates[0]?.creature ?? {};
  const startsWithStat = draft.system.stats.some(({ key }) => name.toLowerCase().startsWith(`${key} `));
  // A stat line that replaces all stays as it was written: `Goblin x5`.
  return Object.keys(stats).length > 1 && !startsWithStat && !/\s[x×]\s?\d+\s*;/i.test(text);
}

/** What was made of the latest paste, and the other creatures that it held. */
export function pasteReport(draft: CreatureDraft): unknown {
  const { pasted, pasting } = draft;
  if (pasting && !pasting.signal.aborted) return progressRow("Reading the paste…", () => pasting.abort());
  if (!pasted) return nothing;
  const { candidates, problem } = pasted;
  const taken = candidates.find(({ creature }) => draft.lineOf(creature) === draft.line);
  const findings = [...(taken?.findings ?? []), ...pasted.findings].slice(0, 50);
  const pick = (line: string) => () => {
    draft.setLine(line);
    draft.pasted = pasted;
  };
  const choice = searchable({
    label: "pasted creatures",
    items: candidates,
    textOf: ({ creature }) => creature.name,
    draw: (shown) =>
      group(
        "From the paste",
        shown.map((each) => pill(each.creature.name, each === taken, pick(draft.lineOf(each.creature)))),
      ),
  });
  const reveal = !taken || findings.some(({ kind }) => kind === "assumed" || kind === "ambiguous");
  return [
    problemNote(taken ? undefined : (problem ?? "There is no creature in what was pasted.")),
    candidates.length > 1 ? choice : nothing,
    findings.length
      ? disclosure(`${counted(findings.length, "remark")} on the paste`, sentences(findings), { reveal })
      : nothing,
  ];
}
