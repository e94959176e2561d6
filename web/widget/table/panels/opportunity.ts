// The attack of opportunity that an action provokes, in that action's panel.
import { html, nothing } from "lit";
import type { Choice, CreatureView } from "../../../../bindings/index.js";
import { percent } from "../../format.js";
import type { OptionsDraft } from "../../forms/options-draft.js";
import { group, pill } from "../../parts/controls.js";
import { checked } from "../../problem.js";
import type { OpenFight } from "../open-fight.js";

/** The option that says whether it is taken, and how. */
export const OPPORTUNITY = "opportunity";

export function opportunityIn({ choices }: OptionsDraft): Choice | undefined {
  return choices.find(({ option }) => option === OPPORTUNITY);
}

/** Of a plain attack. Where the choice is of whom to strike, it is against that one. */
export function chanceOfOpportunity(fight: OpenFight, draft: OptionsDraft, actor: CreatureView): number | undefined {
  const choice = opportunityIn(draft);
  if (!choice || !fight.isMasters || choice.value === "decline") return undefined;
  const struck = fight.view.creatures.find(({ name }) => name === choice.value);
  if (!struck && choice.value !== "attack") return undefined;
  const command = { maneuver: "opportunity-attack", actor: choice.owner, target: (struck ?? actor).id, override: true };
  return checked(() => fight.odds(command)?.success).value;
}

/** Those who are `asked` have a player at another device, who decides unless an answer is picked here. */
export function opportunityView(draft: OptionsDraft, chance: number | undefined, asked: number[] = []): unknown {
  const choice = opportunityIn(draft);
  if (choice?.kind !== "choice") return nothing;
  const isPlayers = asked.some((id) => id === choice.owner) && !(OPPORTUNITY in draft.values);
  const answer = ({ id, label }: { id: string; label: string }) => {
    const picked = id === choice.value && !isPlayers;
    const odds = picked && chance !== undefined ? html` <small>${percent(chance)} to hit</small>` : nothing;
    return pill(html`${label}${odds}`, picked, () => draft.set(OPPORTUNITY, id));
  };
  return group(
    `${choice.who}'s ${choice.label.toLowerCase()}${isPlayers ? ": their player is asked" : ""}`,
    choice.options.map(answer),
  );
}
