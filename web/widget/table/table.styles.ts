import { css } from "lit";
import { creatureStyles } from "./creatures.styles.js";

/** It is never taller than the screen. The order gives way first, and then it and the play each scroll by themselves. */
const frame = css`
  .table {
    display: flex;
    flex-direction: column;
    min-height: 0;
    max-height: var(--tussle-height, max(100dvh, 34em));
    padding: 0.1em var(--pad) 0;
    --pad: clamp(8px, 2.4cqi, 18px);
  }
  .table > .masthead { flex: none; }
  .table > .masthead > p { display: flex; align-items: center; white-space: nowrap; }
  .game { gap: 0.1em; padding-inline-end: 0; color: var(--muted); }
  .game .caption { letter-spacing: normal; line-height: 1.1; text-align: start; text-transform: none; white-space: normal; overflow: hidden; overflow-wrap: normal; text-overflow: ellipsis; }
  .order, .main, .beside { position: relative; margin-inline: -4px; padding-inline: 4px; overflow-y: auto; scrollbar-width: thin; }
  /* A shadow at an edge says that there is more beyond it. */
  .order, .main {
    --shade: color-mix(in srgb, var(--ink) 30%, transparent);
    background:
      linear-gradient(var(--paper) 50%, transparent) top / 100% 24px no-repeat local,
      linear-gradient(transparent, var(--paper) 50%) bottom / 100% 24px no-repeat local,
      radial-gradient(farthest-side at top, var(--shade), transparent) top / 100% 10px no-repeat,
      radial-gradient(farthest-side at bottom, var(--shade), transparent) bottom / 100% 10px no-repeat;
  }
  .order { flex: 1 1000 auto; min-height: min(19em, 42dvh); }
  /* Out of sight while targets are picked, but still laid out, since it comes back with the result. */
  .order > [inert] { height: 0; overflow: hidden; content-visibility: hidden; }
  .order.few { flex-shrink: 0; min-height: 0; max-height: 21em; }
  /* The next attack must be in reach under the result of the last. */
  .order:not(.few):has(~ .main .result):has(~ .main .lead) { min-height: min(11em, 25dvh); }
  .table.busy > .order { flex-shrink: 1000; min-height: calc(var(--tap) + 8px); }
  .aiming > .order:not(.few) { min-height: 0; max-height: max(38%, 12.5em); flex-shrink: 0; }
  .main { display: flex; flex: 0 1 auto; flex-direction: column; gap: 0.4em; padding-block: 0.4em; border-top: 3px double var(--edge); }
  .main > * { flex: none; }
  .stage:not(:has(p)) { margin-bottom: -0.4em; }
  .invitation > p { flex-basis: 10em; }
  .invitation > button { font-size: 0.9em; }
  .panel { gap: 0.5em; }
  .panel > :first-child { margin-block: -0.3em; }
  .panel > :first-child > .grow { flex-basis: 7em; }

  .foot { position: sticky; bottom: 0; background: var(--paper); }
  .main > * .pinned { bottom: -0.4em; }
  .foot { margin-top: auto; }
  .charted { position: sticky; top: 0; z-index: 1; padding-bottom: 0.5em; background: var(--paper); }
  .footer { display: flex; flex-wrap: wrap; gap: 4px; padding-block: 6px; border-top: 1px solid var(--edge); }
  .footer > * { flex: none; }
  .footer .next { flex: 1 0 auto; padding-inline: 0.4em; max-width: 12em; margin-inline-start: auto; white-space: nowrap; }
  /* Whatever takes the focus must not end up under a pinned button. */
  .panel * { scroll-margin-block: 0.5em calc(var(--tap) + 20px); }
  .pinned * { scroll-margin: 0; }
  .beside, .pair { display: none; }
  .pair.alone { display: table; }
  .reading > .main { flex: 1 1 auto; }

  @container (max-width: 46em) {
    .stage .summary { font-size: 1.05em; }
    .stage .arriving { display: block; }
    .stage .arriving > * + * { margin-top: 0.35em; }
    .stage .arriving > .row:first-child { float: inline-start; margin: 0 0.5em 0 0; }
    .stage .arriving > .summary { margin-top: 0; }
    .stage .rolls .die { width: 2.2em; height: 2.2em; }
    .stage .result > details { margin-block: -0.3em -0.5em; }
  }
  @container (min-width: 46em) {
    .table {
      display: grid;
      grid-template: "head head" auto "order main" minmax(0, 1fr) "order foot" auto / minmax(21em, 2fr) minmax(0, 3fr);
      column-gap: calc(2 * var(--pad));
    }
    .table > .masthead { grid-area: head; }
    .table > .order, .table.busy > .order, .table.aiming > .order:not(.few) { grid-area: order; min-height: 0; max-height: none; padding-block: 0.4em; }
    .main { grid-area: main; gap: 0.75em; padding-top: 0.75em; border: 0; }
    .foot { grid-area: foot; }
    .pair { display: table; }
  }
  @container (min-width: 60em) {
    .table:not(.reading) {
      grid-template: "head head head" auto "order main log" minmax(0, 1fr) "order foot log" auto / minmax(21em, 5fr) minmax(0, 7fr) minmax(0, 4.5fr);
    }
    .beside { display: flex; grid-area: log; contain: size; gap: 1.2em; margin-block: 0.75em; padding-inline-start: var(--pad); border-inline-start: 1px solid var(--hairline); margin-inline-start: calc(-1 * var(--pad)); }
    .narrow-only { display: none; }
  }
  @container (max-width: 17em) {
    .roomy { display: none; }
    .table > .masthead .title { font-size: 0.8em; }
    .table > .masthead { flex-wrap: wrap; justify-content: end; row-gap: 0; }
    .table > .masthead > p { min-width: min(100%, 9em); }
    .footer { gap: 2px; }
    .footer button { padding-inline: 0.4em; }
  }
  @media (hover: hover) {
    @container (min-width: 46em) {
      .table [aria-keyshortcuts]:not(.quiet) { position: relative; }
      .table [aria-keyshortcuts]:not(.quiet)::after {
        content: attr(aria-keyshortcuts) / "";
        position: absolute;
        inset: 1px 3px auto auto;
        font: 0.6rem system-ui, sans-serif;
        opacity: 0.8;
      }
    }
  }
`;

const actions = css`
  .actions { gap: 4px; }
  .actions + .actions, .stage:has(.result, .invitation) ~ .actions { padding-top: 0.4em; border-top: 1px solid var(--hairline); }
  .turn { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 0.6em; }
  .offers { display: grid; grid-template-columns: repeat(auto-fill, minmax(clamp(4.7em, 22%, 6.4em), 1fr)); gap: 4px; }
  .offers button { flex-direction: column; gap: 0; padding: 0.1em; font-size: 0.82em; line-height: 1.1; text-align: center; }
  .offers .grow { flex: none; max-width: 100%; }
  .offers .lead { flex-flow: row wrap; gap: 0 0.5em; border-color: var(--accent); font-size: 1em; font-weight: 600; }
  .offers .lead small { font-size: 0.7em; font-weight: normal; }
    .offers .lead.primary :is(.figure, small) { color: inherit; }
  .offers .double, .offers .lead { grid-column: 1 / -1; }
  @container (min-width: 11.5em) { .offers .double, .offers .lead { grid-column: span 2; } }
  @container (min-width: 46em) { .offers button { font-size: 0.9em; } }
  .repertoire { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr)); gap: 4px 1em; }
  .repertoire li { display: flex; }
  .repertoire .prospect { flex: 1; flex-wrap: wrap; row-gap: 0; padding-block: 0.1em; font-size: 0.9em; line-height: 1.15; }
  .repertoire .grow { flex-basis: 6em; }
  .repertoire .quiet { color: var(--accent); }
  .pools { display: flex; flex-wrap: wrap; gap: 4px; }
  .pools > * { flex: 1 1 8em; }

  .extras { display: flex; flex-wrap: wrap; justify-content: space-between; margin-bottom: -0.4em; font-size: 0.78em; line-height: 1.1; }
  .extras > button, .extras > details:not([open]) { flex: 1 1 3.5em; min-width: min-content; overflow-wrap: normal; }
  .extras > button { gap: 0.15em; padding-inline: 0.2em; }
  @container (max-width: 30em) { .extras > button .icon { display: none; } }
  .extras > details > summary { gap: 0.15em; padding-inline: 0.2em; font-size: 1em; }
  .extras > details:not([open]) { border-inline-start: 1px solid var(--hairline); }
  .extras > details:not([open]) > summary > .grow { flex: 0 1 auto; }
  .extras > details:not([open]) > summary { justify-content: center; }
  .extras > [open] { flex-basis: 100%; font-size: 1.2em; line-height: 1.3; }
  .refused legend { font-size: 0.85em; font-weight: normal; letter-spacing: normal; text-transform: none; }
  .refused fieldset > div { gap: 4px; }

  .stakes { display: grid; grid-template-columns: auto minmax(0, 1fr); align-items: baseline; gap: 0.1em 0.6em; margin: 0.3em 0 0; }
  .stakes dd { margin: 0; font-size: 0.85em; }
  .aiming .intent { font-size: 1em; }

  .pair { width: 100%; margin-top: 0.4em; border-collapse: collapse; color: inherit; font: inherit; font-size: 0.85em; table-layout: fixed; }
  .pair :is(th, td) { padding: 0.15em 0.3em; border-bottom: 1px solid var(--hairline); text-align: start; }
  .pair [scope="col"] { border-color: var(--edge); font-size: 1.1em; font-weight: 600; }
  .pair [scope="col"] span { display: block; }
  .pair [scope="row"] { padding-inline-start: 0; color: var(--muted); font-weight: normal; }
`;

const meters = css`
  .meters { display: flex; flex-wrap: wrap; gap: 0 0.8em; }
  .meter { white-space: nowrap; }
  .pips, .pips > span { display: inline-flex; gap: 0.15em; }
  .pips i { width: 0.7em; height: 0.7em; border: 1px solid var(--accent); border-radius: 50%; }
  .pips .full { background: var(--accent); }
  .pool { padding-block: 0.25em; text-align: start; }
  .pool .meter { font-size: 0.9em; }
  .pool .pips { display: flex; flex-wrap: wrap; gap: 0.2em 0.5em; margin-block: 0.1em; font-size: 1.1em; }
  .spend { display: flex; align-items: center; color: var(--accent); font-weight: 600; }
  .spend .icon { width: 0.8em; }
`;

const panels = css`
  .halves {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 16em), 1fr));
    gap: 0.9em 1.2em;
  }
  .keypad { display: grid; grid-template-columns: repeat(3, 1fr) 1.6fr; gap: 6px; }
  .keypad input {
    grid-column: 1 / -1;
    width: 100%;
    padding-block: 0;
    font-size: 1.5em;
    font-weight: 600;
    text-align: center;
  }
  .keypad button { padding-inline: 0.3em; white-space: nowrap; }
  .keypad .zero { grid-column: span 2; }
  .keypad .damage { grid-area: 2 / 4 / span 2; }
  .keypad .heal { grid-area: 4 / 4 / span 2; }
  @container (max-width: 17em) {
    .keypad { grid-template-columns: repeat(3, 1fr); }
    .keypad .damage { grid-area: auto / span 2; }
    .keypad .heal { grid-area: auto; }
  }

  .log .round { border-bottom: 1px solid var(--edge); }
  .log .whose { margin-top: 0.5em; font-size: 0.85em; }
  .log small { display: block; }
  .log li > button { width: 100%; padding: 0.1em 0; font-size: 0.85em; line-height: 1.25; text-align: start; }
  .log .margin { display: flex; flex: none; width: 1.2em; color: var(--accent); }
  .log .entry { padding: 0 0 0.8em 1.45em; }
`;

export const tableStyles = [frame, creatureStyles, actions, meters, panels];
