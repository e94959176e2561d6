import { html, noChange, nothing } from "lit";
import { type IconName, icon } from "./icons.js";
import { onceOpened } from "./once-opened.js";

const mostUnfolded = 5;

interface ButtonTraits {
  /** Class names: `primary`, `quiet`, `pill` and so on. */
  look?: string;
  /** Its accessible name, where the content does not give one. */
  name?: string;
  /** For `Host.focus`. */
  key?: string;
  /** Takes the focus when what it belongs to appears. */
  landing?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  /** The key that presses it. */
  shortcut?: string;
}

export function button(content: unknown, onPress: (event: Event) => void, traits: ButtonTraits = {}) {
  return html`<button
    type="button"
    class=${traits.look ?? nothing}
    part=${traits.look?.includes("primary") ? "button primary-button" : "button"}
    aria-label=${traits.name ?? nothing}
    title=${traits.name ?? nothing}
    aria-pressed=${traits.pressed ?? nothing}
    aria-expanded=${traits.expanded ?? nothing}
    aria-keyshortcuts=${traits.shortcut ?? nothing}
    data-key=${traits.key ?? nothing}
    ?data-landing=${traits.landing}
    ?disabled=${traits.disabled}
    @click=${onPress}
  >${content}</button>`;
}

export function iconButton(picture: IconName, name: string, onPress: () => void, traits: ButtonTraits = {}) {
  return button(icon(picture), onPress, { look: "quiet", name, ...traits });
}

/** A button that stays down, and shows a tick while it does. */
export function pill(content: unknown, pressed: boolean, onPress: () => void, look = "") {
  return button(html`${icon(pressed ? "check" : "ring")}<span>${content}</span>`, onPress, {
    look: `pill ${look}`,
    pressed,
  });
}

/** Keeps a panel's main button in view above the footer, however long the panel is. */
export function pinned(mainButton: unknown) {
  return html`<div class="pinned">${mainButton}</div>`;
}

/** Controls that wrap under one caption. */
export function group(caption: string, content: unknown, look = "row") {
  return html`<fieldset><legend>${caption}</legend><div class=${look}>${content}</div></fieldset>`;
}

/** One of a few values, as a row of pills. */
export function pickOne<Value>(caption: string, labels: [Value, string][], value: Value, pick: (value: Value) => void) {
  return group(
    caption,
    labels.map(([option, label]) => pill(label, option === value, () => pick(option))),
  );
}

/** `reveal` opens it, as for an error inside; only the reader closes it. */
export function disclosure(summary: unknown, content: unknown, { reveal = false, look = "" } = {}) {
  return html`<details class=${look} ?open=${reveal || noChange}>
    <summary @click=${showOpened}><span class="grow">${summary}</span>${icon("down")}</summary>
    <div class="stack">${onceOpened(content)}</div>
  </details>`;
}

/** Within a table it may open below the edge of what is on show. */
function showOpened({ currentTarget }: Event): void {
  const details = (currentTarget as Element).closest<HTMLDetailsElement>(".table details");
  requestAnimationFrame(() => details?.open && details.scrollIntoView({ block: "nearest" }));
}

/** A list under its heading and its count. A short one stands open, and an empty one is left out. */
export function countedSection(heading: string, count: number, content: unknown) {
  if (!count) return nothing;
  return disclosure(html`${heading}: <b>${count}</b>`, content, { look: "section", reveal: count <= mostUnfolded });
}

/**
 * Lets Enter in a field press the primary button beside it.
 * A `<form>` would do that, but not in a sandboxed frame.
 */
export function enterConfirms(content: unknown, look = "stack") {
  const onKey = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    (event.currentTarget as Element).querySelector<HTMLElement>(".primary")?.click();
  };
  return html`<div class=${look} @keydown=${onKey}>${content}</div>`;
}
