import { css } from "lit";

export const inlineStyles = css`
  :host([view~="inline"]) { display: inline; container-type: normal; min-width: 0; }
  /* As tall as a finger needs, though it takes no more of the line than a word does. */
  button.inline {
    margin-block: min(0px, (1em - var(--tap)) / 2);
    padding: 0;
    border: 0;
    line-height: 1;
    letter-spacing: inherit;
    text-align: inherit;
    vertical-align: baseline;
  }
  button.inline:is(:enabled:hover, :focus-visible) { background: none; outline: none; }
  /* Above the unseen edges of those on the next lines. */
  .inline > span { position: relative; border-radius: 0.25em; }
  .inline:focus-visible > span { outline: 2px solid; outline-offset: 2px; }
  .inline .word { text-decoration: underline dotted; text-underline-offset: 0.2em; }
  .inline:hover .word { text-decoration-style: solid; }
  .inline b {
    position: relative;
    display: inline-flex;
    justify-content: center;
    width: 3.1em;
    height: 1.3em;
    border-radius: 0.25em;
    background: var(--wash);
    box-shadow: inset 0 0 0 1px var(--hairline);
    color: var(--accent);
    font-size: 0.88em;
    font-style: normal;
    font-variant-numeric: lining-nums;
    line-height: 1.3;
    white-space: nowrap;
  }
  /* Keeps the baseline where it is, whatever the box holds. */
  .inline b::before { content: "\\200b"; }
  .inline.footnoted b::after { content: "*"; }
  .inline .icon { align-self: center; }
  /* On the box's corner, where it takes no room. */
  .inline [data-icon="person"] { position: absolute; inset: -0.45em auto auto -0.4em; width: 0.75em; height: 0.75em; fill: currentColor; }
  span.inline { background: var(--paper); color: var(--alarm); }

  dialog {
    container-type: inline-size;
    width: 28em;
    max-width: calc(100% - 16px);
    max-height: calc(100% - 2 * min(6vh, 4em));
    margin: min(6vh, 4em) auto auto;
    padding: 0;
    border: 0;
    border-radius: var(--tussle-radius, 6px);
    background: none;
    box-shadow: 0 8px 40px #0006;
    font-size: medium;
    overscroll-behavior: contain;
  }
  dialog::backdrop { background: #0007; }
  dialog .frame .frame { border: 0; }
  dialog > .frame > p { padding: var(--pad); }
  dialog .card .pinned { bottom: var(--tap); }
  .closing {
    position: sticky;
    bottom: 0;
    border-width: 1px 0 0;
    border-color: var(--hairline);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--paper);
    color: var(--accent);
    outline-offset: -3px;
  }
`;
