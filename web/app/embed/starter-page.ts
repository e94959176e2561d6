import { isHouseRule, rulingLabel } from "../../../bindings/campaign/house-rules.js";
import type { ActionDescriptor, Campaign, SystemDescriptor } from "../../../bindings/index.js";
import type { Block } from "../../hosts/pages.js";
import type { CardSettings } from "../../hosts/snippets.js";
import type { Charted } from "./axes.js";

export interface Starter {
  game: SystemDescriptor;
  /** Without its secrets. */
  campaign: Campaign;
  /** The campaign's, if its author has given it one. */
  name?: string;
  maneuvers: ActionDescriptor[];
  /** The attributes that give a widget of these maneuvers the campaign's rules. */
  rulesFor(maneuvers: ActionDescriptor[]): CardSettings;
  chart?: Charted;
}

const INVITATION =
  "Each chance on this page is exact, and is for that maneuver's own example creatures. " +
  "Tap one to see the dice, and to enter your own character: the whole page then follows. " +
  "An asterisk marks a chance that comes with a condition, such as an attack of opportunity that comes first.";

/** A game's rules page, for its author to go on from. Its creatures are the game's examples, never the campaign's. */
export function starterPage(starter: Starter): Block[] {
  const { game, name = game.label } = starter;
  const title = name.includes(game.label) ? name : `${name} (${game.label})`;
  return [
    { kind: "heading", level: 1, text: `Maneuvers: ${title}` },
    { kind: "paragraph", parts: [INVITATION] },
    ...houseRules(starter),
    ...starter.maneuvers.flatMap((maneuver) => section(starter, maneuver)),
    ...comparison(starter),
  ];
}

function houseRules({ game, campaign: { rulings } }: Starter): Block[] {
  const changed = game.rulings.filter((ruling) => isHouseRule(ruling, rulings));
  const items = changed.map(
    (ruling) =>
      `${ruling.label}: ${rulingLabel(ruling, rulings[ruling.key])} (the usual rule: ${rulingLabel(ruling)}).`,
  );
  return items.length ? [heading("House rules"), { kind: "list", items }] : [];
}

function section(starter: Starter, maneuver: ActionDescriptor): Block[] {
  const { label, caption, help } = maneuver;
  const words = [caption && `${caption}.`, help].flatMap((text) => text || []);
  const odds = { ...starter.rulesFor([maneuver]), view: "inline", maneuver: label };
  return [heading(label), { kind: "paragraph", parts: [...words, "The odds:", odds] }];
}

function comparison({ chart, rulesFor }: Starter): Block[] {
  if (!chart) return [];
  const maneuver = chart.maneuvers.map(({ id }) => id).join(", ");
  const settings = { ...rulesFor(chart.maneuvers), view: "chart", maneuver, vary: chart.vary };
  return [heading("How the odds change"), { kind: "widget", settings }];
}

function heading(text: string): Block {
  return { kind: "heading", level: 2, text };
}
