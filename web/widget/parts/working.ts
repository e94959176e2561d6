import { html, nothing } from "lit";
import type { Modifier, Result, Roll } from "../../../bindings/index.js";
import { figure, signed } from "../format.js";
import { groupBy } from "../lists.js";
import { dieFace } from "./die.js";
import { ruleNote } from "./rule.js";

const sourceRemarks: Record<Roll["source"], string> = {
  rolled: "",
  entered: "tapped in",
  taken: "fixed by a rule",
  called: "total called",
};

/** Each roll at a glance: its dice, whose it is, and its total. */
export function rollStrip({ rolls }: Result) {
  if (!rolls.length) return nothing;
  return html`<ul class="rolls" aria-label="Dice">
    ${rolls.map(({ who, label, dice, total, detail, under, partial }, place) => {
      const added = total - sumOf(dice);
      return html`<li class=${dice.length > 2 ? "many" : dice.length > 1 && detail ? "pair" : nothing}>
        <span class="dice">${dice.map((die) => dieFace(die))}</span>
        <span>
          <span class="sum">${dice.length && added ? `${signed(added)} = ` : ""}<b>${figure(total)}${partial ? " ± ?" : ""}</b></span>
          ${isTie(rolls, place) || isTie(rolls, place - 1) ? html`<span class="tag">tied</span>` : nothing}
          ${under === undefined ? nothing : html`<small class="under">needs ${figure(under)} or less</small>`}
          <small><b>${who}</b> ${label}</small>
          ${detail ? html`<small>${detail}</small>` : nothing}
          ${partial ? html`<small>a secret modifier counts too</small>` : nothing}
        </span>
      </li>`;
    })}
  </ul>`;
}

/** Whether the roll at `place` and the next came out level, and the same two then rolled again. */
function isTie(rolls: Roll[], place: number): boolean {
  const [first, second, third, fourth = second] = place < 0 ? [] : rolls.slice(place, place + 4);
  if (!first || !second || first.owner === second.owner || first.under !== undefined) return false;
  const repeats = (roll: Roll, again?: Roll) => roll.owner === again?.owner && roll.label === again.label;
  return first.total === second.total && repeats(first, third) && repeats(second, fourth);
}

/** How a result came about: every die and modifier, what was assumed or overridden, and the rules. */
export function working(result: Result) {
  const modifiersOf = (roll: number) => result.modifiers.filter((modifier) => modifier.roll === roll);
  const rules = new Set([...result.houseRules.map(({ rule }) => rule), ...result.rules]);
  return html`
    ${result.rolls.map((roll, place) => ledger(roll, modifiersOf(place)))}
    ${groupBy(result.assumed, ({ who }) => who).map(
      ([who, stats]) =>
        html`<p class="aside"><b>Assumed for ${who}:</b> ${stats.map(({ label, value }) => `${label} ${value}`).join(", ")}.</p>`,
    )}
    ${result.overridden.map(({ reason }) => html`<p class="aside"><b>Overridden:</b> ${reason}</p>`)}
    ${[...rules].map((id) => ruleNote(id, result.houseRules))}`;
}

/** The modifiers add up to the total or, in a roll-under check, to the score that the dice are held against. */
function ledger({ who, label, dice, total, source, detail, under, partial }: Roll, modifiers: Modifier[]) {
  const notation = groupBy(dice, ({ sides }) => sides).map(([sides, alike]) => `${alike.length}d${sides}`);
  const remark = sourceRemarks[source];
  const thrown = dice.length ? row(notation.join(" + "), remark, figure(sumOf(dice))) : undefined;
  const items = [modifiers.map(modifierRow), partial ? row("Secret", "not counted here", "?") : nothing];
  const rows =
    under === undefined
      ? [thrown, items, row("Total", thrown ? "" : remark, figure(total), "total")]
      : [
          items,
          row("Score to roll at or under", "", figure(under), "total"),
          thrown ?? row("Roll", remark, figure(total)),
        ];
  return html`<table class="ledger">
    <caption class="caption">${[who, label, detail].filter(Boolean).join(" · ")}</caption>
    ${rows}
  </table>`;
}

function modifierRow({ reason, type, value, applied, why }: Modifier) {
  const remark = [type, !applied && `ignored: ${why}`].filter(Boolean).join(" · ");
  return row(reason, remark, signed(value), applied ? "" : "ignored");
}

function row(reason: string, remark: string, value: string, look = "") {
  return html`<tr class=${look}><th scope="row">${reason} <small>${remark}</small></th><td>${value}</td></tr>`;
}

function sumOf(dice: Roll["dice"]): number {
  return dice.reduce((sum, { face, kept }) => (kept ? sum + face : sum), 0);
}
