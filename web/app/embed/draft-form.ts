import { html, nothing } from "lit";
import { nameOf, writtenNameOf } from "../../../bindings/campaign/names.js";
import type { ActionDescriptor, GameName, Term } from "../../../bindings/index.js";
import { linesInput, selectInput, suggestingInput, textInput } from "../../widget/forms/inputs.js";
import { button, disclosure, group, pickOne, pill } from "../../widget/parts/controls.js";
import { problemNote } from "../../widget/parts/notices.js";
import { writeStatLines } from "../../widget/settings.js";
import { type Draft, type Kind, kinds, type SettingName } from "./draft.js";
import type { PublishedCopy } from "./published-copy.js";

const STAT_LINE_HELP = "A stat line, or the name of one of the campaign's creatures.";

/** What to show, and the fields that it takes. */
export function draftForm(draft: Draft, games: GameName[]): unknown {
  const pickKind = (kind: Kind) => {
    draft.kind = kind;
  };
  return html`${pickOne("What to show", Object.entries(kinds) as [Kind, string][], draft.kind, pickKind)}
    ${draft.kind === "watch" ? watchField(draft) : gameFields(draft, games)}`;
}

function gameFields(draft: Draft, games: GameName[]): unknown {
  const { kind, game } = draft;
  const set = (id: string) => draft.changeGame(id);
  const gameField = selectInput({ id: "embed-game", label: "Game", text: game.id, set }, games);
  const pair = (second?: unknown) => html`<div class="game-row">${gameField}${second}</div>`;
  const fields = () => {
    // Until then, its maneuvers and creatures would be those of another campaign.
    if (draft.written.campaign && draft.published?.isAwaited) return pair();
    if (kind === "page") return [pair(), pageFields(draft)];
    if (kind === "table") return [pair(encounterField(draft)), creatureFields(draft)];
    if (kind === "chart") return [pair(), chartFields(draft), attemptFields(draft)];
    return [pair(maneuverField(draft)), attemptFields(draft)];
  };
  return [fields(), followField(draft)];
}

function maneuverField(draft: Draft): unknown {
  const text = draft.isOpen ? "any" : (draft.maneuvers[0]?.id ?? "");
  const open = draft.kind === "card" ? [{ id: "any", label: "The reader's choice" }] : [];
  const input = { id: "embed-maneuver", label: "Maneuver", text, set: (id: string) => draft.changeManeuvers([id]) };
  return selectInput(input, [...open, ...draft.stock.forCard]);
}

function attemptFields(draft: Draft): unknown {
  const [maneuver] = draft.maneuvers;
  const role = (name: "actor" | "target", label: string) => {
    const input = { ...inputFor(draft, name, label), placeholder: "The maneuver's example" };
    // A field of one line would drop the line breaks.
    input.text = input.text.replaceAll("\n", " | ");
    const creatures = campaignCreatures(draft);
    return creatures.length ? suggestingInput({ ...input, help: STAT_LINE_HELP }, creatures) : textInput(input);
  };
  const details = [
    role("actor", "Who tries it"),
    maneuver?.targets === "none" ? nothing : role("target", "Against"),
    textInput({ ...inputFor(draft, "options", "Options"), help: optionsHelp(maneuver) }),
  ];
  return disclosure("Creatures and options", details, { look: "section" });
}

function optionsHelp(maneuver: ActionDescriptor | undefined): string | undefined {
  const keys = maneuver?.options.map(({ key }) => key).join(", ");
  return keys && `Each is a name and a value, with semicolons between them. The names: ${keys}.`;
}

function chartFields(draft: Draft): unknown {
  const ids = draft.maneuvers.map(({ id }) => id);
  const toggle = (id: string) => {
    const after = toggled(ids, id);
    if (after.length) draft.changeManeuvers(after);
  };
  const pills = draft.stock.forCard.map(({ id, label }) => pill(label, ids.includes(id), () => toggle(id)));
  const names = draft.maneuvers.map(({ label }) => label).join(", ");
  const vary = {
    ...inputFor(draft, "vary", "What varies"),
    placeholder: draft.axes[0]?.id,
    help: "Values may follow, as a range (1..10) or with commas. Two things, with a semicolon between them, make a grid.",
  };
  return [
    suggestingInput(vary, draft.axes),
    disclosure(`Maneuvers: ${names}`, group("One line each", pills), { look: "section" }),
  ];
}

function encounterField(draft: Draft): unknown {
  const encounters = draft.stock.campaign.encounters.map(({ name }) => ({ id: name, label: name }));
  const input = inputFor(draft, "encounter", "Encounter");
  return encounters.length || input.text ? selectInput(input, [{ id: "", label: "None" }, ...encounters]) : nothing;
}

function creatureFields(draft: Draft): unknown {
  const usual = draft.follows ? "the campaign's party, or else a sample fight" : "a sample fight";
  const help = `A stat line each, in turn order. With nobody, it opens on ${usual}.`;
  const input = { ...inputFor(draft, "creatures", "Creatures"), help };
  const add = (name: string) => input.set([input.text.trimEnd(), name].filter(Boolean).join("\n"));
  const creatures = campaignCreatures(draft);
  const adding = { id: "embed-adding", label: "Add from the campaign", text: "", set: add };
  return [linesInput(input), creatures.length ? selectInput(adding, [{ id: "", label: "—" }, ...creatures]) : nothing];
}

function pageFields(draft: Draft): unknown {
  const { stock, leftOut } = draft;
  const toggle = (id: string) => {
    draft.leftOut = toggled(leftOut, id);
  };
  const pills = stock.maneuvers.map(({ id, label }) => pill(label, !leftOut.includes(id), () => toggle(id)));
  const count = stock.maneuvers.filter(({ id }) => !leftOut.includes(id)).length;
  const summary = `Maneuvers: ${count} of ${stock.maneuvers.length}`;
  return disclosure(summary, group("A section each", pills), { look: "section" });
}

function followField(draft: Draft): unknown {
  const { published, follows } = draft;
  if (!published) return nothing;
  const toggle = () => {
    draft.follows = !follows;
  };
  const effect = follows
    ? `It reads the rules and creatures from ${published.address}, and changes whenever you publish.`
    : "It holds the rules and creatures as they are now, and will not change when you publish.";
  return html`<div>${pill("Follow the published campaign", follows, toggle)}<p class="aside">${effect}</p></div>
    ${published.isAwaited ? html`<p class="aside">Looking at the published copy…</p>` : nothing}
    ${published.trouble && !follows ? problemNote(`${published.trouble} If your own pages can read it, turn the switch on.`) : nothing}
    ${published.changes.length ? unpublished(draft, published) : nothing}`;
}

function unpublished(draft: Draft, { changes, changeList }: PublishedCopy): unknown {
  const outcome = draft.follows
    ? "Your readers get the published rules until you publish again."
    : "Publish first, and this can follow with the same odds.";
  const lead = "Your campaign has changes that are not published.";
  return html`<div class="stack">
    ${draft.wouldDiffer ? problemNote(`${lead} ${outcome}`) : html`<p class="aside">${lead} None bears on this.</p>`}
    ${disclosure(`Not as published: ${changes.length}`, changeList, { look: "section" })}
    ${button("Open the campaign", () => draft.openCampaign())}
  </div>`;
}

function watchField(draft: Draft): unknown {
  const help = "In a fight's menu, choose Go live and then Watch link. Readers see what the party sees.";
  return textInput({ ...inputFor(draft, "watch", "The watch link"), help, error: draft.watched.error });
}

function inputFor(draft: Draft, name: SettingName, label: string) {
  const set = (text: string) => {
    draft.written[name] = text;
  };
  return { id: `embed-${name}`, label, text: draft.written[name] ?? "", set };
}

function campaignCreatures({ stock }: Draft): Term[] {
  return stock.campaign.creatures.map((line) => ({ id: writeStatLines(writtenNameOf(line)), label: nameOf(line) }));
}

function toggled(ids: string[], id: string): string[] {
  return ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id];
}
