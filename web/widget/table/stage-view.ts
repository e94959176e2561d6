// The matter at hand: a panel, a question, the latest result, or a way to begin.
import { html, nothing } from "lit";
import type { Question } from "../../../bindings/index.js";
import { button, iconButton } from "../parts/controls.js";
import { problemNote, refusalNote, sentences } from "../parts/notices.js";
import { questionView } from "../parts/question.js";
import { resultView } from "../parts/result.js";
import { rollStrip } from "../parts/working.js";
import { moves } from "./moves.js";
import type { Panel } from "./panel.js";
import { AddPanel } from "./panels/add-panel.js";
import { InitiativePanel } from "./panels/initiative-panel.js";
import { startFight } from "./panels/menu-panel.js";
import type { TableState } from "./table.js";

export function panelView(table: TableState, panel: Panel) {
  return html`<div class="panel stack" part="panel" role="group" aria-labelledby="panel-title">
    <div class="row">
      <div class="grow">
        <p class="title" id="panel-title" tabindex="-1" data-landing>${panel.title}</p>
        <p class="aside">${panel.subtitle}</p>
      </div>
      ${panel.tools?.()} ${iconButton("cross", "Close", () => table.dismiss())}
    </div>
    ${table.view.question ? html`<p class="aside accent">A question is waiting. Close this to answer it.</p>` : nothing}
    ${panel.render()} ${notices(table)}
  </div>`;
}

export function stageView(table: TableState) {
  return html`<div class="stage stack">${matterAtHand(table)} ${notices(table)}</div>`;
}

function matterAtHand(table: TableState) {
  const { view, fight } = table;
  const { question, result, creatures, log } = view;
  if (question) return openQuestion(table, question);
  const awaited = fight.waiting?.who ?? (fight.plays(view.activeId) ? undefined : view.active);
  const waiting = awaited ? html`<p class="aside">Waiting for ${awaited}.</p>` : nothing;
  const newest = log.at(-1);
  // The actions say whose turn it is.
  if (newest?.beginsTurn && !newest.notes.length) return html`<div tabindex="-1" data-landing>${waiting}</div>`;
  if (result && creatures.length) {
    const isSettingUp = fight.isMasters && !result.contested && view.round === 1 && creatures.length > 1;
    const lacksOrder =
      isSettingUp &&
      creatures.every(({ initiative }) => initiative === undefined) &&
      !log.some(({ beginsTurn, contested }) => beginsTurn || contested);
    const shown = resultView(result, (key, answer) => table.step(moves.revise(key, answer)));
    return [shown, waiting, lacksOrder ? initiativeButton(table) : nothing];
  }
  return fight.isMasters ? invitation(table) : waiting;
}

function initiativeButton(table: TableState) {
  return button("Set initiative", () => table.open(new InitiativePanel(table)));
}

function invitation(table: TableState) {
  const words = (text: string, ...buttons: unknown[]) =>
    html`<div class="row invitation"><p class="aside grow" tabindex="-1" data-landing>${text}</p>${buttons}</div>`;
  if (table.view.creatures.length === 1) return words("Tap the name to damage, heal or change it.");
  if (!table.view.creatures.length) {
    const add = () => table.open(new AddPanel(table));
    return words(
      "Nobody is here yet. A name is enough to begin with.",
      button("Add a creature", add, { look: "primary" }),
    );
  }
  const initiative = initiativeButton(table);
  if (!table.isSample) return words("Tap any creature to damage, heal or change it.", initiative);
  return words(
    "This is a sample fight. Try anything.",
    button("Start my own", () => startFight(table, [])),
    initiative,
  );
}

function openQuestion(table: TableState, question: Question) {
  const { unfinished } = table.view;
  const soFar = unfinished && [
    html`<p class="aside">${unfinished.intent}</p>`,
    rollStrip(unfinished.soFar),
    sentences(unfinished.soFar.notes),
  ];
  return [
    soFar,
    questionView(question, {
      answer: (answer) => table.step(moves.answer(answer)),
      back: unfinished?.canGoBack ? () => table.step(moves.back()) : undefined,
      cancel: table.fight.isMasters ? () => table.rewind("cancel") : undefined,
    }),
  ];
}

function notices({ refusal, problem, panel }: TableState) {
  return [
    refusal && refusalNote(refusal, refusal.override),
    problem && !panel?.places?.(problem)
      ? html`<div data-key="problem" tabindex="-1">${problemNote(problem.message)}</div>`
      : nothing,
  ];
}
