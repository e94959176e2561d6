import type { SystemDescriptor } from "../../../bindings/index.js";
import type { CardHome, CardState } from "../../widget/card/card-home.js";
import { withValue } from "../../widget/lists.js";
import { checked } from "../../widget/problem.js";
import { readSettings, type Settings, statLines, writeStatLines } from "../../widget/settings.js";
import type { App } from "../app.js";
import { readNote, writeNote } from "../storage/notes.js";
import { rulesOf } from "./kept-campaign.js";
import { creaturesNow } from "./party.js";
import { isAsSent } from "./sent-card.js";

/**
 * A card plays by its game's campaign, and edits it. The reader's creatures are remembered for each game, and apart
 * from them the edits of the last card that came with creatures of its own.
 */
export function cardHome(app: App, { id: system }: SystemDescriptor, settings: Settings): CardHome {
  const { campaigns, roster } = app;
  const sent = settings.actor || settings.target ? JSON.stringify(readSettings(settings)) : "";
  const note = `card.${sent ? "sent" : system}` as const;
  const { from = "", ...kept }: CardState & { from?: string } = Object.fromEntries(new URLSearchParams(readNote(note)));
  const [actor, target] = [kept.actor, kept.target].map((lines) =>
    writeStatLines(statLines(lines).map((line) => campaigns.renamedIn(system, line))),
  );
  const leavesManeuver =
    sent || settings.maneuver === "any" || (settings.maneuver === kept.maneuver && !settings.options);
  return {
    ...(isAsSent(system) ? { rulings: {}, library: {} } : rulesOf(campaigns.home(system))),
    creatures: () =>
      isAsSent(system)
        ? []
        : [...creaturesNow(app, campaigns.inUse(system)), ...roster.of(system).map(({ value }) => value.line)],
    // The card itself shows what is wrong with a ruling that is half typed.
    rulingEdited: (key, value) =>
      checked(() => campaigns.amend(system, { rulings: withValue(campaigns.home(system).rulings, key, value) })),
    libraryEdited: (change) => campaigns.carry(campaigns.inUse(system), change),
    recalled: from === sent ? { ...(leavesManeuver && kept), actor, target } : undefined,
    remember(state) {
      const stated = Object.entries({ ...state, from: sent }).filter((pair): pair is [string, string] =>
        Boolean(pair[1]),
      );
      writeNote(note, String(new URLSearchParams(stated)));
    },
  };
}
