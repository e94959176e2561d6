import { html, nothing } from "lit";
import { fieldsOf } from "../../../bindings/campaign/names.js";
import type { CreatureSheet } from "../../../bindings/index.js";
import { campaignKey } from "../../../bindings/names.js";
import { counted } from "../format.js";
import { kindOf } from "../names.js";
import { button, countedSection, disclosure, iconButton, pickOne } from "../parts/controls.js";
import { icon } from "../parts/icons.js";
import { sentences } from "../parts/notices.js";
import { longestList, searchable } from "../parts/searchable.js";
import { type Side, sideLabels } from "../sides.js";
import { type Corrected, Corrections } from "./corrections.js";
import type { Candidate, Finding } from "./readings.js";

const mostListed = 50;
const headings: [Finding["kind"], string][] = [
  ["ambiguous", "Worth a look"],
  ["assumed", "Assumed"],
  ["skipped", "Skipped"],
  ["minor", "For the record"],
];

/** The creatures that were read, of which the reader picks some, and may correct them. */
export class Preview {
  candidates: Candidate[] = [];
  findings: Finding[] = [];
  /** The reader's own ticks, by key. */
  readonly #ticks = new Map<string, boolean>();
  readonly #taken: Set<string>;
  #side?: Side;
  readonly #corrections = new Corrections();
  /** The key of the kind whose form is open. */
  #correcting?: string;

  /** A creature whose name is `taken` starts without a tick. */
  constructor(taken: string[] = []) {
    this.#taken = new Set(taken.map(campaignKey));
  }

  get chosen(): CreatureSheet[] {
    return this.#corrections
      .applyTo(this.candidates)
      .filter((candidate) => this.#isTicked(candidate))
      .map(({ creature: { name, stats, notes }, side = this.#side }) => ({
        name,
        stats: { ...stats, ...(side && { side }) },
        notes,
      }));
  }

  /** `usual` is the side that awaits those with none. */
  render(usual: Side | undefined): unknown {
    const candidates = this.#corrections.applyTo(this.candidates);
    const findings = [...this.findings, ...this.#doubtsOutOfSight()];
    const tickAll = (ticked: boolean) => () => {
      for (const { key } of candidates) this.#ticks.set(key, ticked);
    };
    const all = (label: string, ticked: boolean) =>
      button(label, tickAll(ticked), { look: "quiet accent slight", name: `Tick ${label.toLowerCase()}` });
    const list = searchable({
      label: "creatures that were read",
      items: candidates,
      textOf: ({ creature }) => creature.name,
      draw: (shown) => html`<ul class="candidates">${shown.map((candidate) => this.#row(candidate, usual))}</ul>`,
    });
    return html`<div class="preview">
        <div class="row">
          <p class="caption grow">${counted(candidates.length, "creature")} read</p>
          ${candidates.length > 2 ? [all("All", true), all("None", false)] : nothing}
        </div>
        ${candidates.length ? list : nothing} ${byKind(findings).map(findingsSection)}
      </div>
      ${candidates.length ? this.#sides(usual) : nothing}`;
  }

  /** A long list shows only its start, and no guess may go unseen. */
  #doubtsOutOfSight(): Finding[] {
    return this.candidates
      .slice(longestList)
      .flatMap(({ creature, findings }) =>
        findings
          .filter(({ kind }) => kind === "ambiguous")
          .map((doubt) => ({ ...doubt, text: `${creature.name}. ${doubt.text}` })),
      );
  }

  #isTicked({ key, creature }: Candidate): boolean {
    return this.#ticks.get(key) ?? !this.#taken.has(campaignKey(creature.name));
  }

  #row(candidate: Corrected, usual: Side | undefined): unknown {
    const { key, creature, findings, kind } = candidate;
    const ticked = this.#isTicked(candidate);
    const side = candidate.side ?? this.#side ?? (creature.stats.side as Side | undefined) ?? usual;
    const stats = fieldsOf(creature.line)
      .slice(0, Object.keys(creature.stats).length)
      .filter((field) => field !== `side ${creature.stats.side}`);
    const content = html`${icon(ticked ? "check" : "ring")}<span class="grow">
      <b>${creature.name}</b> ${side ? html`<span class="tag">${side}</span>` : nothing}
      ${this.#taken.has(campaignKey(creature.name)) ? html`<span class="tag">Already here</span>` : nothing}
      <small>${stats.map((stat, place) => html`${place ? " · " : ""}<span class="fact">${stat}</span>`)}${stats.length ? "" : "It has no stats, so it plays as an ordinary person."}</small>
    </span>`;
    const groups = byKind(findings);
    const counts = groups.map(([heading, list]) => `${heading}: ${list.length}`).join(" · ");
    const details = groups.map(([heading, list]) => html`<div><p class="caption">${heading}</p>${listed(list)}</div>`);
    const reveal = this.candidates.length === 1 || findings.some(({ kind }) => kind === "ambiguous");
    const isOpen = this.#correcting === key;
    const toggle = () => {
      this.#correcting = isOpen ? undefined : key;
    };
    return html`<li>
      <div class="candidate">
        ${button(content, () => this.#ticks.set(key, !ticked), { pressed: ticked })}
        ${key === kind.key ? iconButton("edit", `Correct ${kindOf(creature.name)}`, toggle, { pressed: isOpen }) : nothing}
      </div>
      ${isOpen ? this.#corrections.form(kind, side) : nothing}
      ${groups.length ? disclosure(counts, details, { reveal }) : nothing}
    </li>`;
  }

  /** Where none has a side of its own, "As written" would only mean the usual one. */
  #sides(usual: Side | undefined): unknown {
    const allUsual = usual && !this.candidates.some(({ creature }) => creature.stats.side);
    const labels: [Side | undefined, string][] = allUsual ? sideLabels : [[undefined, "As written"], ...sideLabels];
    return pickOne("Side", labels, this.#side ?? (allUsual ? usual : undefined), (side) => {
      this.#side = side;
    });
  }
}

function byKind(findings: Finding[]): [string, Finding[]][] {
  return headings
    .map(([kind, heading]): [string, Finding[]] => [heading, findings.filter((finding) => finding.kind === kind)])
    .filter(([, list]) => list.length);
}

function findingsSection([heading, list]: [string, Finding[]]) {
  return countedSection(heading, list.length, listed(list));
}

function listed(findings: Finding[]) {
  const rest = findings.length - mostListed;
  return sentences([...findings.slice(0, mostListed), ...(rest > 0 ? [{ text: `And ${rest} more.` }] : [])]);
}
