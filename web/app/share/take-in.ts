import { fail } from "../../../bindings/error.js";
import type { Fight, Library, Shared, SharedCard, SharedCreature, SharedFight } from "../../../bindings/index.js";
import { nextTask } from "../../../bindings/pacing.js";
import { AS_SENT } from "../../widget/card/card-home.js";
import { counted } from "../../widget/format.js";
import type { Problem } from "../../widget/problem.js";
import { type Settings, settingNames } from "../../widget/settings.js";
import { fightOf } from "../../widget/table/table-screen.js";
import type { App } from "../app.js";
import { fingerprintOf } from "../storage/item.js";

const LONGEST_NAME = 100;
/** A card is shown by its address, and browsers limit those. */
const LONGEST_CARD = 200_000;

/** With `replace`, the link leaves the history, so that neither Back nor a reload takes it in again. */
export type Move = { replace: boolean };

/** A fight takes its time, so its problem comes later. */
export type Taking = Promise<Problem | undefined> | undefined;

/** Adds it to what the device holds, and shows it. Throws a `TussleError`, and adds nothing, if it is not sound. */
export function takeIn(app: App, shared: Shared, move: Move): Taking {
  if (shared.kind === "fight") return takeFight(app, shared, move);
  if (shared.kind === "card") showCard(app, shared, move);
  else takeCreature(app, shared, move);
  return undefined;
}

type Show = ReturnType<App["playLater"]>;
type Arrived = SharedFight & { arrival: string };

async function takeFight(app: App, shared: SharedFight, move: Move): Promise<Problem | undefined> {
  const show = app.playLater(move);
  const { value: fight, problem } = (await app.fights.read(shared.saved, { name: shared.name })) ?? {};
  if (!fight) return problem;
  // For a long fight, each of saving, hashing and storing is as much as the page should stand still for.
  const saved = await nextTask().then(fight.save);
  const arrival = await nextTask().then(() => fingerprintOf(saved));
  await nextTask();
  const earlier = app.fights.receivedAs(arrival) ?? (await app.fights.twinOf(fight, saved));
  if (earlier) await returnTo(app, earlier.id, fight, { ...shared, arrival }, show);
  else addFight(app, fight, { ...shared, arrival }, show);
  return undefined;
}

function addFight(app: App, fight: Fight, { name, arrival }: Arrived, show: Show): void {
  const lacking = fight.view().logFirst - 1;
  const remarks = [
    app.fights.listed.length ? "Added as a new fight. Your others are under More." : "",
    lacking ? `It was sent without its first ${counted(lacking, "step")}.` : "",
  ];
  const isShown = show(app.fights.add(fight, name?.slice(0, LONGEST_NAME), { arrival }));
  const text = remarks.join(" ").trim();
  if (isShown && text) app.notices.say("received", { text });
}

/** Shows the fight that an earlier visit to the same link left, as it now stands. */
async function returnTo(app: App, id: string, sent: Fight, shared: Arrived, show: Show): Promise<void> {
  const kept = await app.open(id);
  if (!kept) return app.fights.wasCalledOff(id) ? sent.close() : addFight(app, sent, shared, show);
  const isPlayedOn = kept.fight.save() !== sent.save();
  sent.close();
  show(kept);
  const addAfresh = async () => {
    const showAfresh = app.playLater();
    const opened = await app.fights.read(shared.saved, { name: shared.name });
    if (opened?.value) addFight(app, opened.value, shared, showAfresh);
  };
  app.notices.say("received", {
    text: `You have this fight already${isPlayedOn ? ", and have played on" : ""}.`,
    actions: isPlayedOn ? [["Add it as it was sent", addAfresh]] : [],
  });
}

function showCard(app: App, { attributes }: SharedCard, move: Move): void {
  const address = Object.fromEntries(
    [...settingNames, ...Object.keys(AS_SENT)].flatMap((name) => (attributes[name] ? [[name, attributes[name]]] : [])),
  );
  if (JSON.stringify(address).length > LONGEST_CARD) fail("too-large", "link", "it holds too large a card.");
  app.go({ maneuver: "any", ...address }, move);
}

function takeCreature(app: App, { system, line, library }: SharedCreature, move: Move): void {
  const { roster } = app;
  const creature = app.tussle.readCreature(system, line);
  const before = roster.of(system);
  const changes = app.campaigns.adopt(system, library as Library | undefined);
  const character = roster.add(system, line);
  const { name } = character;
  const other = name === creature.name ? "" : `, which has another ${creature.name}`;
  app.go({ page: "roster" }, move);
  const listed = (lead: string, fate: "added" | "replaced") => {
    const names = changes.flatMap((shelf) => shelf[fate]);
    return names.length ? ` ${lead}: ${names.join(", ")}.` : "";
  };
  const text = [
    before.includes(character) ? `${name} is in the roster already.` : `${name} has joined the roster${other}.`,
    listed("New in your library", "added"),
    listed("These differ from the sender's, and stay as you have them", "replaced"),
  ].join("");
  app.notices.say("received", { text });
}

/** Whether it is the address of a table with rules or creatures of its own. A campaign alone is there to be followed. */
export function describesTable(address: URLSearchParams): boolean {
  const states = (names: string[]) => names.some((name) => address.get(name));
  const ofCampaign = address.get("campaign") ? ["system", "encounter"] : [];
  return (
    !states(["page", "maneuver"]) && states(["rulings", "maneuvers", "effects", "library", "creatures", ...ofCampaign])
  );
}

/** Such a table is a fight that is added once. `settings` have its campaign's share. Throws if it is not sound. */
export function takeTable(app: App, written: Settings, move: Move, settings = written): void {
  const arrival = fingerprintOf(JSON.stringify(written));
  const earlier = app.fights.receivedAs(arrival);
  const begin = () => fightOf(app.tussle, app.game(settings.system ?? null), settings);
  if (earlier) void app.open(earlier.id).then(app.playLater(move));
  else app.play(app.fights.add(begin(), settings.encounter, { arrival }), move);
}
