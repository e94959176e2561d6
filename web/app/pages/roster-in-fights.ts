import { html } from "lit";
import type { CreatureView } from "../../../bindings/index.js";
import { button, group } from "../../widget/parts/controls.js";
import { addingPill } from "../../widget/table/panels/add-panel.js";
import type { TableState } from "../../widget/table/table.js";
import type { App } from "../app.js";
import { differences } from "../campaigns/change-list.js";
import type { Feature } from "../feature.js";
import type { KeptFight } from "../kept/kept-fight.js";
import { type Character, enteringLine } from "../kept/roster.js";
import type { KeptTable } from "../shell/kept-table.js";
import type { Notice } from "../shell/notices.js";

/** How characters enter a fight and leave it for the roster, and what happens when the two disagree. */
export function rosterInFights(app: App): Feature {
  const { fights, roles } = app;
  return {
    slots: {
      adding(table) {
        const kept = fights.of(table.fight.source);
        return kept && absentCharacters(app, table, kept);
      },
      creature(table, creature) {
        const kept = fights.of(table.fight.source);
        if (!kept) return "";
        return roles.playedBy(kept, creature)
          ? html`<span class="tag">In the roster</span>`
          : button("Keep in the roster", () => roles.recruit(kept, creature));
      },
    },
    changed() {
      const table = app.mastersTable;
      const [dispute] = table ? roles.disputes(table.kept, table.view) : [];
      app.notices.keep("dispute", table && dispute && disputeNotice(app, table, ...dispute));
    },
  };
}

function absentCharacters({ roster, roles }: App, table: TableState, kept: KeptFight): unknown {
  const { system, creatures } = table.view;
  const here = new Set(creatures.map((creature) => roles.playedBy(kept, creature)));
  const absent = roster.of(system).filter((character) => !here.has(character));
  if (!absent.length) return "";
  const enter = (character: Character) => table.step(() => roles.enter(kept, character), { stay: true });
  return group(
    "From the roster",
    absent.map((character) => addingPill(enteringLine(character), () => enter(character))),
  );
}

/** It stays until it is answered, since the roster does not follow the fight meanwhile. */
function disputeNotice(app: App, table: KeptTable, creature: CreatureView, character: Character): Notice {
  const { roles, notices } = app;
  const { kept } = table;
  const settled = (text: string, back: () => void) => {
    const undo = () => {
      back();
      table.host.redraw();
    };
    table.host.redraw();
    notices.say("settled", { text, actions: [["Undo that", undo]] });
  };
  const takeRosters = () => {
    const { logLast } = table.view;
    table.step(() => roles.overruleFight(kept, creature, character));
    const steps = table.view.logLast - logLast;
    if (steps) settled(`${creature.name} is now as in the roster.`, () => table.undo(steps));
    else table.host.redraw();
  };
  const takeFights = () =>
    settled(
      `The roster's ${character.name} is now as here, and the earlier one is among its Deleted.`,
      roles.overruleRoster(kept, creature, character),
    );
  return {
    text: `${character.name} has changed outside this fight.${howTheyDiffer(app, character, creature)} Which is right? Until you say, this fight does not update the roster.`,
    insists: true,
    actions: [
      ["The roster's", takeRosters],
      ["This fight's", takeFights],
    ],
  };
}

/** In sentences that each start with a space. */
export function howTheyDiffer({ campaigns }: App, character: Character, creature: CreatureView): string {
  const renamed = (line: string) => campaigns.renamedIn(character.value.system, line);
  const [inRoster, here] = differences(renamed(enteringLine(character)), renamed(creature.line));
  return `${inRoster && ` Only in the roster: ${inRoster}.`}${here && ` Only here: ${here}.`}`;
}
