import { fail } from "../../../bindings/error.js";
import type { Library, Shared, SharedCard, SharedCreature, SharedFight } from "../../../bindings/index.js";
import { settingNames } from "../../widget/settings.js";
import type { App } from "../app.js";

const LONGEST_NAME = 100;
/** A card is shown by its address, and browsers limit those. */
const LONGEST_CARD = 200_000;

/** With `replace`, the link leaves the history, so that neither Back nor a reload takes it in again. */
type Move = { replace: boolean };

/** Adds it to what the device holds, and shows it. Throws a `TussleError`, and adds nothing, if it is not sound. */
export function takeIn(app: App, shared: Shared, move: Move): void {
  if (shared.kind === "fight") takeFight(app, shared, move);
  else if (shared.kind === "card") showCard(app, shared, move);
  else takeCreature(app, shared, move);
}

function takeFight(app: App, { saved, name }: SharedFight, move: Move): void {
  const others = app.fights.present.length > 0;
  app.play(app.fights.add(app.tussle.open(saved), name?.slice(0, LONGEST_NAME)), move);
  if (others) app.notices.say("received", { text: "Added as a new fight. Your others are under More." });
}

function showCard(app: App, { attributes }: SharedCard, move: Move): void {
  const address = Object.fromEntries(
    settingNames.flatMap((name) => (attributes[name] ? [[name, attributes[name]]] : [])),
  );
  if (JSON.stringify(address).length > LONGEST_CARD) fail("too-large", "link", "it holds too large a card.");
  app.go({ maneuver: "any", ...address }, move);
}

function takeCreature(app: App, { system, line, library }: SharedCreature, move: Move): void {
  const twin = app.roster.of(system).find(({ value }) => value.line === line);
  const { name } = twin ?? app.roster.add(system, line, library as Library | undefined);
  app.go({ page: "roster" }, move);
  app.notices.say("received", { text: twin ? `${name} is in the roster already.` : `${name} has joined the roster.` });
}
